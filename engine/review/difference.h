#pragma once

#include "engine/model/record.h"

namespace arifos {

/// How a second run differed from the judged one.
struct Difference {
    /// With its cause, as far as the text shows one.
    Phrase sentence;
    /// It lies only in what the clock or the system's randomness gives.
    bool isHarmless = false;
    /// Where the program reads that.
    Place cause = {};
};

std::optional<Difference> differenceOf(const RunRecord& judged, const RunRecord& traced);

} // namespace arifos
