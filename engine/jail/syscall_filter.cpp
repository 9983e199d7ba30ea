#include "engine/jail/syscall_filter.h"

#include "engine/base/descriptor.h"
#include "engine/launcher/protocol.h"

#include <QMap>

#include <asm/ioctls.h>
#include <asm/termbits.h>
#include <cerrno>
#include <fcntl.h>
#include <functional>
#include <linux/fs.h>
#include <memory>
#include <mutex>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>
#include <vector>

namespace arifos {
namespace {

using Conditions = std::vector<scmp_arg_cmp>;

struct Rule {
    /// Names, separated by spaces. One that this architecture lacks is passed over.
    const char* calls;
    std::uint32_t action = SCMP_ACT_ALLOW;
    Conditions conditions = {};
};

constexpr const char* kHarmlessCalls =
    // Descriptors that are already open
    "read readv pread64 preadv preadv2 pwrite64 pwritev pwritev2 lseek close close_range dup "
    "dup2 "
    "dup3 pipe pipe2 fsync fdatasync ftruncate fallocate fadvise64 flock getdents getdents64 "
    "recvfrom recvmsg getsockname getpeername getsockopt shutdown "
    // Looking at files
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat "
    "getcwd chdir fchdir umask "
    // Memory
    "brk munmap mremap mprotect madvise msync mincore membarrier "
    // Waiting
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "eventfd eventfd2 futex nanosleep clock_nanosleep pause sched_yield wait4 waitid restart_syscall "
    // Time
    "time times gettimeofday clock_gettime clock_getres alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime "
    // Signals. Only the launcher is in reach, and the kernel shields pid 1.
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigreturn "
    "sigaltstack "
    "kill tkill tgkill "
    // ncurses sets these to what they already are, and the jail has no other id to take.
    "setfsuid setfsgid "
    // The process itself
    "exit exit_group getpid getppid gettid getuid geteuid getresuid getgid getegid getresgid getgroups "
    "getpgrp "
    "getpgid getsid setpgid setsid capget getrlimit getrusage getpriority getcpu uname sysinfo "
    "getrandom "
    "sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min "
    "arch_prctl set_tid_address set_robust_list rseq riscv_flush_icache riscv_hwprobe";

constexpr quint64 kNewNamespaces =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
// A thread with a descriptor table of its own would multiply the limit on descriptors.
constexpr quint64 kPlainThread = CLONE_THREAD | CLONE_FILES | CLONE_FS;

scmp_arg_cmp equals(unsigned argument, quint64 value)
{
    // The kernel takes these arguments as 32 bits, and libraries leave anything in the upper half.
    return {argument, SCMP_CMP_MASKED_EQ, 0xFFFFFFFFU, value & 0xFFFFFFFFU};
}

scmp_arg_cmp bits(unsigned argument, quint64 mask, quint64 value)
{
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

std::uint32_t refuse(int error)
{
    return SCMP_ACT_ERRNO(static_cast<std::uint32_t>(error));
}

void addEach(std::vector<Rule>& rules, const char* call, unsigned argument, std::uint32_t action,
             std::initializer_list<quint64> values)
{
    for (const quint64 value : values)
        rules.push_back({call, action, {equals(argument, value)}});
}

std::vector<Rule> allowances(bool threads)
{
    constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
    constexpr quint64 kUncounted = MAP_GROWSDOWN | MAP_HUGETLB;
    constexpr quint64 kSocketType = 0xF;
    constexpr quint64 kNameMapping = 0x53564D41; // PR_SET_VMA
    std::vector<Rule> rules{
        {kHarmlessCalls},
        // A write to stderr waits until stdout has been read, which keeps the two in order.
        {"write writev", allow, {{0, SCMP_CMP_NE, STDERR_FILENO, 0}}},
        // Memory that is both shared and anonymous outlives its mapping, and no limit counts it.
        {"mmap", allow, {bits(3, kUncounted | MAP_SHARED, 0)}},
        {"mmap", allow, {bits(3, kUncounted | MAP_ANONYMOUS, 0)}},
        // Unlike open(), opendir() does not try again when a signal interrupts the wait for the supervisor.
        {"openat", allow, {bits(2, O_DIRECTORY | O_ACCMODE | O_CREAT | O_TRUNC, O_DIRECTORY)}},
        // asyncio wakes itself through a socket pair.
        {"socketpair", allow, {equals(0, AF_UNIX), bits(1, kSocketType, SOCK_STREAM)}},
        {"sendto", allow, {{4, SCMP_CMP_EQ, 0, 0}}},
        {"sendmsg", allow, {equals(0, protocol::kHandOverFd)}},
        // Aimed at pid 1, these could starve the launcher.
        {"sched_setaffinity", allow, {equals(0, 0)}},
        {"prlimit64", allow, {equals(0, 0), equals(1, RLIMIT_CORE), {2, SCMP_CMP_EQ, 0, 0}}},
        {"setpriority", allow, {equals(0, PRIO_PROCESS), equals(1, 0)}},
    };
    for (quint64 resource = 0; resource < RLIM_NLIMITS; ++resource) {
        if (resource != RLIMIT_CORE) {
            rules.push_back({"prlimit64", allow, {equals(0, 0), equals(1, resource)}});
            rules.push_back({"setrlimit", allow, {equals(0, resource)}});
        }
    }
    addEach(
        rules, "fcntl", 1, allow,
        {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_GETPIPE_SZ, F_GET_SEALS});
    addEach(rules, "ioctl", 1, allow, {FIOCLEX, FIONCLEX, FIONBIO, FIONREAD});
    addEach(rules, "prctl", 0, allow,
            {PR_GET_NAME, PR_SET_NAME, PR_GET_DUMPABLE, PR_GET_SECCOMP, PR_GET_NO_NEW_PRIVS, PR_CAPBSET_READ,
             kNameMapping});
    if (threads)
        rules.push_back(
            {"clone", allow, {bits(kCloneFlagsArgument, kPlainThread | kNewNamespaces, kPlainThread)}});
    return rules;
}

/// Calls that libraries try on their own and can do without. Refusing them is no violation.
std::vector<Rule> quietRefusals()
{
    std::vector<Rule> rules{
        {"clone3 openat2 fchmodat2 io_uring_setup pkey_alloc pidfd_open mbind get_mempolicy "
         "set_mempolicy",
         refuse(ENOSYS)},
        // Libraries then copy by read and write. sendfile could pin deleted files in a pipe.
        {"sendfile", refuse(EINVAL)},
        {"copy_file_range", refuse(EXDEV)},
        {"ioctl", refuse(EXDEV), {equals(1, FICLONE)}},
        {"getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr "
         "removexattr "
         "lremovexattr fremovexattr",
         refuse(ENOTSUP)},
        {"setsockopt", refuse(ENOPROTOOPT)},
        // A program that sets this to 0 wants no core dump, and it is the 1 that sees to that.
        {"setrlimit", refuse(0), {equals(0, RLIMIT_CORE)}},
        {"prlimit64", refuse(0), {equals(0, 0), equals(1, RLIMIT_CORE), {2, SCMP_CMP_NE, 0, 0}}},
        // How glibc looks for nscd.
        {"socket",
         refuse(EACCES),
         {equals(0, AF_UNIX), equals(1, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK)}},
    };
    // No descriptor in the jail is a terminal.
    addEach(rules, "ioctl", 1, refuse(ENOTTY), {TCGETS, TCSETS, TCSETSW, TCSETSF, TIOCGWINSZ, TIOCGPGRP});
#ifdef TCGETS2
    addEach(rules, "ioctl", 1, refuse(ENOTTY), {TCGETS2, TCSETS2, TCSETSW2, TCSETSF2});
#endif
    // Record locks are kernel memory without a limit. A lone process always gets its lock, so none is taken.
    addEach(rules, "fcntl", 1, refuse(0), {F_SETLK, F_SETLKW});
    return rules;
}

Expected<QByteArray> compile(bool threads)
{
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_NOTIFY),
                                                                   seccomp_release);
    if (!filter || seccomp_attr_set(filter.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) != 0)
        return failure("cannot install the seccomp filter: no user notification", ErrorCode::NoSeccomp);

