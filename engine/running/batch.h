#pragma once

#include "engine/pool/jail_pool.h"

#include <functional>

namespace arifos {

/// One item of a batch.
struct BatchJob {
    /// Empty for an item that only holds its place in the order, such as a malformed line.
    std::optional<RunRequest> request;
    /// Gets the result, or nothing when there was no request. Called in the order of the jobs, one at a time.
    std::function<void(const RunRecord*)> deliver;
};

/// Runs what `next` gives, `width` at a time, until it gives nothing or `stop` is set. Blocks.
/// Records are delivered on another thread. Memory stays flat: only a few wait behind a slow run.
/// `keep` gets each record first, in order, on a thread that a stalled delivery does not hold up.
void runBatch(JailPool& pool, const std::function<std::optional<BatchJob>()>& next, int width,
              const StopEvent& stop, const std::function<void(const RunRecord&)>& keep = {});

} // namespace arifos
