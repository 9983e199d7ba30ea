#pragma once

#include "engine/supervisor/executor.h"

namespace arifos {

/// What ties a run to its caller, who keeps all of it alive until the run has ended.
struct RunLinks {
    StopEvent stop = {};
    RunObserver* observer = nullptr;
    /// The program's stdin is its case's input, then whatever this descriptor gives.
    int inputFd = -1;
};

/// Exactly one record, whatever goes wrong. Blocks.
RunRecord runOne(Execution& execution, const RunRequest& request, const RunLinks& links);

/// Why `execution` failed with `error`, and what to do about it.
HostProblem problemOf(const Execution& execution, const Error& error);

} // namespace arifos
