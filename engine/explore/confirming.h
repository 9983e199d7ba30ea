#pragma once

#include "engine/explore/subject.h"
#include "engine/review/exploration.h"

namespace arifos::explore {

/// What two results have to share to have one cause. Empty for one that is no failure.
QString causeOf(const Result& result);
/// False when either says nothing.
bool differ(const Result& one, const Result& other);

// Each makes the call in fresh jails, and gives nothing if it then does not do it again.

std::optional<Discovery> confirmFailure(const Subject& subject, const Attempt& attempt, bool isLikeExamples);
std::optional<Discovery> confirmUnsteady(const Subject& subject, const Attempt& attempt);
/// A difference counts only where each of the two is steady in itself.
std::optional<Discovery> confirmDifference(const Subject& subject, const Attempt& attempt,
                                           const Subject& other, const Attempt& otherAttempt);

} // namespace arifos::explore
