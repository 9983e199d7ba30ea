#pragma once

#include "engine/model/request.h"

namespace arifos {

/// What jails may take of the host, or what it has for them.
struct Room {
    qint64 bytes = 0;
    /// Processes and threads.
    qint64 tasks = 0;

    Room& operator+=(const Room& more)
    {
        bytes += more.bytes;
        tasks += more.tasks;
        return *this;
    }
    [[nodiscard]] bool holds(const Room& needed) const
    {
        return needed.bytes <= bytes && needed.tasks <= tasks;
    }
};

/// The most that a run can take, with all that supervises it.
Room roomFor(const RunRequest& request);
/// Half of the machine's memory and of the user's limit on tasks, or of what this process's cgroups allow.
Room roomOnThisHost();

} // namespace arifos
