#pragma once

#include "engine/review/review.h"

namespace arifos {

/// The examples that show the product in a minute.
enum class TourStop { WeakTests, IgnoredFailure, Change };

inline constexpr std::array kTour{TourStop::WeakTests, TourStop::IgnoredFailure, TourStop::Change};

QString titleOf(TourStop stop);
/// Under the policy that it needs. Nothing of it has run.
Review reviewOf(TourStop stop);

} // namespace arifos
