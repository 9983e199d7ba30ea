#include "engine/report/rehearsal_text.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxActsListed = 100;

} // namespace

QStringList cellsOf(const Act& act)
{
    return {act.verb().local(),
            act.kind == Act::Kind::Environment ? Tr::tr("%1 from the environment").arg(act.target)
                                               : inertLine(act.target, 200),
            act.secrets.isEmpty() ? QString() : Tr::tr("with %1").arg(act.secrets.join(", "))};
}

QString headingOf(const Rehearsal& rehearsal)
{
    const QString ran = describe(rehearsal.coverage).local();
    const QStringList words = rehearsal.scenes.value(0).trial.arguments;
    return (rehearsal.scenes.size() == 1
                ? Tr::tr("Rehearsed against made-up replies. %1, in one run.").arg(ran)
                : Tr::tr("Rehearsed against made-up replies. %1, in %2 runs.")
                      .arg(ran)
                      .arg(rehearsal.scenes.size())) +
           (words.isEmpty() ? QString() : ' ' + Tr::tr("Arguments: %1").arg(inertLine(words.join(' '))));
}

QStringList actLines(const Rehearsal& rehearsal, const std::function<QString(const Place&)>& nameOfPlace)
{
    const auto acts = rehearsal.acts();
    QStringList lines;
    for (const auto& [act, scene] : acts.mid(0, kMaxActsListed)) {
        QStringList cells = cellsOf(act);
        cells.first() = cells.first().leftJustified(6);
        cells << nameOfPlace(act.place)
              << (scene == 0 ? QString() : Tr::tr("when %1").arg(rehearsal.scenes[scene].when.local()));
        cells.removeAll(QString());
        lines += cells.join("  ");
    }
    if (acts.size() > kMaxActsListed)
        lines += Tr::tr("and %1 more").arg(acts.size() - kMaxActsListed);
    return lines;
}

} // namespace arifos
