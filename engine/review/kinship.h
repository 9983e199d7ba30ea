#pragma once

#include "engine/review/review.h"

namespace arifos {

/// A guess whether `text` is another answer to what the review is about: it defines or uses one of the same
/// functions, or is much the same in its words.
bool isAnotherRoundOf(const Review& review, const QString& text, const Language& language);

} // namespace arifos
