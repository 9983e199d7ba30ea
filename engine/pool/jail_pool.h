#pragma once

#include "engine/pool/host_room.h"
#include "engine/pool/one_run.h"

#include <condition_variable>
#include <future>
#include <list>
#include <map>
#include <thread>

namespace arifos {

/// Owns every jail, and the threads that supervise them. Any thread may call it.
///
/// A jail dies with the thread that started it, so each is built, run and freed on one thread, and the
/// threads last as long as the pool.
class JailPool {
public:
    static constexpr size_t kMaxAtOnce = 64;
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

    /// A run waits until its limits and those of the runs under way fit into `room` together, or it is alone.
    /// Without one, that is roomOnThisHost().
    explicit JailPool(std::optional<Room> room = {}) : m_room(room) {}
    Q_DISABLE_COPY_MOVE(JailPool)
    /// Stops every run, and waits until no jail is left.
    ~JailPool();

    Handle submit(RunRequest request, RunLinks links = {});
    RunRecord run(const RunRequest& request, const RunLinks& links = {})
    {
        return submit(request, links).await();
    }

    /// From now on, keeps one verified jail waiting for a run under this policy, instead of the one that was
    /// in that `place`. `prepared` follows each attempt, on another thread, and must neither block nor call
    /// the pool.
    void keepReady(const Policy& policy, const Language& language, Prepared prepared = {},
                   qsizetype place = 0);
    /// Gives the waiting jails up. No `prepared` is called again.
    void stopKeepingReady();

private:
    struct Job {
        RunRequest request;
        RunLinks links;
        std::promise<RunRecord> record;
    };
    struct Wanted {
        Policy policy;
        const Language* language;
        Prepared prepared;
    };
    /// A place for one waiting jail.
    struct Standby {
        std::optional<Wanted> wanted;
        /// The waiting jail is not yet the one that is wanted.
        bool isDue = false;
        bool isReady = false;
        /// Ends a build that is no longer wanted.
        std::optional<StopEvent> stop;
        /// At most one.
        std::list<Job> jobs;
        std::condition_variable wake;
        std::thread thread;
    };
    using Lock = std::unique_lock<std::mutex>;

    [[nodiscard]] bool hasRoomFor(const RunRequest& request);
    /// Brings a job that may start to the front of the queue. False without one.
    bool findJobToStart();
    void work();
    void standBy(Standby& standby);
    Standby* readyFor(const RunRequest& request);
    /// Moves the first job of `queue` to the running ones, and runs it without the lock.
    void runFirst(std::list<Job>& queue, std::unique_ptr<Execution> execution, Lock& lock);
    static void setWanted(Standby& standby, std::optional<Wanted> wanted);

    std::mutex m_mutex;
    std::optional<Room> m_room;
    bool m_closing = false;
    std::list<Job> m_queued;
    std::list<Job> m_running;
    std::condition_variable m_wakeWorker;
    size_t m_idleWorkers = 0;
    std::vector<std::thread> m_workers;

    std::map<qsizetype, Standby> m_standbys;
};

} // namespace arifos
