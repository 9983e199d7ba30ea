#pragma once

#include "engine/review/reason.h"

// What the compiler says of a program's types.

namespace arifos {

/// The check that the review still lacks, if any.
std::optional<RunRequest> dueTypeCheck(const Review& review);
/// Of a change, only what it brings.
QList<Reason> findTypeErrors(const Review& review);

} // namespace arifos
