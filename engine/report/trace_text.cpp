#include "engine/report/trace_text.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxPartsListed = 50;

} // namespace

QStringList traceLines(const Trace& trace, const Coverage& coverage, const Program& program)
{
    const auto at = [&](const Place& place, const QString& text) {
        return place.line > 0 ? program.describe(place).local() + ": " + text : text;
    };
    QStringList lines;
    if (const QString missed = missedRanges(coverage, program); !missed.isEmpty())
        lines += Tr::tr("%1; never ran: %2").arg(describe(coverage).local(), inertLine(missed, 1000));
    else if (coverage.isKnown)
        lines += describe(coverage).local();
    for (const Part& part : coverage.missedParts().mid(0, kMaxPartsListed))
        lines += at(part.place, Tr::tr("never ran: %1").arg(inertLine(part.textIn(program), 80)));
    for (const Effect& effect : trace.effects)
        lines += at(effect.place, describe(effect, coverage));
    for (const Action& action : trace.actions)
        lines += at(action.place, action.sentence().local());
    for (const Caught& caught : trace.caught)
        lines += at(caught.place, describe(caught));
    for (const Phrase& cut : trace.cuts())
        lines += cut.local();
    return lines;
}

QString describe(const Effect& effect, const Coverage& coverage)
{
    return (effect.isReached(coverage).value_or(true) ? Tr::tr("%1 can %2")
                                                      : Tr::tr("%1 can %2, and never ran"))
        .arg(effect.subject, abilityOf(effect.kind).local());
}

QString describe(const Caught& caught)
{
    return Tr::tr("caught %1, and went on")
        .arg(caught.message.isEmpty() ? caught.type : caught.type + " (" + caught.message + ')');
}

QString titleOf(TestResult::State state)
{
    switch (state) {
    case TestResult::State::Passed:
        return Tr::tr("passed");
    case TestResult::State::Failed:
        return Tr::tr("failed");
    case TestResult::State::Unchecked:
        return Tr::tr("unchecked");
    case TestResult::State::Skipped:
        return Tr::tr("skipped");
    case TestResult::State::Unsupported:
        return Tr::tr("not supported");
    case TestResult::State::Found:
    case TestResult::State::Running:
        break;
    }
    return Tr::tr("not run");
}

} // namespace arifos
