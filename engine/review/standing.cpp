#include "engine/review/standing.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/naming.h"

namespace arifos {
namespace {

using enum Standing::Reason;
using enum Standing::Light;

Standing withoutCurrentRecords(const Review& review)
{
    const Round& round = review.round();
    const auto stale = [](const SharedRecord& record, Currency currency) {
        return Standing{Stale, None, describe(currency),
                        Tr::tr("Before that: %1. Run it again.").arg(titleOf(*record)), record};
    };
    if (round.run)
        return stale(round.run, review.currencyOfRun());
    for (qsizetype index = 0; index < round.results.size(); ++index) {
        if (round.results[index])
            return stale(round.results[index], review.currencyOfCase(index));
    }
    return {NotRun, None, Tr::tr("Not run yet"),
            review.program().isBlank() ? Tr::tr("Paste a model's answer with Ctrl+Shift+V, or open a file.")
                                       : Tr::tr("Ctrl+Enter runs the program in the jail.")};
}

/// For a review whose current records have all passed.
Standing withNothingFailed(const Review& review, const Tally& tally, const SharedRecord& record)
{
    const auto amber = [&](Standing::Reason reason, const QString& title, const QString& detail) {
        return Standing{reason, Amber, title, detail, record};
    };
    if (review.program().isBlank())
        return amber(Empty, Tr::tr("There is no program"), record->summary.local());
    if (tally.notRun > 0)
        return amber(CasesNotRun, Tr::tr("OK, but not every case has run"),
                     Tr::tr("Ctrl+Shift+Enter runs the cases on this text and policy."));
    if (const QList<LeftOut>& leftOut = review.round().intake.leftOut; !leftOut.isEmpty()) {
        const QString first = leftOut.first().sentence().local();
        return amber(
            CodeLeftOut, Tr::tr("OK, but code was left out"),
            leftOut.size() == 1
                ? Tr::tr("This has not run, at the answer's %1.").arg(first)
                : Tr::tr("This has not run, at the answer's %1. Findings lists the rest.").arg(first));
    }
    for (const Finding& finding : record->findings) {
        if (finding.rule == Finding::Rule::Placeholder)
            return amber(CodeLeftOut, Tr::tr("OK, but code may be missing"),
                         Tr::tr("line %1: %2").arg(QString::number(finding.line), finding.message.local()));
    }
    if (tally.unchecked > 0)
        return amber(CasesUnchecked, Tr::tr("OK, but a case expects nothing"),
                     Tr::tr("If its result is right, Ctrl+K keeps that as expected."));
    if (tally.total() > 0)
        return {Passed, Green, Tr::tr("OK"), Tr::tr("Every case passed, on this text and under this policy."),
                record};
    if (record->out.isEmpty() && record->err.isEmpty())
        return amber(NothingShown, Tr::tr("OK, but it showed nothing"),
                     record->summary.local() + ' ' +
                         Tr::tr("If it only defines things, call them in a case."));
    return {Passed, Green, Tr::tr("OK"), record->summary.local(), record};
}

/// `record` is the current one that says most.
Standing withCurrentRecords(const Review& review, const Tally& tally, const SharedRecord& record)
{
    if (record->passed())
        return withNothingFailed(review, tally, record);
    if (!isAboutTheProgram(record->verdict)) {
        return {CutShort, record->verdict == Verdict::Stopped ? None : Red, titleOf(*record),
                record->summary.local(), record};
    }
    if (record == review.currentRun() || !record->ran)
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
    Standing standing = records.isEmpty() ? withoutCurrentRecords(review)
                                          : withCurrentRecords(review, tally, records.first());
    standing.cases = tally;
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
        standing.accepting = records.first()->passed() && tally.notRun == 0 ? Standing::Accepting::Allowed
                                                                            : Standing::Accepting::Overrides;
    }
    return standing;
}

Expected<Decision> decide(const Review& review, Decision::Choice choice, const QString& reviewer,
                          const QDateTime& time)
{
    const Standing standing = standingOf(review);
    const bool accepts = choice == Decision::Choice::Accept;
    if (accepts ? standing.accepting == Standing::Accepting::Refused : !standing.mayReject)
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
    for (const SharedRecord& record : review.currentRecords())
        decision.runs += {record->id, record->verdict, record->passed()};
    return decision;
}

QString describe(Currency currency)
{
    switch (currency) {
    case Currency::CodeChanged:
        return Tr::tr("Stale: the code has changed");
    case Currency::PolicyChanged:
        return Tr::tr("Stale: the policy has changed");
    case Currency::CaseChanged:
        return Tr::tr("Stale: the case has changed");
    case Currency::Current:
        break;
    }
    return {};
}

} // namespace arifos
