#include "engine/jail/read_back.h"

#include "engine/base/text.h"
#include "engine/jail/mount_table.h"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <functional>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

/// The process's entries in /proc. One that cannot be read comes back empty, and so matches nothing.
class Observer {
public:
    explicit Observer(const Evidence& evidence)
        : evidence(evidence), mounts(evidence.view), limits(lines("limits")), m_status(lines("status"))
    {
    }

    [[nodiscard]] QString text(const char* entry) const
    {
        return decodeUtf8(readFileAt(evidence.view.procFolder(), entry).value_or(QByteArray()));
    }
    [[nodiscard]] QStringList lines(const char* entry) const
    {
        return text(entry).split('\n', Qt::SkipEmptyParts);
    }
    [[nodiscard]] QString link(const QString& entry) const
    {
        return decodeUtf8(readLinkAt(evidence.view.procFolder(), qPrintable(entry)));
    }
    [[nodiscard]] ino_t inode(const QString& entry) const
    {
        struct stat status {};
        return fstatat(evidence.view.procFolder(), qPrintable(entry), &status, 0) == 0 ? status.st_ino : 0;
    }
    [[nodiscard]] bool isRunning(const QByteArray& program) const
    {
        // The kernel lets nobody write to a file while it is executed.
        const Descriptor file(openat(evidence.view.procFolder(), "exe", O_RDONLY | O_CLOEXEC));
        QByteArray bytes(program.size() + 1, Qt::Uninitialized);
        return read(file.get(), bytes.data(), bytes.size()) == program.size() && bytes.startsWith(program);
    }
    [[nodiscard]] QString status(const QString& field) const
    {
        const QString start = field + ':';
        const auto line = std::find_if(m_status.begin(), m_status.end(),
                                       [&](auto& each) { return each.startsWith(start); });
        return line != m_status.end() ? line->sliced(start.size()).simplified() : "unreadable";
    }

    const Evidence& evidence;
    const MountTable mounts;
    const QStringList limits;

private:
    const QStringList m_status;
};

using Code = Check::Code;

struct Row {
    Code code = Code::Id;
    QString subject;
    Phrase name;
    Phrase declared;
    std::function<Phrase(const Observer&)> observe;
};

Phrase none()
{
    return Phrase::tr("none");
}

Phrase listed(const auto& items)
{
    return items.isEmpty() ? none() : Phrase::joined({items.begin(), items.end()}, ", ");
}

/// The real, effective, saved and file-system ids, as one when they agree.
Phrase hostId(const Observer& observer, const char* field)
{
    QStringList ids = observer.status(field).split(' ');
    ids.removeDuplicates();
    return listed(ids);
}

Phrase jailId(const Observer& observer, const char* field, const char* map)
{
    const QStringList range = observer.text(map).simplified().split(' ');
    const bool mapsOneId = range.size() == 3 && range[1] == hostId(observer, field) && range[2] == "1";
    if (mapsOneId)
        return range[0];
    return Phrase::tr("map %1").arg(range.join(' '));
}

Phrase callerGroups()
{
    // Only root can shed its groups.
    std::vector<gid_t> groups(geteuid() == 0 ? 0 : std::max(getgroups(0, nullptr), 0));
    getgroups(static_cast<int>(groups.size()), groups.data());
    QStringList names;
    for (const gid_t group : groups)
        names += QString::number(group);
    return listed(names);
}

Phrase capabilities(const Observer& observer)
{
    QStringList held;
    for (const QString set : {"CapInh", "CapPrm", "CapEff", "CapBnd", "CapAmb"}) {
        if (observer.status(set) != "0000000000000000")
            held += set + ' ' + observer.status(set);
    }
    return listed(held);
}

QList<Row> identityRows()
{
    const bool root = geteuid() == 0;
    const QString nobody = QString::number(kJailId);
    return {
        {Code::Id, "jail-uid", Phrase::tr("jail uid"), nobody,
         [](auto& o) { return jailId(o, "Uid", "uid_map"); }},
        {Code::Id, "jail-gid", Phrase::tr("jail gid"), nobody,
         [](auto& o) { return jailId(o, "Gid", "gid_map"); }},
        {Code::Id, "host-uid", Phrase::tr("host uid"), root ? nobody : QString::number(getuid()),
         [](auto& o) { return hostId(o, "Uid"); }},
        {Code::Id, "host-gid", Phrase::tr("host gid"), root ? nobody : QString::number(getgid()),
         [](auto& o) { return hostId(o, "Gid"); }},
        {Code::Id, "host-groups", Phrase::tr("host groups"), callerGroups(),
         [](auto& o) { return listed(o.status("Groups").split(' ', Qt::SkipEmptyParts)); }},
        {Code::Capabilities, "", Phrase::tr("capabilities"), none(), capabilities},
        {Code::Privilege, "no-new-privs", "no_new_privs", "1",
         [](auto& o) { return o.status("NoNewPrivs"); }},
        {Code::Privilege, "seccomp", "seccomp", Phrase::tr("filter"),
         [](auto& o) {
             return o.status("Seccomp") == "2" ? Phrase::tr("filter")
                                               : Phrase::tr("mode %1").arg(o.status("Seccomp"));
         }},
        {Code::Privilege, "nested-namespace", Phrase::tr("nested user namespace"), Phrase::tr("refused"),
         [](auto& o) {
             return o.evidence.inside.canNestNamespaces != 0 ? Phrase::tr("allowed") : Phrase::tr("refused");
         }},
    };
}

