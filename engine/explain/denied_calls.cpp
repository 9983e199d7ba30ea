#include "engine/explain/denied_calls.h"

#include "engine/base/text.h"
#include "engine/jail/file_calls.h"
#include "engine/jail/syscall_filter.h"

#include <array>
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/socket.h>

namespace arifos {
namespace {

using Kind = Denial::Kind;

struct Family {
    /// With a space at each end.
    const char* calls = "";
    Kind kind = Kind::Syscall;
    Phrase words;
};

auto families()
{
    return std::array{
        Family{" socket socketpair ", Kind::Network, Phrase::tr("tried to open a network socket")},
        Family{" connect bind listen accept accept4 sendto sendmsg sendmmsg recvmmsg ", Kind::Network,
               Phrase::tr("tried to connect, listen or send on a socket")},
        Family{" fork vfork clone ", Kind::Process, Phrase::tr("tried to start a process")},
        Family{" execve execveat ", Kind::Process, Phrase::tr("tried to run another program")},
        Family{" memfd_create memfd_secret ", Kind::Memory,
               Phrase::tr("tried to make a file in memory, outside the memory limit")},
        Family{" shmget shmat msgget semget mq_open ", Kind::Memory,
               Phrase::tr("tried to use shared memory or queues, outside the memory limit")},
        Family{" mmap ", Kind::Memory, Phrase::tr("tried to map shared memory, outside the memory limit")},
        Family{" mlock mlock2 mlockall vmsplice splice tee ", Kind::Memory,
               Phrase::tr("tried to pin pages in memory")},
        Family{" unshare setns ", Kind::Syscall, Phrase::tr("tried to change its namespaces")},
        Family{" mount umount2 pivot_root chroot fsopen fsmount move_mount open_tree mount_setattr ",
               Kind::Syscall, Phrase::tr("tried to change the mounts")},
        Family{" setuid setgid setreuid setregid setresuid setresgid setgroups capset ", Kind::Syscall,
               Phrase::tr("tried to change its identity or privileges")},
        Family{
            " ptrace process_vm_readv process_vm_writev pidfd_open pidfd_getfd prlimit64 sched_setaffinity "
            "setpriority ",
            Kind::Syscall, Phrase::tr("tried to reach into another process")},
    };
}

std::pair<Kind, Phrase> classify(const HeldCall& call)
{
    const auto argument = [&](size_t index) { return static_cast<quint32>(call.arguments.at(index)); };
    if (call.name == "clone" && (argument(kCloneFlagsArgument) & CLONE_THREAD) != 0)
        return {Kind::Thread, Phrase::tr("tried to start a thread")};
    if (call.name.startsWith("socket") && argument(0) == AF_UNIX)
        return {Kind::Network, Phrase::tr("tried to open a local socket")};
    if (call.name == "mmap" && (argument(3) & (MAP_GROWSDOWN | MAP_HUGETLB)) != 0)
        return {Kind::Memory,
                Phrase::tr("tried to map memory of a kind that the memory limit does not count")};
    if (call.name == "fcntl" && argument(1) == F_SETPIPE_SZ)
        return {Kind::Memory, Phrase::tr("tried to enlarge a pipe, outside the memory limit")};
    static const auto known = families();
    for (const Family& family : known) {
        if (QLatin1String(family.calls).contains(QLatin1String(' ' + call.name + ' ')))
            return {family.kind, family.words};
    }
    return {Kind::Syscall, Phrase::tr("tried a system call that is not allowed")};
}

Phrase wordsFor(FileCall::Action action)
{
    switch (action) {
    case FileCall::Action::Open:
        return Phrase::tr("tried to write to %1");
    case FileCall::Action::MakeFolder:
        return Phrase::tr("tried to make the folder %1");
    case FileCall::Action::Create:
        return Phrase::tr("tried to create %1");
    case FileCall::Action::Remove:
        return Phrase::tr("tried to remove %1");
    case FileCall::Action::Rename:
        return Phrase::tr("tried to rename a file to or from %1");
    case FileCall::Action::Change:
        break;
    }
    return Phrase::tr("tried to change %1");
}

} // namespace

Denial describeDeniedCall(const HeldCall& call, Microseconds at)
{
    const auto [kind, words] = classify(call);
    return {kind, words + QString(" (" + call.name + ')'), call.name, 1, at};
}

Denial describeDeniedWrite(const HeldCall& call, const QString& path, Microseconds at)
{
    return {Kind::Write, wordsFor(fileCallNamed(call.name)->action).arg(inertLine(path)), call.name, 1, at};
}

} // namespace arifos
