#pragma once

#include "engine/supervisor/input.h"
#include "engine/supervisor/observer.h"

namespace arifos {

/// Hands the request in `record` to a jail that is ready, watches it to the end, and completes `record`.
void supervise(Jail& jail, RunRecord& record, const StopEvent& stop, RunObserver& observer, Input& input);

} // namespace arifos
