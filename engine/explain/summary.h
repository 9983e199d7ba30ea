#pragma once

#include "engine/explain/claims.h"
#include "engine/supervisor/verdict.h"

namespace arifos {

/// Gives a record that has its verdict the summary, and what the guest claims. Where a failure shows the
/// signs of a limit, it takes that limit's name. A verdict of ok is neither given nor taken away.
void summarize(RunRecord& record, const Ending& ending, const Claims& claims);

/// Makes `record` a jail_failure.
void failWith(RunRecord& record, const HostProblem& problem);

} // namespace arifos