    seccomp_syscall_priority(filter.get(), SCMP_SYS(write), 255);
    for (const auto& rules : {allowances(threads), quietRefusals()}) {
        for (const Rule& rule : rules) {
            for (const QByteArray& name : QByteArray(rule.calls).split(' ')) {
                const int call = seccomp_syscall_resolve_name(name.constData());
                if (call >= 0 && seccomp_rule_add_array(filter.get(), rule.action, call,
                                                        rule.conditions.size(), rule.conditions.data()) != 0)
                    return failure("libseccomp refused the rule for " + QString(name));
            }
        }
    }

    return makeMemoryFile("filter").and_then([&](const Descriptor& file) -> Expected<QByteArray> {
        if (seccomp_export_bpf(filter.get(), file.get()) != 0)
            return systemFailure("seccomp_export_bpf");
        lseek(file.get(), 0, SEEK_SET);
        return readAll(file);
    });
}

} // namespace

Expected<QByteArray> compileFilter(bool threads)
{
    static std::mutex mutex;
    static QMap<bool, QByteArray> compiled;
    const std::scoped_lock lock(mutex);
    if (compiled.contains(threads))
        return compiled[threads];
    return compile(threads).map([&](const QByteArray& program) { return compiled[threads] = program; });
}

QList<FilterRule> filterRules(bool threads)
{
    QList<FilterRule> all;
    for (const auto& rules : {allowances(threads), quietRefusals()}) {
        for (const Rule& rule : rules)
            all += {rule.calls, rule.action == SCMP_ACT_ALLOW, !rule.conditions.empty()};
    }
    return all;
}

bool startsThread(quint64 cloneFlags)
{
    return (cloneFlags & (kPlainThread | kNewNamespaces)) == kPlainThread;
}

} // namespace arifos
