#include "engine/review/insight.h"

#include "engine/intake/written_tests.h"
#include "engine/review/tracing.h"

namespace arifos {
namespace {

constexpr qsizetype kMostCaught = 100;

void sortByGravity(QList<Effect>& effects)
{
    std::stable_sort(effects.begin(), effects.end(), [](auto& a, auto& b) { return a.kind < b.kind; });
}

} // namespace

QList<Effect> Insight::unreachedEffects() const
{
    QList<Effect> unreached = effects;
    unreached.removeIf([this](const Effect& effect) { return effect.isReached(coverage).value_or(true); });
    sortByGravity(unreached);
    return unreached;
}

Tally Insight::testTally() const
{
    using enum TestResult::State;
    Tally tally;
    for (const TestResult& test : tests) {
        if (test.state == Passed || test.state == Failed)
            ++(test.passed() ? tally.passed : tally.failed);
        else
            ++tally.notRun;
    }
    return tally;
}

Insight insightOf(const Review& review)
{
    Insight insight;
    bool leftTestsOut = false;
    for (const SharedRecord& judged : review.currentRecords()) {
        const SharedRecord traced = review.traceOf(judged);
        insight.isIncomplete |= judged->ran && (!traced || !traced->trace.coverage.isKnown);
        leftTestsOut |= std::any_of(judged->findings.begin(), judged->findings.end(),
                                    [](auto& each) { return each.rule == Finding::Rule::UncalledTests; });
        if (!traced)
            continue;
        const Trace& trace = traced->trace;
        insight.coverage.join(trace.coverage);
        if (insight.effects.isEmpty())
            insight.effects = trace.effects;
        for (const Caught& caught : trace.caught) {
            if (insight.caught.size() < kMostCaught && !insight.caught.contains(caught))
                insight.caught += caught;
        }
        if (insight.difference.isEmpty() && traced != judged)
            insight.difference = differenceOf(*judged, *traced);
    }
    if (const SharedRecord tests = review.currentTests())
        insight.tests = tests->trace.tests;
    else if (leftTestsOut || review.currentRun())
        insight.testsAreDue = leftTestsOut;
    else
        insight.testsAreDue = insight.coverage.isKnown && hasTests(review.program());
    return insight;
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
    const QList<Place> missed = coverage.missed();
    if (missed.isEmpty())
        return std::nullopt;
    const auto next = std::upper_bound(missed.begin(), missed.end(), place);
    return next != missed.end() ? *next : missed.first();
}

} // namespace arifos
