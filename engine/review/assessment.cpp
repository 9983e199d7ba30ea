#include "engine/review/assessment.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/explain/findings.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/naming.h"
#include "engine/running/testing.h"

#include <pwd.h>
#include <unistd.h>

namespace arifos {
namespace {

using enum Standing::Reason;
using enum Standing::Light;

Standing withoutCurrentRecords(const Review& review)
{
    const Round& round = review.round();
    const auto stale = [](const SharedRecord& record, Staleness staleness) {
        return Standing{Stale, None, describe(staleness),
                        Tr::tr("Before that: %1. Run it again.").arg(titleOf(*record)), record};
    };
    if (round.run)
        return stale(round.run, review.stalenessOfRun());
    for (qsizetype index = 0; index < round.results.size(); ++index) {
        if (round.results[index])
            return stale(round.results[index], review.stalenessOfCase(index));
    }
    if (round.tests && !review.currentTests()) {
        return stale(round.tests, round.tests->request.program.runsLike(review.program())
                                      ? Staleness::PolicyChanged
                                      : Staleness::CodeChanged);
    }
    return {NotRun, None, Tr::tr("Not run yet"),
            review.program().isBlank() ? Tr::tr("Paste a model's answer with Ctrl+Shift+V, or open a file.")
                                       : Tr::tr("Ctrl+Enter runs the program in the jail.")};
}

Standing amber(Standing::Reason reason, const QString& title, const QString& detail)
{
    return {reason, Amber, title, detail};
}

/// Code that is there, or should be, and that nothing has tried to run.
std::optional<Standing> whatWasLeft(const Review& review, const Tally& tally, const TraceSummary& traces,
                                    const RunRecord& record)
{
    const Program& program = review.program();
    if (const QList<Effect> unreached = traces.unreachedEffects();
        !unreached.isEmpty() && !traces.isIncomplete) {
        return amber(
            EffectNotReached,
            Tr::tr("OK, but code that never ran can %1").arg(abilityOf(unreached.first().kind).local()),
            Tr::tr("Never ran: %1. It can %2.")
                .arg(inertLine(missedRanges(traces.coverage, program), 60),
                     abilitiesOf(unreached, program).local()));
    }
    if (const auto exploration = review.currentExploration();
        exploration && !exploration->failures().isEmpty()) {
        const Discovery first = exploration->failures().constFirst();
        return amber(CallFails, Tr::tr("OK, but Explore found a call that fails"),
                     first.call() + ": " + first.outcome(program).local());
    }
    if (tally.notRun > 0)
        return amber(CasesNotRun, Tr::tr("OK, but not every case has run"),
                     Tr::tr("Ctrl+Shift+Enter runs the cases on this text and policy."));
    if (traces.testsAreDue)
        return amber(TestsNotRun, Tr::tr("OK, but its tests have not run"),
                     Tr::tr("A plain run does not call them. Test does."));
    if (const QList<LeftOut>& leftOut = review.round().intake.leftOut; !leftOut.isEmpty()) {
        const QString first = leftOut.first().sentence().local();
        return amber(
            CodeLeftOut, Tr::tr("OK, but code was left out"),
            leftOut.size() == 1
                ? Tr::tr("This has not run, at the answer's %1.").arg(first)
                : Tr::tr("This has not run, at the answer's %1. Findings lists the rest.").arg(first));
    }
    for (const Finding& finding : record.findings) {
        if (finding.rule == Finding::Rule::Placeholder)
            return amber(CodeLeftOut, Tr::tr("OK, but code may be missing"),
                         (program.describe({finding.file, finding.line}) + ": " + finding.message).local());
    }
    return std::nullopt;
}

/// What the second runs give reason to doubt.
std::optional<Standing> whatTracesLack(const Review& review, const TraceSummary& traces,
                                       const RunRecord& record)
{
    if (traces.isIncomplete)
        return amber(NotTraced, Tr::tr("OK, but what ran is not known"), record.summary.local());
    if (!traces.difference.isEmpty())
        return amber(Unsteady, Tr::tr("OK, but a second run differed"),
                     Tr::tr("%1: the program is unsteady, or behaves differently when watched.")
                         .arg(traces.difference.local()));
    const Coverage& coverage = traces.coverage;
    if (coverage.executed.size() < coverage.statements.size()) {
        return amber(StatementsMissed,
                     Tr::tr("OK, but %1 of %2 statements never ran")
                         .arg(coverage.missed().size())
                         .arg(coverage.statements.size()),
                     Tr::tr("Never ran: %1. Add a case that gets there.")
                         .arg(inertLine(missedRanges(coverage, review.program()), 100)));
    }
    return std::nullopt;
}

/// For a review whose current records have all passed.
Standing withNothingFailed(const Review& review, const Tally& tally, const TraceSummary& traces,
                           const RunRecord& record)
{
    if (review.program().isBlank())
        return amber(Empty, Tr::tr("There is no program"), record.summary.local());
    if (const auto left = whatWasLeft(review, tally, traces, record))
        return *left;
    if (const auto lack = whatTracesLack(review, traces, record))
        return *lack;
    if (tally.unchecked > 0)
        return amber(CasesUnchecked, Tr::tr("OK, but a case expects nothing"),
                     Tr::tr("If its result is right, Ctrl+K keeps that as expected."));
    if (!traces.tests.isEmpty())
        return {Passed, Green, Tr::tr("OK"), Tr::tr("Every test and case passed, and every statement ran.")};
    if (tally.total() > 0)
        return {Passed, Green, Tr::tr("OK"),
                Tr::tr("Every case passed, on this text and under this policy.")};
    if (record.out.isEmpty() && record.err.isEmpty() && record.changes.isEmpty())
        return amber(NothingShown, Tr::tr("OK, but it showed nothing"),
                     record.summary.local() + ' ' +
                         Tr::tr("If it only defines things, call them in a case."));
    return {Passed, Green, Tr::tr("OK"), record.summary.local()};
}

Standing withFailedTests(const TraceSummary& traces, const SharedRecord& record)
{
    const QList<TestResult> rows = testRowsOf(*record);
    // The worst, and of those the first.
    const TestResult worst = *std::max_element(rows.begin(), rows.end(), [](auto& a, auto& b) {
        return std::pair(!a.passed(), a.state) < std::pair(!b.passed(), b.state);
    });
    const Tally tally = traces.testTally();
    const QString detail = worst.name + ": " + worst.message;
    if (worst.state != TestResult::State::Failed)
        return {TestsNotRun, Amber, Tr::tr("%1 of %2 tests did not run").arg(tally.notRun).arg(tally.total()),
                detail, record};
    return {TestFailed, Red,
            tally.failed > 0 ? Tr::tr("%1 of %2 tests failed").arg(tally.failed).arg(tally.total())
                             : Tr::tr("The tests failed"),
            detail, record};
}

/// `record` is the current one that says most.
Standing withCurrentRecords(const Review& review, const Tally& tally, const TraceSummary& traces,
                            const SharedRecord& record)
{
    if (record->passed()) {
        if (const SharedRecord traced = deniedWhenWatched(review))
            return {DeniedWhenWatched, Red, Tr::tr("Denied in the second run"), traced->summary.local(),
                    record};
        const Program& program = review.program();
        for (const QString& file : program.sources()) {
            for (const Finding& finding : findMisreading(program, file))
                return {CodeLeftOut, Red, Tr::tr("The file may not read as it ran"),
                        (program.describe({file, finding.line}) + ": " + finding.message).local(), record};
        }
        Standing standing = withNothingFailed(review, tally, traces, *record);
        standing.record = record;
        return standing;
    }
    if (record->request.task == Task::Test && record->verdict == Verdict::Ok)
        return withFailedTests(traces, record);
    if (!isAboutTheProgram(record->verdict)) {
        return {CutShort, record->verdict == Verdict::Stopped ? None : Red, titleOf(*record),
                record->summary.local(), record};
    }
    if (record == review.currentRun() || record == review.currentTests() || !record->ran)
        return {RunFailed, Red, titleOf(*record), record->summary.local(), record};
    return {CaseFailed, Red, Tr::tr("%1 of %2 cases failed").arg(tally.failed).arg(tally.total()),
            labelOf(record->request.trial) + ": " + whyFailed(*record), record};
}

Standing::Jail jailOf(const QList<SharedRecord>& records)
{
    Standing::Jail jail = Standing::Jail::NotObserved;
    for (const SharedRecord& record : records) {
        if (record->problem && record->problem->code == HostProblem::Code::ReadBack)
            return Standing::Jail::NotAsDeclared;
        // A run with any row that differs has the problem above.
        if (!record->checks.isEmpty())
            jail = Standing::Jail::AsDeclared;
    }
    return jail;
}

} // namespace

Standing standingOf(const Review& review)
{
    const QList<SharedRecord> records = review.currentRecords();
    const Tally tally = review.tally();
    const TraceSummary traces = summarizeTraces(review);
    Standing standing = records.isEmpty() ? withoutCurrentRecords(review)
                                          : withCurrentRecords(review, tally, traces, records.first());
    standing.cases = tally;
    standing.traces = traces;
    if (records.isEmpty())
        return standing;
    standing.jail = jailOf(records);
    // Only the run that is no case's can have had another policy than the review's.
    if (const Policy& policy = review.currentRun() ? review.currentRun()->policy() : review.policy;
        leaningOf(policy) == Leaning::Looser)
        standing.looserPolicy = policy;
    standing.mayReject = !review.program().isBlank();
    const bool wasSeen = std::any_of(records.begin(), records.end(),
                                     [](auto& each) { return isAboutTheProgram(each->verdict); });
    if (standing.mayReject && wasSeen) {
        const bool isSound = records.first()->passed() && standing.light != Red && tally.notRun == 0;
        standing.accepting = isSound ? Standing::Accepting::Allowed : Standing::Accepting::Overrides;
    }
    return standing;
}

Expected<Decision> decide(const Review& review, Decision::Choice choice, const QString& reviewer,
                          const QDateTime& time)
{
    const Standing standing = standingOf(review);
    const bool accepts = choice == Decision::Choice::Accept;
    const bool mayDecline =
        choice == Decision::Choice::Hold ? !review.program().isBlank() : standing.mayReject;
    if (accepts ? standing.accepting == Standing::Accepting::Refused : !mayDecline)
        return failure(Tr::tr("Nothing was decided: the program has not run as it now stands."));
    const Program& program = review.program();
    Decision decision{.choice = choice,
                      .language = &program.language(),
                      .programSha256 = program.sha256(),
                      .codeSha256 = sha256(program.text()),
                      .reviewer = reviewer,
                      .time = time,
                      .source = review.source,
                      .comment = review.comment,
                      .cases = review.tally(),
                      .runs = {},
                      .overridden = accepts && standing.accepting == Standing::Accepting::Overrides};
    const TraceSummary& traces = standing.traces;
    decision.tests = traces.testTally();
    if (traces.coverage.isKnown)
        decision.coverage = {std::ssize(traces.coverage.statements), std::ssize(traces.coverage.executed)};
    for (const Effect& effect : traces.effects)
        decision.effects +=
            {effect.kind, effect.place.line, effect.isReached(traces.coverage).value_or(false)};
    for (const SharedRecord& record : review.currentRecords())
        decision.runs += {record->id, record->verdict, record->passed()};
    return decision;
}

QString loginName()
{
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> buffer{};
    getpwuid_r(getuid(), &entry, buffer.data(), buffer.size(), &found);
    return found != nullptr ? decodeUtf8(found->pw_name) : "uid " + QString::number(getuid());
}

QString describe(Staleness staleness)
{
    switch (staleness) {
    case Staleness::CodeChanged:
        return Tr::tr("Stale: the code has changed");
    case Staleness::PolicyChanged:
        return Tr::tr("Stale: the policy has changed");
    case Staleness::CaseChanged:
        return Tr::tr("Stale: the case has changed");
    case Staleness::Current:
        break;
    }
    return {};
}

} // namespace arifos
