#include "engine/launcher/launcher.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arifos::launcher {
namespace {

using protocol::Ending;

constexpr std::int64_t kMemoryPollMs = 4;

std::int64_t microseconds(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1'000'000LL + now.tv_nsec / 1000;
}

std::int64_t microseconds(const timeval& time)
{
    return time.tv_sec * 1'000'000LL + time.tv_usec;
}

/// What the process holds, with the swap and page tables that no resource limit counts.
std::int64_t heldBytes(int statusFile)
{
    static std::array<char, 16384> text;
    const ssize_t size = pread(statusFile, text.data(), text.size() - 1, 0);
    text[std::max<ssize_t>(size, 0)] = '\0';
    std::int64_t kibibytes = 0;
    for (const char* field : {"\nVmRSS:", "\nVmPTE:", "\nVmSwap:"}) {
        if (const char* line = std::strstr(text.data(), field))
            kibibytes += std::strtoll(line + std::strlen(field), nullptr, 10);
    }
    return kibibytes * 1024;
}

void lowerData(pid_t child, rlim_t bytes)
{
    const rlimit limit{bytes, bytes};
    prlimit(child, RLIMIT_DATA, &limit, nullptr);
    tell({.kind = protocol::Report::Kind::Lowered});
}

struct Start {
    std::int64_t wallUs = 0;
    std::int64_t cpuUs = 0;
};

/// Returns as soon as the child has ended or has to.
Ending awaitEnding(pid_t child, const Options& options, std::optional<Start>& start)
{
    std::array<char, 32> path{};
    std::snprintf(path.data(), path.size(), "/proc/%d/status", child);
    const int statusFile = open(path.data(), O_RDONLY | O_CLOEXEC);
    const auto process = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
    clockid_t cpuClock{};
    if (statusFile < 0 || process < 0 || clock_getcpuclockid(child, &cpuClock) != 0)
        fail("watch the interpreter");

    std::int64_t waitMs = -1;
    while (true) {
        std::array<pollfd, 2> watched{{{process, POLLIN, 0}, {protocol::kControlFd, POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), static_cast<int>(waitMs)) < 0 && errno != EINTR)
            fail("wait");
        if (watched[0].revents != 0)
            return Ending::ByItself;
        if (watched[1].revents != 0) {
            // A supervisor that has died looks like one that says Kill.
            using Kind = protocol::Order::Kind;
            protocol::Order order;
            if (recv(protocol::kControlFd, &order, sizeof order, 0) != sizeof order ||
                order.kind == Kind::Kill || start)
                return Ending::Ordered;
            if (order.kind == Kind::StartClock) {
                start = Start{microseconds(CLOCK_MONOTONIC), microseconds(cpuClock)};
                tell({.kind = protocol::Report::Kind::ClockRuns});
            } else {
                lowerData(child, order.bytes);
            }
        }
        if (!start)
            continue;
        const std::int64_t leftUs = start->wallUs + options.deadlineMs * 1000 - microseconds(CLOCK_MONOTONIC);
        if (leftUs <= 0)
            return Ending::Deadline;
        if (heldBytes(statusFile) > options.residentBytes)
            return Ending::Memory;
        waitMs = std::min(kMemoryPollMs, (leftUs + 999) / 1000);
    }
}

} // namespace

protocol::Report watch(pid_t child, const Options& options)
{
    protocol::Report report;
    report.kind = protocol::Report::Kind::Ended;
    std::optional<Start> start;
    report.ending = awaitEnding(child, options, start);
    const std::int64_t endUs = microseconds(CLOCK_MONOTONIC);
    kill(child, SIGKILL);

    rusage usage{};
    if (wait4(child, &report.waitStatus, 0, &usage) != child)
        fail("reap the interpreter");
    // It may have got to its own end just before the kill.
    if (!WIFSIGNALED(report.waitStatus) || WTERMSIG(report.waitStatus) != SIGKILL)
        report.ending = Ending::ByItself;
    report.peakKiB = usage.ru_maxrss;
    if (start) {
        report.wallUs = endUs - start->wallUs;
        const std::int64_t cpuUs = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        report.cpuUs = std::max<std::int64_t>(cpuUs - start->cpuUs, 0);
    }
    return report;
}

} // namespace arifos::launcher
