#pragma once

#include "engine/supervisor/input.h"
#include "engine/supervisor/observer.h"
#include "engine/supervisor/verdict.h"

namespace arifos {

/// Hands the request in `record` to a jail that is ready, watches it to the end, and notes in `record` what
/// it saw.
Expected<Ending> supervise(Jail& jail, RunRecord& record, const StopEvent& stop, RunObserver& observer,
                           RunLog& log, Input& input);

} // namespace arifos
