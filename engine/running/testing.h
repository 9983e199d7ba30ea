#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/review.h"

namespace arifos {

/// Runs the program's own tests and the review's cases, and traces the cases. Blocks. `keep` gets each record
/// that belongs into the history, on another thread.
void runTestsAndCases(JailPool& pool, Review& review, const StopEvent& stop,
                      const std::function<void(const RunRecord&)>& keep);

/// All that a decision rests on: the tests, the cases and, without any case, a plain run on `inputFd`.
void runForDecision(JailPool& pool, Review& review, int inputFd, const StopEvent& stop,
                    const std::function<void(const RunRecord&)>& keep);

/// A row for each of the program's tests, and one for a run of them that itself failed.
QList<TestResult> testRowsOf(const RunRecord& tests);
/// Those of the current tests, one for each case, and one for a second run that was denied something.
QList<TestResult> testRowsOf(const Review& review);

/// What `test --json` prints.
QJsonObject testsJson(const Review& review);

/// A current second run that belongs in the history. Null without one.
SharedRecord deniedWhenWatched(const Review& review);
/// A second run is not recorded, unless the kernel denied it something that the first never tried.
bool belongsInHistory(const RunRecord& judged, const RunRecord& traced);

} // namespace arifos
