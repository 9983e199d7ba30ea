#include "engine/supervisor/jail_pool.h"

#include "engine/jail/process_setup.h"

namespace arifos {
namespace {

/// A record gets the processor, to be drawn, before the next jail does.
constexpr Milliseconds kPauseAfterRun{16};

} // namespace

JailPool::~JailPool()
{
    {
        const Lock lock(m_mutex);
        m_closing = true;
        for (const std::list<Job>* jobs : {&m_queued, &m_forStandby, &m_running}) {
            for (const Job& job : *jobs)
                job.links.stop.trigger();
        }
        if (m_standbyStop)
            m_standbyStop->trigger();
    }
    m_wakeWorker.notify_all();
    m_wakeStandby.notify_all();
    for (std::thread& worker : m_workers)
        worker.join();
    if (m_standbyThread.joinable())
        m_standbyThread.join();
}

JailPool::Handle JailPool::submit(RunRequest request, RunLinks links)
{
    const Lock lock(m_mutex);
    // A check, which follows every keystroke, must not use up the jail that makes Run quick.
    const bool takesStandby = m_standbyIsReady && m_standby && request.task == Task::Run &&
                              m_standby->policy == request.policy &&
                              m_standby->language == &request.program.language();
    Job& job =
        (takesStandby ? m_forStandby : m_queued).emplace_back(Job{std::move(request), std::move(links), {}});
    if (takesStandby) {
        m_standbyIsReady = false;
        m_wakeStandby.notify_one();
    } else if (m_queued.size() > m_idleWorkers &&
               m_workers.size() < std::min(kMostAtOnce, jailsWithinDescriptorLimit())) {
        m_workers.emplace_back([this] { work(); });
    } else {
        m_wakeWorker.notify_one();
    }
    return {job.links.stop, job.record.get_future()};
}

void JailPool::runFirst(std::list<Job>& queue, std::unique_ptr<Execution> execution, Lock& lock)
{
    const auto job = queue.begin();
    m_running.splice(m_running.end(), queue, job);
    lock.unlock();
    RunRecord record = execution->run(job->request, job->links);
    if (job->links.observer != nullptr)
        job->links.observer->onFinished(record);
    job->record.set_value(std::move(record));
    // The kernel takes a while to dismantle a jail, and no record waits for that.
    execution.reset();
    lock.lock();
    m_running.erase(job);
}

void JailPool::work()
{
    for (Lock lock(m_mutex);;) {
        ++m_idleWorkers;
        m_wakeWorker.wait(lock, [this] { return m_closing || !m_queued.empty(); });
        --m_idleWorkers;
        if (m_queued.empty())
            return;
        runFirst(m_queued, std::make_unique<Execution>(), lock);
    }
}

void JailPool::keepReady(const Policy& policy, const Language& language, Prepared prepared)
{
    setStandby(Standby{policy, &language, std::move(prepared)});
}

void JailPool::stopKeepingReady()
{
    setStandby(std::nullopt);
}

void JailPool::setStandby(std::optional<Standby> standby)
{
    const Lock lock(m_mutex);
    const bool isSame = standby && m_standby && standby->policy == m_standby->policy &&
                        standby->language == m_standby->language;
    m_standby = std::move(standby);
    m_standbyIsDue = true;
    m_standbyIsReady &= isSame;
    if (m_standbyStop && !isSame)
        m_standbyStop->trigger();
    if (m_standby && !m_standbyThread.joinable())
        m_standbyThread = std::thread([this] { standBy(); });
    m_wakeStandby.notify_one();
}

void JailPool::standBy()
{
    auto execution = std::make_unique<Execution>();
    for (Lock lock(m_mutex);;) {
        m_wakeStandby.wait(lock, [this] { return m_closing || m_standbyIsDue || !m_forStandby.empty(); });
        if (!m_forStandby.empty()) {
            runFirst(m_forStandby, std::exchange(execution, std::make_unique<Execution>()), lock);
            m_standbyIsDue = true;
            m_wakeStandby.wait_for(lock, kPauseAfterRun, [this] { return m_closing; });
            continue;
        }
        if (m_closing)
            return;
        m_standbyIsDue = m_standbyIsReady = false;
        const std::optional<Standby> wanted = m_standby;
        const StopEvent stop = m_standbyStop.emplace();
        lock.unlock();
        std::optional<HostProblem> problem;
        if (wanted)
            problem = execution->prepare(wanted->policy, *wanted->language, stop);
        else
            execution = std::make_unique<Execution>();
        lock.lock();
        m_standbyStop.reset();
        if (m_standby && !m_standbyIsDue && !m_closing) {
            m_standbyIsReady = !problem;
            m_standby->prepared(problem);
        }
    }
}

} // namespace arifos
