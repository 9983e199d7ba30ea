#pragma once

#include "app/cli/program_file.h"
#include "engine/review/assessment.h"

namespace arifos::cli {

struct Reviewed {
    ProgramFile program;
    Review review;
    Assessment assessment;
};

struct ReviewSettings {
    Scope scope = Scope::Everything;
    /// What the program's own run reads; -1 for nothing.
    int inputFd = -1;
    std::optional<Milliseconds> budget = {};
};

/// Loads the verb's program and cases, runs and records all that is due, and assesses it. A signal to stop
/// ends the runs.
Expected<Reviewed> reviewProgram(const Arguments& arguments, const ReviewSettings& settings,
                                 Terminal& terminal);

/// --budget, or else enough for a run, the tests, their second runs and the mutants to take all their time.
Expected<Milliseconds> budgetOfReview(const Arguments& arguments);
/// 0 for green, 1 for red and 2 for amber.
int statusOf(Colour colour);

/// Writes --sarif and --junit, where they are given.
Expected<void> saveForCi(const Reviewed& reviewed, const Arguments& arguments);

} // namespace arifos::cli
