#include "engine/base/tr.h"
#include "engine/explain/findings.h"
#include "engine/review/naming.h"
#include "engine/review/reasons_found.h"
#include "engine/review/test_rows.h"
#include "engine/review/tracing.h"

namespace arifos {
namespace {

/// Where in the program itself it went wrong. A case's lines are no place.
Place placeOfFailure(const RunRecord& record, const SharedRecord& traced)
{
    for (const Finding& finding : record.findings) {
        if (finding.severity == Finding::Severity::Error)
            return inProgram({finding.file, finding.line}, record.request);
    }
    if (const QList<Denial>& denials = record.activity.denials; traced && !denials.isEmpty()) {
        if (const auto action = actionBehind(denials.first(), traced->trace))
            return action->place;
    }
    return inProgram(record.errorPlace.line > 0 ? record.errorPlace : record.assertionPlace, record.request);
}

QList<Reason> failedTests(const SharedRecord& record, const Tally& tally)
{
    QList<Reason> reasons;
    const QString title = tally.failed > 0
                              ? Tr::tr("%1 of %2 tests failed").arg(tally.failed).arg(tally.total())
                              : Tr::tr("The tests failed");
    for (const TestResult& test :
         record->verdict == Verdict::Ok ? testRowsOf(*record) : record->trace.tests) {
        if (test.state == TestResult::State::Failed)
            reasons += {Reason::Kind::TestFailed, test.name + ": " + test.message, test.place, record, title};
    }
    return reasons;
}

/// Nothing for a run that a person or the budget stopped.
std::optional<Reason> failedRun(const Observed& observed, const SharedRecord& record)
{
    using enum Reason::Kind;
    const Review& review = observed.review;
    const bool isOfTests = record->request.task == Task::Test;
    if (record->verdict == Verdict::Stopped || (isOfTests && record->verdict == Verdict::Ok))
        return std::nullopt;
    // The fault may be that of what was made up. The rehearsal has told of it.
    if (record == review.round().run && record->verdict == Verdict::Error && review.currentRehearsal() &&
        (record->request.trial.world.isMadeUp() ||
         record->request.trial.arguments != review.currentRehearsal()->request.trial.arguments))
        return std::nullopt;
    Reason reason{RunFailed, whyFailed(*record), placeOfFailure(*record, review.traceOf(record)), record,
                  titleOf(*record)};
    const bool isOfACase = !isOfTests && record != review.round().run;
    if (record->verdict == Verdict::JailFailure) {
        reason.kind = JailFailed;
    } else if (isOfACase && (record->ran || (reason.place.line == 0 && record->request.caseStart()))) {
        reason.kind = CaseFailed;
        reason.message = labelOf(record->request.trial) + ": " + reason.message;
        reason.title = Tr::tr("%1 of %2 cases failed").arg(observed.cases.failed).arg(observed.cases.total());
    } else if (record->verdict == Verdict::Rejected) {
        reason.kind = Blocked;
    }
    return reason;
}

} // namespace

QList<Reason> findFailures(const Observed& observed)
{
    QList<Reason> reasons;
    const Review& review = observed.review;
    bool isToldThatItDidNotRun = false;
    for (const SharedRecord& record : observed.records) {
        const SharedRecord traced = review.traceOf(record);
        if (traced && isDeniedOnlyWhenWatched(*record, *traced))
            reasons += {Reason::Kind::DeniedWhenWatched, traced->summary, placeOfFailure(*traced, traced),
                        traced, Tr::tr("Denied in the second run")};
        // Of a project's tests, only what the change does to them counts.
        if (record->passed() || (observed.compared && record->request.task == Task::Test && record->ran))
            continue;
        if (record->request.task == Task::Test)
            reasons += failedTests(record, observed.traces.testTally());
        // A program that does not get to its start fails each of its runs in the same way.
        if (const auto reason = failedRun(observed, record);
            reason && (record->ran || reason->kind == Reason::Kind::CaseFailed ||
                       !std::exchange(isToldThatItDidNotRun, true)))
            reasons += *reason;
    }
    for (const QString& file : observed.records.isEmpty() ? QStringList() : review.program().sources()) {
        for (const Finding& finding : findMisreading(review.program(), file))
            reasons += {Reason::Kind::Misread,
                        finding.message,
                        {file, finding.line},
                        {},
                        Tr::tr("The file does not read as it ran")};
    }
    return reasons;
}

} // namespace arifos
