#pragma once

#include "engine/model/mutant.h"

namespace arifos::mutate {

/// For each piece of a change that no mutant speaks for, the mutant that undoes it: a guard or other code
/// that went, and a value or a condition that is new. `mutated` are the lines that have a mutant.
QList<Mutant> undoingsOf(const Program& change, const std::set<Place>& mutated);

} // namespace arifos::mutate
