#include "engine/review/assessment.h"

#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/dropped_tests.h"
#include "engine/review/reasons_found.h"
#include "engine/review/typed.h"

namespace arifos {
namespace {

QList<Reason> sortedAndBounded(QList<Reason> reasons)
{
    std::stable_sort(reasons.begin(), reasons.end(), [](auto& a, auto& b) { return a.kind < b.kind; });
    QList<Reason> kept;
    for (auto first = reasons.cbegin(); first != reasons.cend();) {
        const auto end =
            std::find_if(first, reasons.cend(), [&](auto& each) { return each.kind != first->kind; });
        const qsizetype more = end - first - kMaxReasonsOfAKind;
        kept += QList(first, more > 0 ? end - more : end);
        if (more > 0)
            kept.last().message =
                kept.last().message + " " + Phrase::tr("(and %1 more of this kind)").arg(more);
        first = end;
    }
    return kept;
}

Assessment::Jail jailOf(const QList<SharedRecord>& records)
{
    Assessment::Jail jail = Assessment::Jail::NotObserved;
    for (const SharedRecord& record : records) {
        if (record->problem && record->problem->code == HostProblem::Code::ReadBack)
            return Assessment::Jail::NotAsDeclared;
        // A run with any row that differs has the problem above.
        if (!record->checks.isEmpty())
            jail = Assessment::Jail::AsDeclared;
    }
    return jail;
}

} // namespace

Assessment assess(const Review& review)
{
    const QList<SharedRecord> records = review.currentRecords();
    const QList<DueRun> due = dueRuns(review);
    Assessment assessment{.hasEvidence = !records.isEmpty(),
                          .hasDueRuns = !due.isEmpty(),
                          .jail = jailOf(records),
                          .cases = review.tally(),
                          .traces = summarizeTraces(review)};
    assessment.tests = assessment.traces.testTally();

    if (review.program().project() != nullptr)
        assessment.compared = compareTests(review);

    const Observed observed{review, records, due, assessment.cases, assessment.traces, assessment.compared};
    assessment.reasons = sortedAndBounded(
        findFailures(observed) + (records.isEmpty() ? QList<Reason>() : findDroppedTests(review)) +
        findInChange(observed) + findTypeErrors(review) + findDoubts(observed) + findInRehearsal(observed) +
        findUnknowns(observed));

    assessment.record = records.value(0);
    for (const Reason& reason : std::as_const(assessment.reasons)) {
        if (reason.kind == Reason::Kind::Stale)
            assessment.record = reason.record;
    }
    // Only the run that is no case's can have had another policy than the review's.
    if (const Policy& policy = review.currentRun() ? review.currentRun()->policy() : review.policy;
        assessment.hasEvidence && leaningOf(policy) == Leaning::Looser)
        assessment.looserPolicy = policy;
    return assessment;
}

bool Assessment::has(Reason::Kind kind) const
{
    return std::any_of(reasons.begin(), reasons.end(), [&](auto& each) { return each.kind == kind; });
}

bool Assessment::failed() const
{
    return std::any_of(reasons.begin(), reasons.end(), std::mem_fn(&Reason::isFailure));
}

bool Assessment::passed() const
{
    if (compared)
        return compared->holds() && compared->passed + cases.passed > 0 && !failed();
    const qsizetype total = cases.total() + tests.total();
    return total > 0 && cases.passed + tests.passed == total && !failed() &&
           !has(Reason::Kind::TestsNotRun) && !has(Reason::Kind::TestUnchecked);
}

Assessment::Accepting Assessment::accepting() const
{
    if (!hasEvidence || has(Reason::Kind::Empty) || has(Reason::Kind::JailFailed) ||
        !isAboutTheProgram(record->verdict))
        return Accepting::Refused;
    if (hasDueRuns)
        return Accepting::AfterDueRuns;
    return colour() == Colour::Red ? Accepting::Overrides : Accepting::Allowed;
}

QString Assessment::title() const
{
    return reasons.isEmpty() ? Tr::tr("OK") : reasons.first().title;
}

Phrase Assessment::sentence(const Program& program) const
{
    if (!reasons.isEmpty())
        return reasons.first().sentence(program);
    if (compared)
        return Phrase::tr("It breaks no test, and every changed statement ran.");
    if (tests.total() > 0)
        return Phrase::tr("Every test and case passed, and every statement ran.");
    return cases.total() > 0 ? Phrase::tr("Every case passed, on this text and under this policy.")
                             : record->summary;
}

QJsonObject Assessment::toJson() const
{
    return {{"colour", nameOf(colour())}, {"reasons", jsonArray(reasons, std::mem_fn(&Reason::toJson))}};
}

} // namespace arifos
