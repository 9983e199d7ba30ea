#include "engine/running/batch.h"

#include <deque>

namespace arifos {
namespace {

// Enough to keep the other jails busy while one program runs to its time limit.
constexpr size_t kMaxWaiting = 256;
constexpr Bytes kMaxUndelivered = mebibytes(32);

qint64 heldBy(const RunRecord& record)
{
    const Case& trial = record.request.trial;
    return record.request.program.text().size() + trial.appended.size() + trial.input.size() +
           trial.expected.value_or(QByteArray()).size() + record.out.size() + record.err.size() +
           sizeOf(trial.files) + sizeOf(trial.expectedFiles) + sizeOf(record.request.program.modules()) +
           sizeOf(contentsOf(record.changes));
}

/// The jobs between the thread that submits them and the one that delivers them.
class Pipeline : public RunObserver {
public:
    void feed(JailPool& pool, const std::function<std::optional<BatchJob>()>& next, int width,
              const StopEvent& stop)
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [&] {
                return m_running < width && m_slots.size() < kMaxWaiting && m_held < kMaxUndelivered;
            });
            lock.unlock();
            std::optional<BatchJob> job = stop ? std::nullopt : next();
            lock.lock();
            if (!job)
                break;
            Slot& slot = m_slots.emplace_back(Slot{std::move(job->deliver), {}});
            if (job->request) {
                ++m_running;
                slot.run = pool.submit(std::move(*job->request), {.stop = stop, .observer = this});
            }
            m_changed.notify_all();
        }
        m_exhausted = true;
        m_changed.notify_all();
    }

    void keepEach(const std::function<void(const RunRecord&)>& keep)
    {
        for (std::unique_lock lock(m_mutex);;) {
            m_changed.wait(lock, [this] { return m_exhausted || m_kept < m_slots.size(); });
            if (m_kept == m_slots.size())
                return;
            const std::optional<JailPool::Handle> run = m_slots[m_kept].run;
            lock.unlock();
            if (run && keep)
                keep(run->await());
            lock.lock();
            ++m_kept;
            m_changed.notify_all();
        }
    }

    void deliver()
    {
        for (std::unique_lock lock(m_mutex);;) {
            m_changed.wait(lock, [this] { return m_kept > 0 || (m_exhausted && m_slots.empty()); });
            if (m_slots.empty())
                return;
            const Slot slot = m_slots.front();
            lock.unlock();
            const RunRecord* record = slot.run ? &slot.run->await() : nullptr;
            slot.deliver(record);
            lock.lock();
            m_held.count -= record != nullptr ? heldBy(*record) : 0;
            m_slots.pop_front();
            --m_kept;
            m_changed.notify_all();
        }
    }

private:
    struct Slot {
        std::function<void(const RunRecord*)> deliver;
        std::optional<JailPool::Handle> run;
    };

    void onFinished(const RunRecord& record) override
    {
        const std::scoped_lock lock(m_mutex);
        --m_running;
        m_held.count += heldBy(record);
        m_changed.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Slot> m_slots;
    /// How many of the first slots are ready to be delivered.
    size_t m_kept = 0;
    int m_running = 0;
    /// By records that are finished and not yet delivered.
    Bytes m_held;
    bool m_exhausted = false;
};

} // namespace

void runBatch(JailPool& pool, const std::function<std::optional<BatchJob>()>& next, int width,
              const StopEvent& stop, const std::function<void(const RunRecord&)>& keep)
{
    Pipeline pipeline;
    const std::jthread keeper([&] { pipeline.keepEach(keep); });
    const std::jthread deliverer([&] { pipeline.deliver(); });
    pipeline.feed(pool, next, width, stop);
}

} // namespace arifos
