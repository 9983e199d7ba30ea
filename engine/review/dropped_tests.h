#pragma once

#include "engine/review/reason.h"

// What came of the tests that an earlier round had, and the round in view has dropped.

namespace arifos {

/// Those that have run on the program as it now is, each named with its round.
QList<TestResult> rowsOfDroppedTests(const Review& review);

/// One reason that names each of them, and another for each that fails.
QList<Reason> findDroppedTests(const Review& review);

} // namespace arifos
