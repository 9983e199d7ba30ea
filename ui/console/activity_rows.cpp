#include "ui/console/activity_rows.h"

#include "engine/base/tr.h"
#include "engine/report/trace_text.h"
#include "engine/review/tracing.h"

namespace arifos {

PlacedRows activityRows(const Activity& activity, const Trace& trace, const Program& program)
{
    const QString kernel = witnessOf({}).local();
    QMultiMap<Microseconds, std::pair<Row, Place>> seen;
    // Of two rows with one time, the later insert comes first. That is to be the denial.
    for (const FileAccess& file : activity.files) {
        const QString reading =
            file.existed ? Tr::tr("Asked to read %1") : Tr::tr("Asked to read %1, which is not there");
        const QString text = (file.forWriting ? Tr::tr("Asked to write %1") : reading).arg(file.path);
        seen.insert(
            file.at,
            {{{describe(file.at), text, QString::number(file.count), kernel}, "file", Tone::Muted}, {}});
    }
    QList<Action> actions = trace.actions;
    for (const Denial& denial : activity.denials) {
        const auto action = actionBehind(denial, trace);
        QString text = Tr::tr("Denied: %1").arg(denial.detail.local());
        if (action) {
            text +=
                '\n' +
                Tr::tr("From inside: %1, %2").arg(program.describe(action->place).local(), action->target);
            actions.removeOne(*action);
        }
        seen.insert(denial.at,
                    {{{describe(denial.at), text, QString::number(denial.count), witnessOf(denial).local()},
                      "blocked",
                      Tone::Bad},
                     action.value_or(Action()).place});
    }
    PlacedRows placed;
    for (const auto& [row, place] : std::as_const(seen))
        placed.add(row, place);
    if (activity.unlistedOpens > 0)
        placed.add({{{},
                     Tr::tr("Opened more files than are listed"),
                     QString::number(activity.unlistedOpens),
                     kernel},
                    "file",
                    Tone::Muted});
    const auto addFromInside = [&](const Place& place, const QString& text, const QString& icon, Tone tone) {
        placed.add({{{}, program.describe(place).local() + ": " + text, {}, Tr::tr("inside")}, icon, tone},
                   place);
    };
    for (const Action& action : std::as_const(actions))
        addFromInside(action.place, action.sentence().local(), "info", Tone::Muted);
    for (const Caught& caught : trace.caught)
        addFromInside(caught.place, describe(caught), "warning", Tone::Warning);
    for (const Phrase& cut : trace.cuts())
        placed.add({{{}, cut.local(), {}, Tr::tr("inside")}, "info", Tone::Muted});
    return placed;
}

} // namespace arifos