Phrase interfaces(const Observer& observer)
{
    // The kernel puts these unconfigured tunnel ends into every namespace once their modules are loaded.
    static const QStringList stubs{"tunl0",   "sit0",    "gre0",    "gretap0", "erspan0",
                                   "ip6tnl0", "ip6gre0", "ip_vti0", "ip6_vti0"};
    QStringList names;
    for (const QString& line : observer.lines("net/dev").mid(2))
        names += line.section(':', 0, 0).trimmed();
    names.removeIf([](const QString& name) { return stubs.contains(name); });
    return listed(names);
}

QString routes(const Observer& observer)
{
    const auto version4 = readFileAt(observer.evidence.view.procFolder(), "net/route");
    if (!version4)
        return {};
    const QStringList version6 = observer.lines("net/ipv6_route");
    const auto outward =
        std::count_if(version6.begin(), version6.end(), [](auto& line) { return !line.endsWith(" lo"); });
    // The first line is a heading, which an empty table may lack.
    return QString::number(std::max<qsizetype>(version4->count('\n') - 1, 0) + outward);
}

QList<Row> isolationRows()
{
    QList<Row> rows;
    for (const QString name : {"user", "mnt", "pid", "net", "ipc", "uts", "cgroup"}) {
        rows += {Code::Namespace, name, Phrase::tr("%1 namespace").arg(name), Phrase::tr("its own"),
                 [name](const Observer& o) -> Phrase {
                     const QString jails = o.link("ns/" + name);
                     const QString ours = readLinkAt(AT_FDCWD, qPrintable("/proc/thread-self/ns/" + name));
                     if (jails.isEmpty() || ours.isEmpty())
                         return {};
                     return jails == ours ? Phrase::tr("the host's") : Phrase::tr("its own");
                 }};
    }
    const auto innermost = [](const char* field) {
        return [field](const Observer& o) { return o.status(field).section(' ', -1); };
    };
    rows += {
        {Code::Interfaces, "", Phrase::tr("network interfaces"), "lo", interfaces},
        {Code::Routes, "", Phrase::tr("network routes"), "0", routes},
        {Code::Process, "host-name", Phrase::tr("host name"), kJailHostName,
         [](auto& o) { return QString(o.evidence.inside.hostName.data()); }},
        {Code::Process, "pid", Phrase::tr("pid in the jail"), "2", innermost("NSpid")},
        {Code::Process, "session", Phrase::tr("session leader"), "1", innermost("NSsid")},
        {Code::Process, "death-signal", Phrase::tr("on the supervisor's death"), "SIGKILL",
         [](auto& o) {
             return o.evidence.inside.parentDeathSignal == SIGKILL ? "SIGKILL" : Phrase::tr("nothing");
         }},
    };
    return rows;
}

/// Exact, unlike describe(): two sizes that differ never read the same.
QString exactly(Bytes size)
{
    return size.count == 0 ? QStringLiteral("0") : spell(size);
}

QString observedLimit(const QStringList& table, const ResourceLimit& limit)
{
    const auto* resource = std::find_if(protocol::kResources.begin(), protocol::kResources.end(),
                                        [&](auto& known) { return known.name == limit.name.toStdString(); });
    // A heading, then a line for each resource: a 26-column title, the soft limit and the hard one.
    QStringList values = table.value(resource->resource + 1).mid(26).simplified().split(' ').mid(0, 2);
    values.removeDuplicates();
    for (QString& value : values) {
        if (limit.inBytes && value != "unlimited" && !value.isEmpty())
            value = exactly(Bytes{value.toLongLong()});
    }
    return values.join(" to ");
}

Phrase coreContent(const Observer& observer)
{
    // A kernel that makes no core dumps has no such file.
    const QString filter = observer.text("coredump_filter").trimmed();
    const bool makesNone = filter.isEmpty() &&
                           faccessat(observer.evidence.view.procFolder(), "coredump_filter", F_OK, 0) != 0 &&
                           errno == ENOENT;
    return makesNone || filter == "00000000" ? none() : filter;
}

QList<Row> limitRows(const JailPlan& plan, Bytes dataRoom)
{
    const qint64 page = sysconf(_SC_PAGESIZE);
    QList<Row> rows{
        {Code::Deadline, "", Phrase::tr("deadline"), spell(plan.policy.timeout),
         [](auto& o) { return spell(Milliseconds(o.evidence.inside.deadlineMs)); }},
        {Code::ResidentMemory, "", Phrase::tr("resident memory"), exactly(plan.policy.memory),
         [](auto& o) { return exactly(Bytes{o.evidence.inside.residentBytes}); }},
        {Code::TmpSize, "", Phrase::tr("/tmp size"),
         exactly(Bytes{(plan.policy.tmpSize.count + page - 1) / page * page}),
         [](auto& o) { return exactly(o.evidence.view.tmpUsage().size); }},
    };
    for (ResourceLimit limit : plan.limits) {
        limit.value += limit.name == "data" ? dataRoom.count : 0;
        rows += {Code::ResourceLimit, limit.name, "rlimit " + limit.name,
                 limit.inBytes ? exactly(Bytes{limit.value}) : QString::number(limit.value),
                 [limit](auto& o) { return observedLimit(o.limits, limit); }};
    }
    rows += {Code::ResourceLimit, "core-content", Phrase::tr("memory in a core dump"), none(), coreContent};
    return rows;
}

