#pragma once

#include "engine/review/review.h"

namespace arifos {

/// A row for each of the program's tests, and one for a run of them that itself failed.
QList<TestResult> testRowsOf(const RunRecord& tests);
/// Those of the current tests, one for each case, and one for a second run that was denied something.
QList<TestResult> testRowsOf(const Review& review);

/// `place`, unless it lies in the lines of the request's case.
Place inProgram(const Place& place, const RunRequest& request);

} // namespace arifos
