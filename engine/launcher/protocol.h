#pragma once

// What the supervisor and the launcher agree on. No Qt here: the launcher is a static program.

#include <array>
#include <cstdint>
#include <string_view>
#include <sys/resource.h>
#include <sys/socket.h>

namespace arifos::protocol {

// Descriptors that reach the interpreter, after stdin, stdout and stderr.
inline constexpr int kGuestChannelFd = 3;
inline constexpr int kProgramFd = 4;
inline constexpr int kGuestPartsFd = 5;
// Descriptors that stop at the launcher, or at bwrap.
inline constexpr int kControlFd = 6;
/// bwrap copies it into the jail. AppArmor's profile for bwrap lets nothing be executed from a descriptor.
inline constexpr int kLauncherFd = 7;
inline constexpr int kBootScriptFd = 8;
/// Only for a policy with variables.
inline constexpr int kArgumentsFd = 9;
inline constexpr int kDescriptorCount = 10;

inline constexpr int kOpenFilesLimit = 64;
/// The one descriptor on which the filter allows sendmsg. The program can never hold it.
inline constexpr int kHandOverFd = 100;
static_assert(kHandOverFd >= kOpenFilesLimit);

struct NamedResource {
    std::string_view name;
    int resource;
};

/// The names that --limit takes.
inline constexpr std::array kResources{
    NamedResource{"as", RLIMIT_AS},
    NamedResource{"data", RLIMIT_DATA},
    NamedResource{"stack", RLIMIT_STACK},
    NamedResource{"fsize", RLIMIT_FSIZE},
    NamedResource{"nofile", RLIMIT_NOFILE},
    NamedResource{"nproc", RLIMIT_NPROC},
    NamedResource{"core", RLIMIT_CORE},
    NamedResource{"memlock", RLIMIT_MEMLOCK},
    NamedResource{"msgqueue", RLIMIT_MSGQUEUE},
    NamedResource{"sigpending", RLIMIT_SIGPENDING},
};

/// From the supervisor. Its first packet is the filter program instead.
struct Order {
    enum class Kind : std::int64_t {
        Kill,
        StartClock,
        /// Before the clock starts: lower the limit "data" to `bytes`.
        LowerData,
    };
    Kind kind = Kind::Kill;
    std::int64_t bytes = 0;
};

/// The exit status of a process of ours that gives up before the interpreter is started.
enum class Failure { Other = 1, Descriptors = 101, Seccomp, Nobody, Limit, SeccompTaken };

enum class Ending : std::int32_t { ByItself, Deadline, Memory, Ordered };

/// To the supervisor.
struct Report {
    enum class Kind : std::int32_t {
        /// From pid 1: what the kernel tells only to a process inside.
        Inside,
        /// From the confined child. Carries the filter's notification descriptor.
        Confined,
        /// From pid 1: it has dealt with LowerData. The read-back shows with what result.
        Lowered,
        /// From pid 1: it has dealt with StartClock.
        ClockRuns,
        /// From pid 1: the interpreter is gone.
        Ended,
    };
    Kind kind{};

    // Inside
    std::int32_t parentDeathSignal = 0;
    std::int32_t canNestNamespaces = 0;
    std::array<char, 68> hostName{};
    std::int64_t deadlineMs = 0;
    std::int64_t residentBytes = 0;

    // Confined
    std::int32_t landlockAbi = 0;

    // Ended. Times count from StartClock.
    Ending ending{};
    std::int32_t waitStatus = 0;
    std::int64_t wallUs = 0;
    std::int64_t cpuUs = 0;
    std::int64_t peakKiB = 0;
};

/// A Report as sendmsg() and recvmsg() want it, with room for one descriptor. It points into itself.
struct Packet {
    Report report;
    iovec body{&report, sizeof report};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> rights{};
    msghdr header{};

    Packet()
    {
        header.msg_iov = &body;
        header.msg_iovlen = 1;
        header.msg_control = rights.data();
        header.msg_controllen = rights.size();
    }
    Packet(const Packet&) = delete;
    Packet& operator=(const Packet&) = delete;
};

} // namespace arifos::protocol
