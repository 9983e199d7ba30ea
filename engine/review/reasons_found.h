#pragma once

#include "engine/review/compared_tests.h"
#include "engine/review/due_runs.h"
#include "engine/review/reason.h"
#include "engine/review/trace_summary.h"

// The parts of assess(). A new kind of evidence adds its reasons to one of them.

namespace arifos {

/// Of each kind, so many reasons are listed. The last of them says how many more there are.
inline constexpr qsizetype kMaxReasonsOfAKind = 50;

/// A review, with what every part would otherwise work out again.
struct Observed {
    const Review& review;
    /// Review::currentRecords().
    const QList<SharedRecord>& records;
    const QList<DueRun>& due;
    const Tally& cases;
    const TraceSummary& traces;
    /// Only of a change.
    const std::optional<ComparedTests>& compared;
};

/// What was seen to be wrong.
QList<Reason> findFailures(const Observed& observed);
/// What was seen to be untried or unchecked.
QList<Reason> findDoubts(const Observed& observed);
/// What stand-ins have shown, and what rests on them.
QList<Reason> findInRehearsal(const Observed& observed);
/// What a change does to its project's tests, and what its text shows.
QList<Reason> findInChange(const Observed& observed);
/// What was not seen.
QList<Reason> findUnknowns(const Observed& observed);

} // namespace arifos
