#include "engine/report/check_groups.h"

#include "engine/base/tr.h"

namespace arifos {
namespace {

enum class Group { Identity, Network, Files, Limits, Isolation };

Group groupOf(const Check& check)
{
    using enum Check::Code;
    using enum Group;
    switch (check.code) {
    case Id:
    case Capabilities:
    case Privilege:
        return Identity;
    case Interfaces:
    case Routes:
        return Network;
    case Namespace:
        return check.subject == "net" ? Network : Isolation;
    case Mount:
    case Mask:
    case HostPath:
    case OtherMounts:
        return Files;
    case Deadline:
    case ResidentMemory:
    case TmpSize:
    case ResourceLimit:
        return Limits;
    case Process:
    case Inheritance:
    case Launcher:
        break;
    }
    return Isolation;
}

} // namespace

QList<CheckGroup> groupChecks(const QList<Check>& checks)
{
    using enum Check::Code;
    const auto first = [&](Check::Code code) {
        const auto found =
            std::find_if(checks.begin(), checks.end(), [&](auto& check) { return check.code == code; });
        return found != checks.end() ? found->declared.local() : QString();
    };
    const auto count = [&](Check::Code code) {
        return std::count_if(checks.begin(), checks.end(), [&](auto& check) { return check.code == code; });
    };
    QList<CheckGroup> groups{
        {Tr::tr("Identity"), Tr::tr("uid %1, capabilities: %2").arg(first(Id), first(Capabilities)), {}},
        {Tr::tr("Network"), Tr::tr("interfaces: %1, routes: %2").arg(first(Interfaces), first(Routes)), {}},
        {Tr::tr("Files"),
         Tr::tr("%1 mounts, added host paths: %2")
             .arg(count(Mount) + count(Mask) + count(HostPath))
             .arg(count(HostPath)),
         {}},
        {Tr::tr("Limits"),
         QString("%1, %2, /tmp %3").arg(first(Deadline), first(ResidentMemory), first(TmpSize)),
         {}},
        {Tr::tr("Isolation"), Tr::tr("%1 namespaces of its own").arg(count(Namespace)), {}}};
    for (const Check& check : checks) {
        CheckGroup& group = groups[static_cast<qsizetype>(groupOf(check))];
        const bool differs = !check.observed.isEmpty() && !check.ok();
        group.checks.insert(differs ? group.differing++ : group.checks.size(), check);
    }
    for (CheckGroup& group : groups) {
        if (group.differing > 0)
            group.summary = Tr::tr("%1 of %2 rows differ").arg(group.differing).arg(group.checks.size());
    }
    groups.removeIf([](const CheckGroup& group) { return group.checks.isEmpty(); });
    return groups;
}

} // namespace arifos
