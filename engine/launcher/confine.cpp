#include "engine/launcher/launcher.h"

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace arifos::launcher {
namespace {

// Newer than some of the kernel headers that this builds against.
constexpr std::uint64_t kLandlockRefer = 1U << 13U;
constexpr std::uint64_t kLandlockTruncate = 1U << 14U;
constexpr unsigned kWaitKillableOnceReceived = 1U << 5U;

void allowBelow(int ruleset, const char* path, std::uint64_t access)
{
    const int folder = open(path, O_PATH | O_CLOEXEC);
    const landlock_path_beneath_attr rule{access, folder};
    if (folder < 0 || syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
        fail("add a Landlock rule");
    close(folder);
}

/// A second lock on writes, behind the read-only mounts. Returns the ABI in force, or 0 without Landlock.
int restrictWrites()
{
    const auto abi =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
    // The first version forbids moving a file between two folders of /tmp.
    if (abi < 2)
        return 0;
    const std::uint64_t changeFile = LANDLOCK_ACCESS_FS_WRITE_FILE | (abi >= 3 ? kLandlockTruncate : 0);
    const std::uint64_t changeTree = changeFile | kLandlockRefer | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                     LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                     LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                     LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                                     LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;
    const auto ruleset =
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &changeTree, sizeof changeTree, 0));
    if (ruleset < 0)
        fail("create a Landlock ruleset");
    allowBelow(ruleset, "/tmp", changeTree);
    allowBelow(ruleset, "/dev", changeFile);
    if (syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        fail("apply Landlock");
    close(ruleset);
    return abi;
}

void applyLimits(const Options& options)
{
    for (size_t i = 0; i < options.limits.size(); ++i) {
        if (!options.limits[i])
            continue;
        const int resource = protocol::kResources[i].resource;
        const rlim_t value = *options.limits[i] + (resource == RLIMIT_DATA ? options.dataToStart : 0);
        const rlimit limit{value, value};
        if (setrlimit(resource, &limit) != 0)
            fail("set a resource limit", protocol::Failure::Limit);
    }
    // A huge page stays whole in memory while any part of it is mapped, and only that part is counted.
    if (prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0 && errno != EINVAL)
        fail("turn off huge pages");
}

/// Returns the descriptor on which the kernel asks about every call that the filter does not settle.
int installFilter(const sock_fprog& program)
{
    const unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER;
    long listener =
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | kWaitKillableOnceReceived, &program);
    if (listener < 0 && errno == EINVAL)
        listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
    if (listener < 0)
        fail("install the seccomp filter",
             errno == EBUSY ? protocol::Failure::SeccompTaken : protocol::Failure::Seccomp);
    return static_cast<int>(listener);
}

void handOver(const protocol::Report& report, int listener)
{
    protocol::Packet packet;
    packet.report = report;
    cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof listener);
    std::memcpy(CMSG_DATA(rights), &listener, sizeof listener);
    if (sendmsg(protocol::kHandOverFd, &packet.header, MSG_NOSIGNAL) < 0)
        fail("hand the listener over");
}

} // namespace

void confineAndExecute(const Options& options, const sock_fprog& filter)
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    if (dup3(protocol::kControlFd, protocol::kHandOverFd, O_CLOEXEC) < 0)
        fail("move its descriptor", protocol::Failure::Descriptors);
    close(protocol::kControlFd);

    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        fail("give up new privileges");
    protocol::Report report;
    report.kind = protocol::Report::Kind::Confined;
    report.landlockAbi = restrictWrites();
    applyLimits(options);

    const int listener = installFilter(filter);
    handOver(report, listener);
    close(listener);
    close(protocol::kHandOverFd);

    execve(options.command[0], options.command, environ);
    fail("start the interpreter");
}

} // namespace arifos::launcher
