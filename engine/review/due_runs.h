#pragma once

#include "engine/review/review.h"

namespace arifos {

/// What a run is for, the cheapest first. The last three are searches.
enum class Purpose { Run, Tests, Case, Trace, Types, Explore, Mutate, Rehearse };

/// One piece of work for a review.
struct DueRun {
    Purpose purpose = Purpose::Run;
    RunRequest request;
    /// For Trace: the run that it repeats.
    SharedRecord judged = {};
    /// For Explore.
    std::optional<SearchRequest> search = {};
    /// For Mutate.
    std::optional<MutationRequest> mutation = {};

    [[nodiscard]] bool isSameWork(const DueRun& other) const;
};

/// A review holds its records whole. Past this much of their output and files, nothing more is due.
inline constexpr Bytes kMaxHeld = mebibytes(256);
bool holdsTooMuch(const Review& review);

/// The runs that the review still lacks, cheapest first. One that was stopped, or whose jail failed, is
/// lacking. Their results can make more due.
QList<DueRun> dueRuns(const Review& review);

/// With the review's judges, and time enough for all but slow tests.
MutationRequest mutationRequest(const Review& review);

/// False once the review has moved on from what `run` is about.
bool isStillWanted(const DueRun& run, const Review& review);

/// Gives the review the record of `run`. Returns whether that belongs in the history.
bool addResult(Review& review, const DueRun& run, const SharedRecord& record);

} // namespace arifos
