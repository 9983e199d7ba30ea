#include "engine/review/trace_summary.h"
#include "engine/review/dropped_tests.h"
#include "engine/review/test_rows.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxCaught = 100;

void sortByGravity(QList<Effect>& effects)
{
    std::stable_sort(effects.begin(), effects.end(), [](auto& a, auto& b) { return a.kind < b.kind; });
}

std::optional<Place> firstGained(const Coverage& before, const Coverage& after)
{
    for (const Place& place : before.missed()) {
        if (after.executed.contains(place))
            return place;
    }
    const QList<Part> stillMissed = after.missedParts();
    for (const Part& part : before.missedParts()) {
        if (!stillMissed.contains(part))
            return part.place;
    }
    return std::nullopt;
}

} // namespace

QList<Effect> TraceSummary::unreachedEffects() const
{
    QList<Effect> unreached = effects;
    unreached.removeIf([this](const Effect& effect) { return effect.isReached(coverage).value_or(true); });
    sortByGravity(unreached);
    return unreached;
}

Tally TraceSummary::testTally() const
{
    using enum TestResult::State;
    Tally tally;
    for (const TestResult& test : tests) {
        if (test.state == Passed || test.state == Failed)
            ++(test.passed() ? tally.passed : tally.failed);
        else
            ++(test.state == Unchecked ? tally.unchecked : tally.notRun);
    }
    return tally;
}

TraceSummary summarizeTraces(const Review& review)
{
    TraceSummary traces;
    for (const SharedRecord& judged : review.currentRecords()) {
        const SharedRecord traced = review.traceOf(judged);
        traces.isIncomplete |= judged->ran && (!traced || !traced->trace.coverage.isKnown);
        if (!traced)
            continue;
        const Trace& trace = traced->trace;
        traces.coverage.join(trace.coverage);
        if (traces.effects.isEmpty())
            traces.effects = trace.effects;
        traces.effectsUnlisted = std::max(traces.effectsUnlisted, trace.effectsUnlisted);
        for (const Caught& caught : trace.caught) {
            if (traces.caught.size() < kMaxCaught && !traces.caught.contains(caught))
                traces.caught += caught;
        }
        for (Lapse lapse : trace.lapses) {
            lapse.place = inProgram(lapse.place, judged->request);
            if (traces.lapses.size() < kMaxCaught && !traces.lapses.contains(lapse))
                traces.lapses += lapse;
        }
    }
    if (const SharedRecord tests = review.currentTests()) {
        traces.tests = tests->trace.tests;
        // A program that did not run has its effects all the same.
        traces.effects = tests->trace.effects.isEmpty() ? traces.effects : tests->trace.effects;
    }
    traces.tests += rowsOfDroppedTests(review);
    for (const DroppedTests& dropped : review.droppedTests()) {
        if (const SharedRecord record = review.currentRunOf(dropped))
            traces.coverage.join(record->trace.coverage);
    }
    if (const auto rehearsal = review.currentRehearsal(); rehearsal && traces.coverage.isKnown) {
        const Coverage own = traces.coverage;
        traces.coverage.join(rehearsal->coverage);
        traces.onlyRehearsed = firstGained(own, traces.coverage);
    }
    return traces;
}

Phrase abilitiesOf(QList<Effect> effects, const Program& program)
{
    sortByGravity(effects);
    effects.erase(
        std::unique(effects.begin(), effects.end(), [](auto& a, auto& b) { return a.kind == b.kind; }),
        effects.end());
    QList<Phrase> parts;
    for (const Effect& effect : std::as_const(effects))
        parts += abilityOf(effect.kind) + " (" + program.describe(effect.place) + ")";
    return Phrase::joined(parts, ", ");
}

std::optional<Place> nextMissed(const Coverage& coverage, const Place& place)
{
    QList<Place> missed = coverage.missed();
    for (const Part& part : coverage.missedParts())
        missed += part.place;
    std::sort(missed.begin(), missed.end());
    if (missed.isEmpty())
        return std::nullopt;
    const auto next = std::upper_bound(missed.begin(), missed.end(), place);
    return next != missed.end() ? *next : missed.first();
}

} // namespace arifos
