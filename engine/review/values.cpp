#include "engine/review/values.h"

#include <QSet>

#include <map>

namespace arifos {
namespace {

/// The indexes of each line's steps.
using Passes = std::map<Place, QList<qsizetype>>;

Passes passesOf(const QList<Step>& steps)
{
    Passes passes;
    for (qsizetype at = 0; at < steps.size(); ++at)
        passes[steps[at].place] += at;
    return passes;
}

/// Picks, of one line's passes, the one that goes with the chosen step.
class Moment {
public:
    Moment(const QList<Step>& steps, qsizetype chosen) : m_steps(steps), m_chosen(chosen), m_end(steps.size())
    {
        for (qsizetype at = steps.size() - 1; at >= 0 && chosen >= 0; --at) {
            if (steps[at].place != steps[chosen].place)
                continue;
            m_siblings += steps[at].call;
            if (at > chosen && steps[at].call == steps[chosen].call)
                m_end = at;
        }
    }

    /// -1 when the line has no part in this turn or call.
    [[nodiscard]] qsizetype pick(const QList<qsizetype>& passes) const
    {
        if (m_chosen < 0)
            return passes.first();
        const Step& chosen = m_steps[m_chosen];
        const bool isBeside = std::any_of(passes.begin(), passes.end(), [this](qsizetype at) {
            return m_siblings.contains(m_steps[at].call);
        });
        const bool isBelow = isBeside && chosen.place < m_steps[passes.first()].place;
        qsizetype before = -1;
        qsizetype after = -1;
        for (const qsizetype at : passes) {
            if (isBeside && m_steps[at].call != chosen.call)
                continue;
            if (at <= m_chosen)
                before = at;
            else if (at < m_end && after < 0)
                after = at;
        }
        if (isBeside)
            return isBelow ? after : before;
        // A caller's line gets its value after the call, and so does a function that this turn calls.
        return after >= 0 ? after : before;
    }

private:
    const QList<Step>& m_steps;
    qsizetype m_chosen;
    /// Where the next turn begins.
    qsizetype m_end;
    /// The calls of the chosen step's function.
    QSet<int> m_siblings;
};

} // namespace

QMap<int, QString> valuesAround(const QList<Step>& steps, qsizetype chosen, const QString& file)
{
    const Moment moment(steps, chosen);
    QMap<int, QString> values;
    for (const auto& [place, passes] : passesOf(steps)) {
        if (const qsizetype at = place.file == file ? moment.pick(passes) : -1; at >= 0) {
            values[place.line] =
                steps[at].text() + (passes.size() > 1
                                        ? QString("   %1/%2").arg(passes.indexOf(at) + 1).arg(passes.size())
                                        : QString());
        }
    }
    return values;
}

qsizetype stepFrom(const QList<Step>& steps, qsizetype chosen, const Place& place, int direction)
{
    const QList<qsizetype> passes = passesOf(steps)[place];
    if (passes.isEmpty())
        return chosen;
    const qsizetype shown = passes.indexOf(Moment(steps, chosen).pick(passes));
    return passes[std::clamp<qsizetype>(shown < 0 ? 0 : shown + direction, 0, passes.size() - 1)];
}

} // namespace arifos
