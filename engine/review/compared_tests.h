#pragma once

#include "engine/review/review.h"

namespace arifos {

/// A project's tests, before its change and after.
struct ComparedTests {
    /// The runs that are still lacking. Nothing below is whole until there are none.
    QList<RunRequest> due = {};
    qsizetype passed = 0;
    /// They pass now, and fail on the old code.
    QList<TestResult> fixed = {};
    /// They fail now, and did not before.
    QList<TestResult> broken = {};
    QList<TestResult> stillFailing = {};
    /// Those of them that could hide a break: an error keeps them from their check, or that fails otherwise
    /// now.
    QList<TestResult> blind = {};
    /// Each with how, as its message.
    QList<std::pair<TestResult, Phrase>> weakened = {};
    /// They need what the jail or the host does not have.
    QList<TestResult> unrunnable = {};
    /// What the kernel denied the new code more often than the old.
    QList<Denial> newDenials = {};
    /// The run of the tests was cut short, and that of the old ones was not.
    bool endsWorse = false;

    [[nodiscard]] bool holds() const
    {
        return due.isEmpty() && broken.isEmpty() && newDenials.isEmpty() && !endsWorse;
    }
};

/// The review must be of a change.
ComparedTests compareTests(const Review& review);

/// Whether a runner's name for a test is that of the written one.
bool isResultOf(const TestResult& result, const WrittenTest& test);

} // namespace arifos
