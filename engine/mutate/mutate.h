#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/mutation.h"

namespace arifos {

/// Changes the program in small ways, sees which of them its tests and cases miss, and proves those that it
/// can. Blocks.
Mutation tryMutants(JailPool& pool, const MutationRequest& request, const StopEvent& stop);

} // namespace arifos
