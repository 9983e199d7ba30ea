#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/written_tests.h"
#include "engine/review/difference.h"
#include "engine/review/naming.h"
#include "engine/review/reasons_found.h"
#include "engine/review/test_rows.h"
#include "engine/review/tracing.h"

#include <QRegularExpression>

namespace arifos {
namespace {

QList<Reason> codeThatNeverRan(const Program& program, const TraceSummary& traces)
{
    QList<Reason> reasons;
    std::set<Place> told;
    for (const Effect& effect : traces.unreachedEffects()) {
        // The gravest of each line.
        if (!told.insert(effect.place).second)
            continue;
        reasons += {Reason::Kind::EffectNotReached,
                    Phrase::tr("%1 can %2, and never ran.").arg(effect.subject, abilityOf(effect.kind)),
                    effect.place,
                    {},
                    Tr::tr("OK, but code that never ran can %1").arg(abilityOf(effect.kind).local())};
    }
    const Coverage& coverage = traces.coverage;
    const QString title = Tr::tr("OK, but %1 of %2 statements never ran")
                              .arg(coverage.statements.size() - coverage.executed.size())
                              .arg(coverage.statements.size());
    qsizetype looked = 0;
    for (const QList<Place>& run : missedRuns(coverage)) {
        // Each look costs a search of the text.
        if (++looked <= kMaxReasonsOfAKind &&
            std::all_of(run.begin(), run.end(), [&](auto& place) { return isNotMeantToRun(program, place); }))
            continue;
        const Phrase message = run.size() == 1 ? Phrase::tr("This statement never ran.")
                                               : Phrase::tr("%1 statements never ran, from here to line %2.")
                                                     .arg(run.size(), run.last().line);
        reasons += {Reason::Kind::NotCovered, message, run.first(), {}, title};
    }
    return reasons;
}

QList<Reason> partsThatNeverRan(const Program& program, const Coverage& coverage)
{
    QList<Reason> reasons;
    for (const Part& part : coverage.missedParts()) {
        if (!reasons.isEmpty() && reasons.constLast().place == part.place)
            continue;
        // Each look costs a search of the text.
        const QString text = reasons.size() < kMaxReasonsOfAKind ? part.textIn(program) : QString();
        if (!isNotMeantToRun(text))
            reasons += {Reason::Kind::NotCovered,
                        Phrase::tr("The part `%1` never ran.").arg(inertLine(text, 80)),
                        part.place,
                        {},
                        Tr::tr("OK, but part of a statement never ran")};
    }
    return reasons;
}

QList<Reason> lapsesOf(const TraceSummary& traces)
{
    QList<Reason> reasons;
    // That nothing is raised is all that such a test sets out to show.
    static const QRegularExpression saysSo(
        R"((?i)(?:not|n'?t|no|without|never)[ _]?(?:rais|throw|error|exception|crash))");
    for (const Lapse& lapse : traces.lapses) {
        if (lapse.kind == Lapse::Kind::NoAssertion && lapse.name.contains(saysSo))
            continue;
        if (lapse.kind == Lapse::Kind::NoAssertion)
            reasons += {Reason::Kind::TestUnchecked,
                        Phrase::tr("%1 passed, and no assertion ran in it.").arg(lapse.name),
                        lapse.place,
                        {},
                        Tr::tr("OK, but a test checks nothing")};
        else
            reasons += {Reason::Kind::TestUnchecked,
                        Phrase::tr("%1 was never awaited.").arg(lapse.name),
                        lapse.place,
                        {},
                        Tr::tr("OK, but a result was never awaited")};
    }
    return reasons;
}

QList<Reason> failingCalls(const Review& review, const Coverage& coverage)
{
    QList<Reason> reasons;
    std::set<Place> told;
    // Where a case expects an error, the reviewer knows of it.
    for (const SharedRecord& record : review.currentRecords()) {
        if (record->passed() && record->errorPlace.line > 0)
            told.insert(record->errorPlace);
    }
    const auto exploration = review.currentExploration();
    for (const Discovery& call : exploration ? exploration->failures() : QList<Discovery>()) {
        // Most functions fail on something that they were never meant to get. That matters where nothing else
        // has tried them.
        const bool isUntried = !coverage.isKnown || (coverage.statements.contains(call.place) &&
                                                     !coverage.executed.contains(call.place));
        if ((call.isLikeExamples || isUntried || call.kind == Discovery::Kind::Denied) &&
            told.insert(call.place).second)
            reasons += {Reason::Kind::CallFails,
                        call.call() + " -> " + call.outcome(review.program()),
                        call.place,
                        {},
                        Tr::tr("Explore found a call that fails")};
    }
    return reasons;
}

QList<Reason> gapsInTests(const Review& review, const Coverage& coverage)
{
    QList<Reason> reasons;
    // One for a line is enough, and a line with something that never ran has its reason.
    const QList<Place> missed = coverage.missed();
    std::set<Place> told(missed.begin(), missed.end());
    for (const Part& part : coverage.missedParts())
        told.insert(part.place);
    const auto mutation = review.currentMutation();
    for (const Survivor& gap : mutation ? mutation->gaps() : QList<Survivor>()) {
        if (told.insert(gap.place).second)
            reasons += {Reason::Kind::WeakTests,
                        gap.sentence(),
                        gap.place,
                        {},
                        Tr::tr("OK, but the tests would miss a mistake"),
                        gap.proof};
    }
    return reasons;
}

QList<Reason> caughtAssertions(const Observed& observed)
{
    QList<Reason> reasons;
    std::set<Place> told;
    for (const SharedRecord& judged : observed.records) {
        const SharedRecord traced = observed.review.traceOf(judged);
        // A test runner has its own way to tell.
        if (!traced || traced == judged || !judged->passed())
            continue;
        for (const Caught& error : traced->trace.caught) {
            if (const Place place = inProgram(error.place, judged->request);
                error.type.startsWith("AssertionError") && place.line > 0 && told.insert(place).second)
                reasons += {Reason::Kind::AssertionCaught,
                            Phrase::tr("An assertion failed, and the program went on."), place, judged,
                            Tr::tr("OK, but it caught a failed assertion")};
        }
    }
    return reasons;
}

QList<Reason> codeLeftOut(const Review& review, const RunRecord& record)
{
    QList<Reason> reasons;
    for (const LeftOut& code : review.round().intake.leftOut)
        reasons += {Reason::Kind::CodeLeftOut,
                    Phrase::tr("This has not run, at the answer's %1.").arg(code.sentence()),
                    {},
                    {},
                    Tr::tr("OK, but code was left out")};
    for (const Finding& finding : record.findings) {
        if (finding.rule == Finding::Rule::Placeholder)
            reasons += {Reason::Kind::CodeLeftOut,
                        finding.message,
                        {finding.file, finding.line},
                        {},
                        Tr::tr("OK, but code may be missing")};
    }
    return reasons;
}

std::optional<Reason> unsteadyRun(const Observed& observed)
{
    for (const SharedRecord& judged : observed.records) {
        const SharedRecord traced = observed.review.traceOf(judged);
        if (!traced || traced == judged || !judged->passed() || !isAboutTheProgram(traced->verdict) ||
            isDeniedOnlyWhenWatched(*judged, *traced))
            continue;
        if (const auto difference = differenceOf(*judged, *traced); difference && !difference->isHarmless)
            return Reason{Reason::Kind::Unsteady, difference->sentence, difference->cause, judged,
                          Tr::tr("OK, but a second run differed")};
    }
    return std::nullopt;
}

QList<Reason> whatChecksNothing(const Observed& observed)
{
    const Review& review = observed.review;
    const auto ranNoAssertion = [&](const SharedRecord& record) {
        const SharedRecord traced = review.traceOf(record);
        return traced && traced->trace.assertions == 0;
    };
    QList<Reason> reasons;
    for (qsizetype index = 0; observed.cases.unchecked > 0 && index < review.cases().size(); ++index) {
        const SharedRecord record = review.currentResult(index);
        if (review.stateOfCase(index) == CaseState::Unchecked &&
            (!record->request.caseStart() || ranNoAssertion(record)))
            reasons += {Reason::Kind::CaseUnchecked,
                        Phrase::tr("%1: nothing is expected of it, and no assertion ran.")
                            .arg(labelOf(review.cases()[index])),
                        {},
                        record,
                        Tr::tr("OK, but a case expects nothing")};
    }
    const SharedRecord run = observed.records.first();
    if (!observed.compared && review.cases().isEmpty() && observed.traces.tests.isEmpty() && run->passed() &&
        ranNoAssertion(run) && run->out.isEmpty() && run->err.isEmpty() && run->changes.isEmpty() &&
        run->trace.transcript.acts.isEmpty())
        reasons += {Reason::Kind::NothingShown,
                    Phrase::tr("It has no test or case, ran no assertion, and printed nothing."),
                    {},
                    run,
                    Tr::tr("OK, but it showed nothing")};
    return reasons;
}

} // namespace

QList<Reason> findDoubts(const Observed& observed)
{
    const Review& review = observed.review;
    QList<Reason> reasons = failingCalls(review, observed.traces.coverage);
    if (observed.records.isEmpty())
        return reasons;
    if (review.program().isBlank())
        return {
            {Reason::Kind::Empty, Phrase::tr("The text is empty."), {}, {}, Tr::tr("There is no program")}};
    if (!observed.traces.isIncomplete)
        reasons += codeThatNeverRan(review.program(), observed.traces) +
                   partsThatNeverRan(review.program(), observed.traces.coverage);
    if (const auto unsteady = unsteadyRun(observed))
        reasons += *unsteady;
    return reasons + caughtAssertions(observed) + codeLeftOut(review, *observed.records.first()) +
           whatChecksNothing(observed) + lapsesOf(observed.traces) +
           gapsInTests(review, observed.traces.coverage);
}

} // namespace arifos
