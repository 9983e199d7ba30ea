#pragma once

#include "engine/explore/functions.h"
#include "engine/explore/value.h"

namespace arifos::explore {

/// The arguments that `text` shows for `function`, in code or in comments: as a call or, beside the function
/// itself, as "n = 3", "Input: 3" or "3 -> 6".
QList<Values> examplesOf(const Function& function, const QString& text);

/// The numbers and the short strings in `text`.
Values constantsIn(const QString& text);

} // namespace arifos::explore
