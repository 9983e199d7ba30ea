#pragma once

#include "engine/jail/jail.h"
#include "engine/run/request.h"

#include <memory>

namespace arifos {

/// Runs programs one after another, each in a new jail. It blocks, and belongs to one thread.
class Executor {
public:
    /// Exactly one result, whatever goes wrong.
    Result execute(const RunRequest& request, const StopFlag& stop, RunObserver& observer);
    Result execute(const RunRequest& request, const StopFlag& stop);

    /// Builds and verifies the jail for the next program now. It is thrown away if that one's policy differs.
    std::optional<HostProblem> prepare(const Policy& policy, const Language& language, const StopFlag& stop,
                                       Timing timing = Timing::Ahead);

private:
    std::unique_ptr<Jail> m_next;
    /// The kernel takes a while to dismantle a jail, and no result waits for that.
    std::unique_ptr<Jail> m_spent;
};

} // namespace arifos
