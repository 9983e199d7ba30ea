#pragma once

#include "engine/launcher/protocol.h"

#include <array>
#include <cstdint>
#include <linux/filter.h>
#include <optional>
#include <sys/types.h>

namespace arifos::launcher {

struct Options {
    std::int64_t deadlineMs = 0;
    std::int64_t residentBytes = 0;
    /// Added to the limit "data" until the supervisor has it lowered.
    std::int64_t dataToStart = 0;
    /// In the order of protocol::kResources.
    std::array<std::optional<rlim_t>, protocol::kResources.size()> limits{};
    char** command = nullptr;
};

/// Prints `step` with the current errno, and exits.
[[noreturn]] void fail(const char* step, protocol::Failure failure = protocol::Failure::Other);

/// Exits when the supervisor is gone.
void tell(const protocol::Report& report);

/// In the child: takes on every restriction, then asks for the execve that only the supervisor can grant.
[[noreturn]] void confineAndExecute(const Options& options, const sock_fprog& filter);

/// In pid 1: holds `child` to its deadline and its memory, and reaps it.
protocol::Report watch(pid_t child, const Options& options);

} // namespace arifos::launcher
