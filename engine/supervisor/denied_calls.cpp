#include "engine/supervisor/denied_calls.h"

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

} // namespace

Denial describeDeniedCall(const HeldCall& call)
{
    const auto [kind, words] = classify(call);
    return {kind, words + QString(" (" + call.name + ')'), call.name};
}

} // namespace arifos
