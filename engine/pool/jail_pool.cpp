#include "engine/pool/jail_pool.h"

#include <sys/resource.h>

namespace arifos {
namespace {

/// A record gets the processor, to be drawn, before the next jail does.
constexpr Milliseconds kPauseAfterRun{16};
/// How soon a run that waits for room is seen to be stopped.
constexpr Milliseconds kLookForStops{50};
/// One jail's most, while it is being built.
constexpr rlim_t kDescriptorsOfAJail = 32;

/// How many jails this process has descriptors for at once. At least one.
size_t jailsWithinDescriptorLimit()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    // As many again as two jails take are left for all else.
    return std::max<rlim_t>(files.rlim_cur / kDescriptorsOfAJail, 3) - 2;
}

} // namespace

JailPool::~JailPool()
{
    {
        const Lock lock(m_mutex);
        m_closing = true;
        const auto stopAll = [](const std::list<Job>& jobs) {
            for (const Job& job : jobs)
                job.links.stop.trigger();
        };
        stopAll(m_queued);
        stopAll(m_running);
        for (auto& [place, standby] : m_standbys) {
            stopAll(standby.jobs);
            setWanted(standby, std::nullopt);
        }
    }
    m_wakeWorker.notify_all();
    for (std::thread& worker : m_workers)
        worker.join();
    for (auto& [place, standby] : m_standbys)
        standby.thread.join();
}

bool JailPool::hasRoomFor(const RunRequest& request)
{
    Room taken;
    const auto add = [&](const std::list<Job>& jobs) {
        for (const Job& job : jobs)
            taken += roomFor(job.request);
    };
    add(m_running);
    for (const auto& [place, standby] : m_standbys)
        add(standby.jobs);
    if (taken.tasks == 0)
        return true;
    if (!m_room)
        m_room = roomOnThisHost();
    return m_room->holds(taken += roomFor(request));
}

bool JailPool::findJobToStart()
{
    if (m_queued.empty() || hasRoomFor(m_queued.front().request))
        return !m_queued.empty();
    // One that was stopped needs no jail.
    const auto stopped =
        std::find_if(m_queued.begin(), m_queued.end(), [](const Job& job) { return bool(job.links.stop); });
    if (stopped == m_queued.end())
        return false;
    m_queued.splice(m_queued.begin(), m_queued, stopped);
    return true;
}

JailPool::Standby* JailPool::readyFor(const RunRequest& request)
{
    // A check, which follows every keystroke, must not use up the jail that makes Run quick.
    if ((request.task != Task::Run && request.task != Task::Trace) || request.showsTestRunner() ||
        !request.trial.world.hostPaths().isEmpty() || !hasRoomFor(request))
        return nullptr;
    for (auto& [place, standby] : m_standbys) {
        if (standby.isReady && standby.wanted && standby.wanted->policy == request.policy &&
            &standby.wanted->language->runtime() == &request.program.language().runtime())
            return &standby;
    }
    return nullptr;
}

JailPool::Handle JailPool::submit(RunRequest request, RunLinks links)
{
    const Lock lock(m_mutex);
    Standby* standby = readyFor(request);
    Job& job = (standby != nullptr ? standby->jobs : m_queued)
                   .emplace_back(Job{std::move(request), std::move(links), {}});
    if (standby != nullptr) {
        standby->isReady = false;
        standby->wake.notify_one();
    } else if (m_queued.size() > m_idleWorkers &&
               m_workers.size() < std::min(kMaxAtOnce, jailsWithinDescriptorLimit())) {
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
    RunRecord record = runOne(*execution, job->request, job->links);
    if (job->links.observer != nullptr)
        job->links.observer->onFinished(record);
    job->record.set_value(std::move(record));
    // The kernel takes a while to dismantle a jail, and no record waits for that.
    execution.reset();
    lock.lock();
    m_running.erase(job);
    if (!m_queued.empty())
        m_wakeWorker.notify_all();
}

void JailPool::work()
{
    for (Lock lock(m_mutex);;) {
        ++m_idleWorkers;
        while (!findJobToStart() && !(m_closing && m_queued.empty())) {
            if (m_queued.empty())
                m_wakeWorker.wait(lock);
            else
                m_wakeWorker.wait_for(lock, kLookForStops);
        }
        --m_idleWorkers;
        if (m_queued.empty())
            return;
        runFirst(m_queued, std::make_unique<Execution>(), lock);
    }
}

void JailPool::keepReady(const Policy& policy, const Language& language, Prepared prepared, qsizetype place)
{
    const Lock lock(m_mutex);
    Standby& standby = m_standbys[place];
    setWanted(standby, Wanted{policy, &language, std::move(prepared)});
    if (!standby.thread.joinable())
        standby.thread = std::thread([this, &standby] { standBy(standby); });
}

void JailPool::stopKeepingReady()
{
    const Lock lock(m_mutex);
    for (auto& [place, standby] : m_standbys)
        setWanted(standby, std::nullopt);
}

void JailPool::setWanted(Standby& standby, std::optional<Wanted> wanted)
{
    const bool isSame = wanted && standby.wanted && wanted->policy == standby.wanted->policy &&
                        wanted->language == standby.wanted->language;
    standby.wanted = std::move(wanted);
    standby.isDue = true;
    standby.isReady &= isSame;
    if (standby.stop && !isSame)
        standby.stop->trigger();
    standby.wake.notify_one();
}

void JailPool::standBy(Standby& standby)
{
    auto execution = std::make_unique<Execution>();
    for (Lock lock(m_mutex);;) {
        standby.wake.wait(lock, [&] { return m_closing || standby.isDue || !standby.jobs.empty(); });
        if (!standby.jobs.empty()) {
            runFirst(standby.jobs, std::exchange(execution, std::make_unique<Execution>()), lock);
            standby.isDue = true;
            standby.wake.wait_for(lock, kPauseAfterRun, [this] { return m_closing; });
            continue;
        }
        if (m_closing)
            return;
        standby.isDue = standby.isReady = false;
        const std::optional<Wanted> wanted = standby.wanted;
        const StopEvent stop = standby.stop.emplace();
        lock.unlock();
        std::optional<HostProblem> problem;
        if (!wanted)
            execution = std::make_unique<Execution>();
        else if (const auto prepared = execution->prepare(wanted->policy, *wanted->language, stop); !prepared)
            problem = problemOf(*execution, prepared.error());
        lock.lock();
        standby.stop.reset();
        if (standby.wanted && !standby.isDue) {
            standby.isReady = !problem;
            if (standby.wanted->prepared)
                standby.wanted->prepared(problem);
        }
    }
}

} // namespace arifos
