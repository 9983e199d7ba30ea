#pragma once

#include "engine/jail/jail.h"
#include "engine/run/request.h"

namespace arifos {

/// Hands `request` to a jail that is ready, watches it to the end, and completes `result`.
void supervise(Jail& jail, const RunRequest& request, const StopFlag& stop, RunObserver& observer,
               Result& result);

} // namespace arifos
