#include "engine/jail/plan.h"

#include "engine/base/descriptor.h"
#include "engine/base/tr.h"
#include "engine/launcher/protocol.h"

#include <QStandardPaths>

#include <algorithm>
#include <fcntl.h>

namespace arifos {
namespace {

QString number(qint64 value)
{
    return QString::number(value);
}

QString descriptorPath(int fd)
{
    return "/proc/self/fd/" + number(fd);
}

QString bootScriptPath(const Language& language)
{
    return "/run/guest." + language.extensions.first();
}

QStringList wordsOf(const QList<Flag>& flags)
{
    QStringList words;
    for (const Flag& flag : flags)
        words += flag.words;
    return words;
}

QMap<QString, QString> environmentFor(const Policy& policy, const Language& language,
                                      const PackageSet& packages)
{
    // Without MALLOC_ARENA_MAX, glibc reserves 64 MiB of address space for every thread.
    QMap<QString, QString> environment{{"HOME", "/tmp"},     {"LANG", "C.UTF-8"}, {"MALLOC_ARENA_MAX", "1"},
                                       {"PATH", "/usr/bin"}, {"PWD", "/tmp"},     {"USER", "nobody"}};
    // Numerical libraries start a thread for each core as they load.
    if (!packages.paths.isEmpty() && !policy.threads)
        environment.insert({{"OMP_NUM_THREADS", "1"}, {"OPENBLAS_NUM_THREADS", "1"}});
    environment.insert(language.environment);
    environment.insert(language.startEnvironment);
    environment.insert(packages.environment);
    environment.insert(policy.env);
    return environment;
}

/// With a core_pattern that is a pipe, the kernel passes over every limit but 1. A caller whose hard limit is
/// 0 cannot have that, and can do without it for any other pattern.
qint64 coreLimit()
{
    rlimit own{};
    if (getrlimit(RLIMIT_CORE, &own) != 0 || own.rlim_max > 0)
        return 1;
    return readFileAt(AT_FDCWD, "/proc/sys/kernel/core_pattern").value_or("|").startsWith('|') ? 1 : 0;
}

/// The one on memory comes first.
QList<ResourceLimit> limitsFor(const Policy& policy, const Language& language)
{
    const bool wholeSpace = language.memoryLimit == MemoryLimitKind::AddressSpace;
    const int tasks = 2 + language.helperThreads + maxThreads(policy);
    // The stack of each helper thread is mapped as large as the main one, and is never used that far.
    const qint64 idleStacks =
        language.helperThreads * std::max<qint64>(policy.stack.count - Policy().stack.count, 0);
    return {
        {wholeSpace ? "as" : "data", policy.memory.count + idleStacks, true,
         wholeSpace ? Tr::tr("Memory: the whole address space.")
                    : Tr::tr("Memory: all private writable mappings.")},
        {"stack", policy.stack.count, true, Tr::tr("The stack of the main thread.")},
        // Above /tmp's size, so that a full /tmp is reported as such.
        {"fsize", 2 * policy.tmpSize.count, true,
         Tr::tr("The extent of a sparse file, whose index is kernel memory.")},
        {"nofile", protocol::kOpenFilesLimit, false,
         Tr::tr("Open descriptors, and so their kernel buffers.")},
        {"nproc", tasks, false, Tr::tr("Tasks in the jail: the launcher, the interpreter and any threads.")},
        {"core", coreLimit(), false, Tr::tr("No core dumps.")},
        {"memlock", 0, false, Tr::tr("No locked memory.")},
        {"msgqueue", 0, false, Tr::tr("No message queues.")},
        {"sigpending", 64, false, Tr::tr("Queued signals and timers.")},
    };
}

QList<Flag> isolationFlags()
{
    return {
        {{"--unshare-all"}, Tr::tr("Its own mount, process, network, IPC, host-name and cgroup namespaces.")},
        {{"--unshare-user"}, Tr::tr("Its own user namespace, or no jail at all.")},
        {{"--disable-userns"}, Tr::tr("No nested user namespace, which would grant capabilities.")},
        {{"--cap-drop", "ALL"}, Tr::tr("No capabilities.")},
        {{"--uid", number(kJailId)}, Tr::tr("Runs as the user nobody.")},
        {{"--gid", number(kJailId)}, Tr::tr("Runs in the group nogroup.")},
        {{"--die-with-parent"}, Tr::tr("Ends when the supervisor does.")},
        {{"--new-session"}, Tr::tr("Cut off from the caller's terminal.")},
        {{"--as-pid-1"}, Tr::tr("The launcher is pid 1: when it exits, everything inside is killed.")},
        {{"--hostname", kJailHostName}, Tr::tr("Hides the host's name.")},
    };
}

QList<Flag> fileSystemFlags(const JailPlan& plan)
{
    QList<Flag> flags;
    for (const QString& folder : systemFolders())
        flags += {{"--ro-bind", folder, folder}, Tr::tr("The host's programs and libraries, read-only.")};
    flags += {
        {{"--proc", "/proc"}, Tr::tr("A /proc that shows only the jail.")},
        {{"--dev", "/dev"}, Tr::tr("A minimal /dev.")},
        {{"--dev-bind", "/dev/full", "/dev/zero"},
         Tr::tr("A /dev/zero that cannot be mapped as shared memory.")},
        {{"--size", number(plan.policy.tmpSize.count), "--tmpfs", "/tmp"},
         Tr::tr("The only writable folder: %1, in memory.").arg(describe(plan.policy.tmpSize))},
        {{"--dir", "/run/user"}, Tr::tr("An empty folder that some libraries expect.")},
        {{"--file", number(protocol::kBootScriptFd), bootScriptPath(*plan.language)},
         Tr::tr("The guest script, which checks the program and starts it.")},
        {{"--perms", "0555", "--file", number(protocol::kLauncherFd), kLauncherPath},
         Tr::tr("The launcher, copied from this program's own memory.")},
        {{"--symlink", descriptorPath(protocol::kProgramFd), plan.language->programPath()},
         Tr::tr("The program: a sealed descriptor, never on the host's disk.")},
        {{"--tmpfs", "/dev/pts"}, Tr::tr("No pseudo-terminals.")},
    };

    QStringList readOnly{"/dev/pts"};
    for (const Mount& mount : plan.layout.mounts) {
        if (mount.kind == Mount::Kind::Mask) {
            flags += {{"--tmpfs", mount.path}, mount.purpose};
            readOnly += mount.path;
        } else {
            flags += {{"--ro-bind", mount.source, mount.path}, mount.purpose};
        }
    }
    for (const QString& link : plan.layout.links)
        flags += {{"--symlink", QString("/tmp/") + kHostFolder + link, link},
                  Tr::tr("A folder of the world's, which lies in /tmp.")};
    for (const QString& path : readOnly + QStringList{"/dev", "/proc", "/"})
        flags += {{"--remount-ro", path}, Tr::tr("Nothing can be written there.")};
    flags += {{"--chdir", "/tmp"}, Tr::tr("The working folder.")};
    return flags;
}

QList<Flag> bwrapFlags(const JailPlan& plan)
{
    const QString found = QStandardPaths::findExecutable("bwrap");
    QList<Flag> flags{{{found.isEmpty() ? "bwrap" : found}, Tr::tr("bubblewrap builds the jail.")}};
    flags += isolationFlags() + fileSystemFlags(plan);
    flags += {{"--clearenv"}, Tr::tr("None of the caller's environment.")};
    for (auto entry = plan.environment.begin(); entry != plan.environment.end(); ++entry)
        flags +=
            {{"--setenv", entry.key(), plan.shownValue(entry.key())}, Tr::tr("An environment variable.")};
    if (!plan.policy.env.isEmpty())
        flags += {{"--args", number(protocol::kArgumentsFd)},
                  Tr::tr("The values that are hidden above, out of other users' sight.")};
    return flags;
}

QList<Flag> launcherFlags(const JailPlan& plan)
{
    QList<Flag> flags{{{kLauncherPath}, Tr::tr("The launcher sets the limits and the system-call filter.")},
                      {{"--deadline-ms", number(plan.policy.timeout.count())},
                       Tr::tr("SIGKILL after %1 of wall time.").arg(describe(plan.policy.timeout))},
                      {{"--resident-bytes", number(plan.policy.memory.count)},
                       Tr::tr("SIGKILL above %1 of resident memory, swap and page tables.")
                           .arg(describe(plan.policy.memory))}};
    if (const Bytes room = plan.roomToStart(); room.count > 0) {
        flags += {{"--data-to-start", number(room.count)},
                  Tr::tr("Room for the interpreter's code range. What it does not take is gone before the "
                         "program starts.")};
    }
    for (const ResourceLimit& limit : plan.limits)
        flags += {{"--limit", limit.name + '=' + number(limit.value)}, limit.purpose};
    return flags;
}

} // namespace

Bytes JailPlan::roomToStart() const
{
    rlimit own{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_DATA, &own);
    const auto spare = own.rlim_max - std::min<rlim_t>(own.rlim_max, limits.first().value);
    return {static_cast<qint64>(std::min<rlim_t>(roomFor(language->largestCodeRange).count, spare))};
}

QStringList JailPlan::command() const
{
    return wordsOf(bwrap) + launcherCommand();
}

QByteArray JailPlan::privateArguments() const
{
    QByteArray words;
    for (auto entry = policy.env.begin(); entry != policy.env.end(); ++entry)
        words += QStringList{"--setenv", entry.key(), *entry, ""}.join(QChar::Null).toUtf8();
    return words;
}

QStringList JailPlan::startOnlyVariables() const
{
    QStringList names = language->startEnvironment.keys();
    names.removeIf([this](const QString& name) { return policy.env.contains(name); });
    return names;
}

QStringList JailPlan::launcherCommand() const
{
    return wordsOf(launcher + interpreter);
}

Expected<JailPlan> planJail(const Policy& policy, const Language& written, const JailNeeds& needs)
{
    const Language& language = written.runtime();
    if (policy.memory < language.leastMemory) {
        return failure(Phrase::tr("memory: %1 is too little for %2 to start. It needs at least %3.")
                           .arg(spell(policy.memory), language.title, spell(language.leastMemory)));
    }
    for (auto entry = policy.env.begin(); entry != policy.env.end(); ++entry) {
        if (!hashInHiddenValue(*entry).isEmpty())
            return failure(
                Phrase::tr("env: this host does not have the value of %1. Give it again.").arg(entry.key()));
    }
    return layOut(policy, language, needs).map([&](const Layout& layout) {
        JailPlan plan{policy,
                      &language,
                      &written,
                      layout,
                      environmentFor(policy, language, layout.packages),
                      limitsFor(policy, language),
                      {},
                      {},
                      {}};
        plan.bwrap = bwrapFlags(plan);
        plan.launcher = launcherFlags(plan);
        plan.interpreter = {{QStringList{"--", layout.interpreter} + language.interpreterOptions(policy)
                                 << bootScriptPath(language),
                             Tr::tr("The interpreter. It starts only after the read-back has matched.")}};
        return plan;
    });
}

} // namespace arifos
