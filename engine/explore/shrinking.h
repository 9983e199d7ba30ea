#pragma once

#include "engine/explore/value.h"

namespace arifos::explore {

/// Arguments that are lighter than these in one way each, the lightest first.
QList<Values> shrunk(const Values& arguments);

} // namespace arifos::explore
