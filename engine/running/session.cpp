#include "engine/running/session.h"
#include "engine/review/typed_case.h"

#include <QUuid>

namespace arifos {

namespace {

QString newReviewId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

ReviewSession::ReviewSession(JailPool& pool) : m_assessment(assess(m_review)), m_scheduler(pool, m_review)
{
    m_review.id = newReviewId();
    connect(&m_scheduler, &Scheduler::ran, this, &ReviewSession::ran);
    connect(&m_scheduler, &Scheduler::changed, this, &ReviewSession::noteChange);
    connect(&m_scheduler, &Scheduler::finished, this,
            [this](Purpose purpose, const SharedRecord& record, bool wasLive) {
                const bool endsCases = purpose == Purpose::Case && m_scheduler.count(Purpose::Case) == 0;
                if (wasLive || endsCases || purpose == Purpose::Tests)
                    m_assessment = assess(m_review);
                if (wasLive)
                    emit runFinished(record);
                else if (endsCases)
                    emit casesFinished();
                else if (purpose == Purpose::Tests && record == m_review.round().tests)
                    emit testsFinished();
            });
}

void ReviewSession::noteChange()
{
    m_assessment = assess(m_review);
    emit changed();
}

void ReviewSession::noteOtherRound()
{
    m_assessment = assess(m_review);
    emit roundChanged();
    emit changed();
}

void ReviewSession::restore(Review review)
{
    stop();
    if (review.id.isEmpty())
        review.id = newReviewId();
    emit aboutToRestore();
    m_review = std::move(review);
    emit restored();
    noteOtherRound();
}

void ReviewSession::setPolicy(const Policy& policy)
{
    if (!runsLike(std::exchange(m_review.policy, policy), policy)) {
        m_scheduler.pause();
        m_scheduler.dropStale();
    }
    noteChange();
}

void ReviewSession::setNotes(const QString& source, const QString& comment)
{
    m_review.source = source;
    m_review.setComment(comment);
    emit changed();
}

void ReviewSession::beginRound(const Program& program, const QString& name, const IntakeNotes& intake)
{
    stop();
    const SharedRecord tests = m_review.rounds().last().tests;
    m_review.beginRound(program, name, intake);
    noteOtherRound();
    if (m_mayRun && (!m_review.cases().isEmpty() || !m_review.droppedTests().isEmpty() ||
                     (tests && !tests->trace.tests.isEmpty())))
        runDue();
}

Round ReviewSession::takeLastRound()
{
    stop();
    Round last = m_review.takeLastRound();
    noteOtherRound();
    return last;
}

void ReviewSession::letDroppedTestsGo()
{
    m_review.letDroppedTestsGo();
    noteChange();
}

void ReviewSession::goToRound(qsizetype index)
{
    stop();
    m_review.goToRound(index);
    noteOtherRound();
}

void ReviewSession::edit(const Program& program)
{
    // Nothing runs because a key was pressed.
    if (!program.runsLike(m_review.program()))
        m_scheduler.pause();
    m_review.edit(program);
    m_scheduler.dropStale();
    noteChange();
}

void ReviewSession::completeChanges(const QList<Program>& whole)
{
    m_review.completeChanges(whole);
    noteChange();
}

void ReviewSession::addCases(const QList<Case>& cases, bool run)
{
    if (cases.isEmpty())
        return;
    emit aboutToAddCases(cases.size());
    for (const Case& trial : cases)
        m_review.addCase(trial);
    emit casesAdded();
    m_scheduler.dropStale();
    run&& m_mayRun ? runDue() : noteChange();
}

void ReviewSession::setCase(qsizetype index, const Case& trial)
{
    const bool runsAlike = m_review.cases()[index].runsLike(trial);
    m_review.setCase(index, trial);
    m_scheduler.dropStale();
    !runsAlike&& m_mayRun ? runDue() : noteChange();
}

void ReviewSession::removeCase(qsizetype index)
{
    emit aboutToRemoveCase(index);
    m_review.removeCase(index);
    emit caseRemoved();
    m_scheduler.dropStale();
    // What was whole stays so.
    m_mayRun&& m_assessment.hasEvidence && !m_assessment.hasDueRuns ? runDue() : noteChange();
}

bool ReviewSession::mayKeepResult(qsizetype index) const
{
    const SharedRecord record = m_review.currentResult(index);
    const auto kept = record ? expectingResult(*record) : std::nullopt;
    return kept && !kept->runsLike(m_review.cases()[index]);
}

void ReviewSession::keepResult(qsizetype index)
{
    if (!mayKeepResult(index))
        return;
    // It runs again, so a result that changes from run to run does not pass.
    Case trial = expectingResult(*m_review.currentResult(index)).value_or(Case());
    trial.name = m_review.cases()[index].name;
    setCase(index, trial);
}

bool ReviewSession::mayKeepRun() const
{
    const SharedRecord run = m_review.currentRun();
    return run && run->ran && !run->inputWasCut && !runner().isBusy();
}

void ReviewSession::keepRun()
{
    if (!mayKeepRun())
        return;
    const SharedRecord run = m_review.currentRun();
    addCases({(run->passed() ? expectingResult(*run) : std::nullopt).value_or(run->request.trial)});
}

void ReviewSession::run(const Case& input, int inputFd, bool longer)
{
    if (runner().isBusy())
        return;
    RunRequest request = m_review.requestFor(input);
    // The run follows from the rehearsal, which gives it a world.
    if (request.policy.standIns && inputFd < 0)
        return m_scheduler.runDue({{Purpose::Rehearse, request}});
    if (longer)
        request.policy = withTimeToType(request.policy);
    m_scheduler.runLive(request, inputFd);
    emit runStarted();
}

void ReviewSession::runAgain()
{
    QList<DueRun> runs;
    for (const Case& trial : m_review.cases())
        runs += {Purpose::Case, m_review.caseRequest(trial)};
    runs += {Purpose::Tests, m_review.testRequest()};
    // A package may have been installed since.
    for (const SharedRecord& mixed : m_review.round().mixedTests)
        runs += {Purpose::Tests, m_review.mixedRequest(mixed->request.program.mix())};
    m_scheduler.runDue(runs);
}

std::optional<Policy> ReviewSession::longerPolicy() const
{
    if (const Policy& policy = m_scheduler.liveRequest().policy; runner().isBusy())
        return policy != m_review.policy && policy == withTimeToType(m_review.policy) ? std::optional(policy)
                                                                                      : std::nullopt;
    const SharedRecord run = m_review.currentRun();
    return run && m_review.round().typedRun ? std::optional(run->policy()) : std::nullopt;
}

bool ReviewSession::isRunning() const
{
    return m_scheduler.count([](const DueRun& run) {
        return run.purpose < Purpose::Trace || (run.search && !run.search->isBrief);
    }) > 0;
}

bool ReviewSession::isCasePending(qsizetype index) const
{
    const Case& trial = m_review.cases()[index];
    return m_scheduler.count([&](const DueRun& run) {
        return run.purpose == Purpose::Case && run.request.trial.runsLike(trial);
    }) > 0;
}

Expected<Decision> ReviewSession::decide(Decision::Choice choice)
{
    if (isRunning())
        return failure(tr("Nothing was decided: the program is still running."));
    return arifos::decide(m_review, choice, loginName(), QDateTime::currentDateTimeUtc())
        .map([this](Decision decision) {
            decision.round = m_review.roundIndex() + 1;
            m_review.setDecision(decision);
            emit decided(decision);
            noteChange();
            return decision;
        });
}

} // namespace arifos
