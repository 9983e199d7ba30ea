#pragma once

#include "engine/explore/value.h"
#include "engine/model/case.h"
#include "engine/model/program.h"

namespace arifos::explore {

/// A function to call or, without a callee, the program's input.
struct Target {
    QString callee;
    /// Its counterpart in the other program. Nothing without one.
    std::optional<QString> otherCallee = {};
    /// Arguments that it is known to take.
    QList<Values> examples = {};
    /// Without any: those that it might take, the likeliest first.
    QList<Values> guesses = {};
};

struct Targets {
    /// The input comes first, where the program reads it.
    QList<Target> all;
    Values constants;
};

/// Examples come from both programs and from the cases.
Targets targetsOf(const Program& program, const std::optional<Program>& other, QList<Case> cases);

} // namespace arifos::explore
