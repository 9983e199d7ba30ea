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

qint64 heldBy(const BatchResult& result)
{
    qint64 held = 0;
    for (const RunRecord& record : result.records)
        held += heldBy(record);
    return held;
}

/// The jobs between the thread that starts them and the one that delivers them.
class Pipeline {
public:
    void feed(const std::function<BatchJob()>& next, int width, const StopEvent& stop)
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [&] {
                return m_running < width && m_slots.size() < kMaxWaiting && m_held < kMaxUndelivered;
            });
            lock.unlock();
            const BatchJob job = stop ? BatchJob() : next();
            lock.lock();
            if (!job)
                break;
            ++m_running;
            m_slots.emplace_back(std::async(std::launch::async, [this, job] { return finished(job()); }));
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
            const Slot slot = m_slots[m_kept];
            lock.unlock();
            if (const QList<RunRecord>& records = slot.get().records; keep)
                std::for_each(records.begin(), records.end(), keep);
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
            slot.get().deliver();
            lock.lock();
            m_held.count -= heldBy(slot.get());
            m_slots.pop_front();
            --m_kept;
            m_changed.notify_all();
        }
    }

private:
    using Slot = std::shared_future<BatchResult>;

    BatchResult finished(BatchResult result)
    {
        const std::scoped_lock lock(m_mutex);
        --m_running;
        m_held.count += heldBy(result);
        m_changed.notify_all();
        return result;
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Slot> m_slots;
    /// How many of the first slots are ready to be delivered.
    size_t m_kept = 0;
    int m_running = 0;
    /// By results that are finished and not yet delivered.
    Bytes m_held;
    bool m_exhausted = false;
};

} // namespace

BatchJob runJob(JailPool& pool, const RunRequest& request, const StopEvent& stop,
                const std::function<void(const RunRecord&)>& deliver)
{
    return [&pool, request, stop, deliver] {
        const RunRecord record = pool.run(request, {.stop = stop});
        return BatchResult{{record}, [deliver, record] { deliver(record); }};
    };
}

void runBatch(const std::function<BatchJob()>& next, int width, const StopEvent& stop,
              const std::function<void(const RunRecord&)>& keep)
{
    Pipeline pipeline;
    const std::jthread keeper([&] { pipeline.keepEach(keep); });
    const std::jthread deliverer([&] { pipeline.deliver(); });
    pipeline.feed(next, width, stop);
}

} // namespace arifos
