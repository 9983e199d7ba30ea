#pragma once

#include "engine/history/entry.h"
#include "engine/tuning/tuning.h"

namespace arifos {

/// A whole run of the history, to be made again for the purpose that it had. It is named after its program.
/// Fails with the reason why it cannot be.
Expected<Trial> trialIn(const Entry& run);

} // namespace arifos
