#pragma once

#include "engine/pool/jail_pool.h"

#include <functional>

namespace arifos {

/// What has come of one item of a batch.
struct BatchResult {
    QList<RunRecord> records;
    /// Called in the order of the jobs, one at a time.
    std::function<void()> deliver;
};

/// Does the work of one item, on a thread of its own.
using BatchJob = std::function<BatchResult()>;

/// The job of making one run.
BatchJob runJob(JailPool& pool, const RunRequest& request, const StopEvent& stop,
                const std::function<void(const RunRecord&)>& deliver);

/// Does what `next` gives, `width` at a time, until it gives an empty job or `stop` is set. Blocks.
/// Results are delivered on another thread. Memory stays flat: only a few wait behind a slow job.
/// `keep` gets each record first, in order, on a thread that a stalled delivery does not hold up.
void runBatch(const std::function<BatchJob()>& next, int width, const StopEvent& stop,
              const std::function<void(const RunRecord&)>& keep = {});

} // namespace arifos
