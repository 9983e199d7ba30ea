#pragma once

#include "engine/supervisor/executor.h"

#include <condition_variable>
#include <future>
#include <list>
#include <thread>

namespace arifos {

/// Owns every jail, and the threads that supervise them. Any thread may call it.
///
/// A jail dies with the thread that started it, so each is built, run and freed on one thread, and the
/// threads last as long as the pool.
class JailPool {
public:
    static constexpr size_t kMostAtOnce = 64;
    using Prepared = std::function<void(const std::optional<HostProblem>&)>;

    /// A run that was submitted.
    class Handle {
    public:
        void stop() const { m_stop.trigger(); }
        /// Blocks until the run has ended, and its observer has heard the last of it.
        [[nodiscard]] const RunRecord& await() const { return m_record.get(); }

    private:
        friend JailPool;
        Handle(StopEvent stop, std::shared_future<RunRecord> record)
            : m_stop(std::move(stop)), m_record(std::move(record))
        {
        }
        StopEvent m_stop;
        std::shared_future<RunRecord> m_record;
    };

    JailPool() = default;
    Q_DISABLE_COPY_MOVE(JailPool)
    /// Stops every run, and waits until no jail is left.
    ~JailPool();

    Handle submit(RunRequest request, RunLinks links = {});
    RunRecord run(const RunRequest& request, const RunLinks& links = {})
    {
        return submit(request, links).await();
    }

    /// From now on, keeps one verified jail waiting for a run under this policy. `prepared` follows each
    /// attempt, on another thread, and must neither block nor call the pool.
    void keepReady(const Policy& policy, const Language& language, Prepared prepared);
    /// Gives the waiting jail up. `prepared` is not called again.
    void stopKeepingReady();

private:
    struct Job {
        RunRequest request;
        RunLinks links;
        std::promise<RunRecord> record;
    };
    struct Standby {
        Policy policy;
        const Language* language;
        Prepared prepared;
    };
    using Lock = std::unique_lock<std::mutex>;

    void work();
    void standBy();
    /// Moves the first job of `queue` to the running ones, and runs it without the lock.
    void runFirst(std::list<Job>& queue, std::unique_ptr<Execution> execution, Lock& lock);
    void setStandby(std::optional<Standby> standby);

    std::mutex m_mutex;
    bool m_closing = false;
    std::list<Job> m_queued;
    std::list<Job> m_running;
    std::condition_variable m_wakeWorker;
    size_t m_idleWorkers = 0;
    std::vector<std::thread> m_workers;

    std::optional<Standby> m_standby;
    /// The waiting jail is not yet the one that m_standby asks for.
    bool m_standbyIsDue = false;
    bool m_standbyIsReady = false;
    /// Ends a build that is no longer wanted.
    std::optional<StopEvent> m_standbyStop;
    /// At most one.
    std::list<Job> m_forStandby;
    std::condition_variable m_wakeStandby;
    std::thread m_standbyThread;
};

} // namespace arifos
