#include "engine/running/session.h"

#include "engine/running/testing.h"

#include <QThread>
#include <QTimer>

namespace arifos {
namespace {

int laneCount()
{
    return std::min(QThread::idealThreadCount(), 8);
}

constexpr Milliseconds kPauseBeforeTrace{3};

/// The record's case, expecting the output that it got and the files that it left.
Case expectingResult(const RunRecord& record)
{
    Case trial = record.request.trial;
    trial.expected = record.got();
    trial.expectedFiles = contentsOf(record.changes);
    return trial;
}

} // namespace

ReviewSession::ReviewSession(JailPool& pool)
    : m_standing(standingOf(m_review)), m_runner(pool), m_tester(pool), m_tracer(pool, laneCount())
{
    connect(&m_runner, &Runner::finished, this, [this](const RunRecord& record) {
        const SharedRecord shared = std::make_shared<RunRecord>(record);
        m_review.addRun(shared, std::exchange(m_longerPolicy, std::nullopt).has_value());
        m_standing = standingOf(m_review);
        m_tracer.add(shared, true);
        m_tracer.keepOnly(m_review.currentRecords());
        emit ran(record);
        emit runFinished(shared);
        emit changed();
        resumeTracing();
    });
    connect(&m_tester, &Runner::finished, this, [this](const RunRecord& record) {
        m_review.addTests(std::make_shared<RunRecord>(record));
        emit ran(record);
        noteChange();
        emit testsFinished();
    });
    connect(&m_tracer, &Tracer::traced, this, [this](const SharedRecord& judged, const SharedRecord& traced) {
        m_review.addTrace(judged->id, traced);
        if (belongsInHistory(*judged, *traced))
            emit ran(*traced);
    });
    connect(&m_tracer, &Tracer::laneFreed, this, [this] {
        noteChange();
        resumeTracing();
    });
    for (int lane = 0; lane < laneCount(); ++lane) {
        connect(&m_lanes.emplace_back(pool).runner, &Runner::finished, this, [this](const RunRecord& record) {
            const SharedRecord shared = std::make_shared<RunRecord>(record);
            m_review.addCaseResult(shared);
            m_tracer.add(shared, false);
            emit ran(record);
            startCases();
            if (casesToGo() == 0)
                emit casesFinished();
            resumeTracing();
        });
    }
}

void ReviewSession::resumeTracing()
{
    // The verdicts come first, and this one is drawn before its second run takes a processor.
    const auto resume = [this] {
        if (m_runner.isBusy() || casesToGo() > 0)
            return;
        m_tracer.keepOnly(m_review.currentRecords());
        m_tracer.resume();
        noteChange();
    };
    QTimer::singleShot(kPauseBeforeTrace, this, resume);
}

void ReviewSession::noteChange()
{
    m_standing = standingOf(m_review);
    emit changed();
}

void ReviewSession::restore(Review review)
{
    stop();
    review.policy = m_review.policy;
    emit aboutToRestore();
    m_review = std::move(review);
    m_standing = standingOf(m_review);
    emit restored();
    emit roundChanged();
    emit changed();
}

void ReviewSession::setPolicy(const Policy& policy)
{
    m_review.policy = policy;
    noteChange();
}

void ReviewSession::setNotes(const QString& source, const QString& comment)
{
    m_review.source = source;
    m_review.comment = comment;
    emit changed();
}

void ReviewSession::beginRound(const Program& program, const QString& name, const IntakeNotes& intake)
{
    stop();
    // The comment was about the answer that was decided on.
    if (m_review.round().decision)
        m_review.comment.clear();
    m_review.beginRound(program, name, intake);
    m_standing = standingOf(m_review);
    emit roundChanged();
    // Tests that were wanted of one answer are wanted of the next.
    const QList<Round>& rounds = m_review.rounds();
    if (m_mayRun && rounds.size() > 1 && rounds[rounds.size() - 2].tests)
        runTests();
    if (m_mayRun)
        runCases();
    else
        emit changed();
}

void ReviewSession::goToRound(qsizetype index)
{
    stop();
    m_review.goToRound(index);
    m_standing = standingOf(m_review);
    emit roundChanged();
    emit changed();
}

void ReviewSession::edit(const Program& program)
{
    m_review.edit(program);
    noteChange();
}

void ReviewSession::addCases(const QList<Case>& cases, bool run)
{
    if (cases.isEmpty())
        return;
    emit aboutToAddCases(cases.size());
    for (const Case& trial : cases) {
        m_review.addCase(trial);
        if (run && m_mayRun)
            enqueue(trial);
    }
    emit casesAdded();
    startCases();
}

void ReviewSession::setCase(qsizetype index, const Case& trial)
{
    const bool runsAlike = m_review.cases()[index].runsLike(trial);
    m_review.setCase(index, trial);
    if (!runsAlike && m_mayRun)
        enqueue(trial);
    startCases();
}

void ReviewSession::removeCase(qsizetype index)
{
    emit aboutToRemoveCase(index);
    m_review.removeCase(index);
    emit caseRemoved();
    noteChange();
}

bool ReviewSession::mayKeepResult(qsizetype index) const
{
    const SharedRecord record = m_review.currentResult(index);
    return record && record->verdict == Verdict::Ok && record->got() &&
           !expectingResult(*record).runsLike(m_review.cases()[index]);
}

void ReviewSession::keepResult(qsizetype index)
{
    if (!mayKeepResult(index))
        return;
    // It runs again, so a result that changes from run to run does not pass.
    Case trial = expectingResult(*m_review.currentResult(index));
    trial.name = m_review.cases()[index].name;
    setCase(index, trial);
}

bool ReviewSession::mayKeepRun() const
{
    const SharedRecord run = m_review.currentRun();
    return run && run->ran && !run->inputWasCut && !m_runner.isBusy();
}

void ReviewSession::keepRun()
{
    if (!mayKeepRun())
        return;
    const SharedRecord run = m_review.currentRun();
    addCases({run->passed() ? expectingResult(*run) : run->request.trial});
}

void ReviewSession::runTests()
{
    if (m_tester.start(m_review.testRequest()))
        emit changed();
}

void ReviewSession::run(const Case& input, int inputFd, bool longer)
{
    RunRequest request = m_review.requestFor(input);
    if (longer)
        request.policy = withTimeToType(request.policy);
    if (!m_runner.start(request, inputFd))
        return;
    m_longerPolicy = request.policy != m_review.policy ? std::optional(request.policy) : std::nullopt;
    emit runStarted();
    emit changed();
}

std::optional<Policy> ReviewSession::longerPolicy() const
{
    if (m_runner.isBusy())
        return m_longerPolicy;
    const SharedRecord run = m_review.currentRun();
    return run && m_review.round().typedRun ? std::optional(run->policy()) : std::nullopt;
}

void ReviewSession::runCases()
{
    m_queue.clear();
    for (const Case& trial : m_review.cases())
        enqueue(trial);
    startCases();
}

void ReviewSession::enqueue(const Case& trial)
{
    m_queue += m_review.requestFor(trial);
}

void ReviewSession::startCases()
{
    for (Lane& lane : m_lanes) {
        if (lane.runner.isBusy() || m_queue.isEmpty())
            continue;
        lane.trial = m_queue.constFirst().trial;
        lane.runner.start(m_queue.takeFirst());
    }
    noteChange();
}

void ReviewSession::addExploration(const Exploration& exploration)
{
    m_review.addExploration(exploration);
    noteChange();
}

void ReviewSession::stop()
{
    emit stopping();
    m_queue.clear();
    m_runner.stop();
    m_tester.stop();
    m_tracer.stop();
    for (Lane& lane : m_lanes)
        lane.runner.stop();
}

qsizetype ReviewSession::casesToGo() const
{
    return m_queue.size() +
           std::count_if(m_lanes.begin(), m_lanes.end(), [](auto& lane) { return lane.runner.isBusy(); });
}

bool ReviewSession::isCasePending(qsizetype index) const
{
    const Case& trial = m_review.cases()[index];
    return std::any_of(m_lanes.begin(), m_lanes.end(),
                       [&](auto& lane) { return lane.runner.isBusy() && lane.trial.runsLike(trial); }) ||
           std::any_of(m_queue.begin(), m_queue.end(),
                       [&](auto& request) { return request.trial.runsLike(trial); });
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