QList<Row> mountRows(const JailPlan& plan)
{
    QList<Row> rows;
    const QList<DeclaredMount> declared = declaredMounts(plan);
    for (const DeclaredMount& mount : declared)
        rows += {mount.code, mount.path, Phrase::tr("mount %1").arg(mount.path), mount.state,
                 [mount](auto& o) { return o.mounts.stateOf(mount); }};
    rows += {Code::OtherMounts, "", Phrase::tr("other mounts"), none(),
             [declared](auto& o) { return listed(o.mounts.beyond(declared)); }};
    return rows;
}

QList<Phrase> descriptorRoles()
{
    return {
        "stdin", "stdout", "stderr", Phrase::tr("guest channel"), Phrase::tr("program"), Phrase::tr("guest")};
}

Phrase descriptors(const Observer& observer)
{
    const QList<Phrase> roles = descriptorRoles();
    QList<Phrase> open;
    for (const QByteArray& name : listFolderAt(observer.evidence.view.procFolder(), "fd")) {
        const int fd = name.toInt();
        const bool ours = fd < observer.evidence.descriptors.size() &&
                          observer.inode("fd/" + name) == observer.evidence.descriptors[fd];
        open += ours ? roles.value(fd) : QString(name) + " = " + observer.link("fd/" + name);
    }
    return listed(open);
}

QList<Row> inheritanceRows(const JailPlan& plan)
{
    // A variable that leaked in may hold a secret too, and this row is kept.
    QMap<QString, QString> shown;
    for (auto entry = plan.environment.begin(); entry != plan.environment.end(); ++entry)
        shown[entry.key() + '=' + *entry] = entry.key() + '=' + plan.shownValue(entry.key());
    const QStringList variables = shown.values();
    const auto environment = [shown](const Observer& o) {
        QStringList found = o.text("environ").split(QChar(0), Qt::SkipEmptyParts);
        for (QString& variable : found)
            variable = shown.value(variable, variable.section('=', 0, 0) + "=...");
        found.sort();
        return listed(found);
    };
    const auto launcher = [words = plan.launcherCommand()](const Observer& o) {
        if (!o.isRunning(o.evidence.launcher))
            return Phrase::tr("another program");
        return o.text("cmdline") == words.join(QChar(0)) + QChar(0) ? Phrase::tr("as in the command")
                                                                    : Phrase::tr("other arguments");
    };
    return {
        {Code::Inheritance, "working-folder", Phrase::tr("working folder"), "/tmp",
         [](auto& o) { return o.link("cwd"); }},
        {Code::Inheritance, "environment", Phrase::tr("environment"), listed(variables), environment},
        {Code::Inheritance, "descriptors", Phrase::tr("open descriptors"), listed(descriptorRoles()),
         descriptors},
        {Code::Launcher, "", Phrase::tr("launcher"), Phrase::tr("as in the command"), launcher},
    };
}

/// Those that hold from the interpreter's start to the program's.
QList<Row> lastingRows(const JailPlan& plan, Bytes dataRoom)
{
    return identityRows() + isolationRows() + limitRows(plan, dataRoom) + mountRows(plan);
}

QList<Check> observed(const QList<Row>& rows, const Evidence& evidence)
{
    const Observer observer(evidence);
    QList<Check> checks;
    for (const Row& row : rows) {
        const Phrase seen = row.observe(observer);
        checks +=
            {row.code, row.subject, row.name, row.declared, seen.isEmpty() ? Phrase::tr("unreadable") : seen};
    }
    return checks;
}

} // namespace

QList<Check> declaredState(const JailPlan& plan)
{
    QList<Check> checks;
    for (const Row& row : lastingRows(plan, {}) + inheritanceRows(plan))
        checks += {row.code, row.subject, row.name, row.declared};
    return checks;
}

QList<Check> readBack(const JailPlan& plan, const Evidence& evidence)
{
    return observed(lastingRows(plan, evidence.dataRoom) + inheritanceRows(plan), evidence);
}

QList<Check> readBackAgain(const JailPlan& plan, const Evidence& evidence, QList<Check> checks)
{
    const QList<Check> fresh = observed(lastingRows(plan, evidence.dataRoom), evidence);
    std::copy(fresh.begin(), fresh.end(), checks.begin());
    return checks;
}

Check changedMountsRow()
{
    return {Code::OtherMounts, "since", Phrase::tr("mounts since the read-back"), Phrase::tr("unchanged"),
            Phrase::tr("changed")};
}

} // namespace arifos
