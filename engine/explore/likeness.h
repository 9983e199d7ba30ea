#pragma once

#include "engine/explore/value.h"

// A function's examples are all that shows what it is meant to be given.

namespace arifos::explore {

/// Whether a failure with `error` on `arguments` speaks against the function. Numbers and lengths have to lie
/// between those of the examples, and text has to be made of their characters. A list may also be empty.
bool isLike(const Values& arguments, const QString& error, const QList<Values>& examples);

/// Whether it has a number so far beyond those of the examples that the call may well take long.
bool isOutsize(const Values& arguments, const QList<Values>& examples);

} // namespace arifos::explore
