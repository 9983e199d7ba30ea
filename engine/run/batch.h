#pragma once

#include "engine/jail/jail.h"
#include "engine/run/request.h"

#include <functional>

namespace arifos {

/// One item of a batch.
struct BatchJob {
    /// Empty for an item that only holds its place in the order, such as a malformed line.
    std::optional<RunRequest> request;
    /// Gets the result, or nothing when there was no request. Called in the order of the jobs, one at a time.
    std::function<void(const Result*)> deliver;
};

/// Runs what `next` gives, `width` at a time, until it gives nothing or `stop` is set. Blocks.
/// Both callbacks run on worker threads. Memory stays flat: only a few results wait behind a slow one.
void runBatch(const std::function<std::optional<BatchJob>()>& next, int width, const StopFlag& stop);

} // namespace arifos
