#include "engine/base/tr.h"
#include "engine/review/reasons_found.h"

namespace arifos {
namespace {

Reason withoutEvidence(const Review& review)
{
    const Round& round = review.round();
    const auto stale = [](const SharedRecord& record, Staleness staleness) {
        return Reason{Reason::Kind::Stale,
                      Phrase::tr("Before that: %1").arg(record->summary),
                      {},
                      record,
                      describe(staleness).local()};
    };
    if (round.run && !review.currentRun())
        return stale(round.run, review.stalenessOfRun());
    for (qsizetype index = 0; index < round.results.size(); ++index) {
        if (round.results[index])
            return stale(round.results[index], review.stalenessOfCase(index));
    }
    if (round.tests && !review.currentTests())
        return stale(round.tests, round.tests->request.program.runsLike(review.program())
                                      ? Staleness::PolicyChanged
                                      : Staleness::CodeChanged);
    if (review.program().isBlank())
        return {Reason::Kind::Empty, Phrase::tr("The text is empty."), {}, {}, Tr::tr("Not run yet")};
    return {Reason::Kind::NotRun,
            Phrase::tr("Nothing has run on this text and under this policy."),
            {},
            {},
            Tr::tr("Not run yet")};
}

QList<Reason> unknownTests(const Observed& observed, bool areDue)
{
    const Review& review = observed.review;
    const QList<Finding>& findings = observed.records.first()->findings;
    const bool wereLeftOut =
        !review.currentTests() && std::any_of(findings.begin(), findings.end(), [](auto& each) {
            return each.rule == Finding::Rule::UncalledTests;
        });
    if (areDue || wereLeftOut)
        return {{Reason::Kind::TestsNotRun,
                 Phrase::tr("Any tests that it has have not run to their end."),
                 {},
                 {},
                 Tr::tr("OK, but its tests have not run")}};
    QList<Reason> reasons;
    const Tally tally = observed.traces.testTally();
    for (const TestResult& test : observed.compared ? QList<TestResult>() : observed.traces.tests) {
        using enum TestResult::State;
        if (test.state != Passed && test.state != Failed)
            reasons += {Reason::Kind::TestSkipped,
                        Phrase::tr("%1 did not run: %2")
                            .arg(test.name, test.message.isEmpty() ? nameOf(test.state) : test.message),
                        test.place, review.currentTests(),
                        Tr::tr("%1 of %2 tests did not run").arg(tally.notRun).arg(tally.total())};
    }
    return reasons;
}

} // namespace

QList<Reason> findUnknowns(const Observed& observed)
{
    using enum Reason::Kind;
    if (observed.records.isEmpty())
        return {withoutEvidence(observed.review)};
    const SharedRecord first = observed.records.first();
    if (!isAboutTheProgram(first->verdict))
        return first->verdict == Verdict::Stopped
                   ? QList<Reason>{{Stopped, first->summary, {}, first, titleOf(*first)}}
                   : QList<Reason>();

    const auto isDue = [&](Purpose purpose) {
        return std::any_of(observed.due.begin(), observed.due.end(),
                           [&](auto& each) { return each.purpose == purpose; });
    };
    QList<Reason> reasons = unknownTests(observed, isDue(Purpose::Tests));
    const auto add = [&](Reason::Kind kind, const Phrase& message, const QString& title) {
        reasons += {kind, message, {}, {}, title};
    };
    if (const Tally& cases = observed.cases; cases.notRun > 0) {
        const Phrase count = Phrase::tr("%1 of %2 cases have not run on this text and under this policy.")
                                 .arg(cases.notRun, cases.total());
        add(CasesNotRun,
            isDue(Purpose::Case)
                ? count
                : count + " " +
                      Phrase::tr("The others left more than %1 of output and files.").arg(describe(kMaxHeld)),
            Tr::tr("OK, but not every case has run"));
    }
    if (isDue(Purpose::Run))
        add(ProgramNotRun, Phrase::tr("The program has not run by itself."),
            Tr::tr("OK, but the program itself has not run"));
    if (isDue(Purpose::Trace))
        add(NotTracedYet, Phrase::tr("The second run, which shows what ran, has not ended."),
            Tr::tr("OK, but what ran is not known"));
    else if (observed.traces.isIncomplete)
        add(Untraceable, Phrase::tr("The program was not watched, or could not be."),
            Tr::tr("OK, but what ran is not known"));
    // Where all of the text ran, so did those effects.
    if (const TraceSummary& traces = observed.traces;
        traces.effectsUnlisted > 0 && nextMissed(traces.coverage, {}))
        add(Untraceable,
            Phrase::tr("%1 more effects are not listed, and may never have run.").arg(traces.effectsUnlisted),
            Tr::tr("OK, but what ran is not known"));
    if (isDue(Purpose::Rehearse))
        add(NotRehearsed, Phrase::tr("The rehearsal has not ended."),
            Tr::tr("OK, but it has not been rehearsed"));
    if (isDue(Purpose::Mutate))
        add(NotMutated, Phrase::tr("The tests have not been tried on changes to the program."),
            Tr::tr("OK, but the tests have not been tried"));
    else if (const auto mutation = observed.review.currentMutation();
             mutation && (mutation->untried > 0 || mutation->isUnfinished))
        add(MutantsLeft,
            Phrase::tr("The program is too large, or its tests too slow, to try every change: %1.")
                .arg(mutation->summary()),
            Tr::tr("OK, but the tests have not been tried"));
    if (isDue(Purpose::Explore))
        add(NotExplored, Phrase::tr("The search for a call that fails has not ended."),
            Tr::tr("OK, but it has not been explored"));
    return reasons;
}

} // namespace arifos
