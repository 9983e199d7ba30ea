#pragma once

#include "engine/jail/jail.h"
#include "engine/supervisor/observer.h"

#include <memory>

namespace arifos {

/// What ties a run to its caller, who keeps all of it alive until the run has ended.
struct RunLinks {
    StopEvent stop = {};
    RunObserver* observer = nullptr;
    /// The program's stdin is its case's input, then whatever this descriptor gives.
    int inputFd = -1;
};

/// One run in a jail of its own. It blocks, and belongs to one thread. The jail goes with it.
class Execution {
public:
    /// Builds and verifies the jail before there is a program.
    std::optional<HostProblem> prepare(const Policy& policy, const Language& language, const StopEvent& stop,
                                       Timing timing = Timing::Ahead, InputKind inputKind = InputKind::File);
    /// Exactly one record, whatever goes wrong. A prepared jail is used only if it is this request's.
    RunRecord run(const RunRequest& request, const RunLinks& links);

private:
    void runInJail(RunRecord& record, const RunLinks& links);

    std::unique_ptr<Jail> m_jail;
};

} // namespace arifos
