#pragma once

#include "engine/explore/functions.h"
#include "engine/explore/value.h"

namespace arifos::explore {

/// Arguments for a function without examples, the likeliest first. They go by annotations and defaults, and
/// else by how each parameter is used and named.
QList<Values> guessesFor(const Function& function);

} // namespace arifos::explore
