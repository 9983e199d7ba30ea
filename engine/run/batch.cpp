#include "engine/run/batch.h"

#include "engine/run/executor.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace arifos {
namespace {

class Batch {
public:
    Batch(const std::function<std::optional<BatchJob>()>& next, const StopFlag& stop)
        : m_next(next), m_stop(stop)
    {
    }

    void work()
    {
        Executor executor;
        while (auto ticket = take()) {
            auto& [number, job] = *ticket;
            Done done{std::move(job.deliver), {}};
            if (job.request)
                done.result = executor.execute(*job.request, m_stop);
            hand(number, std::move(done));
        }
    }

private:
    // Enough to keep the other workers busy while one program runs to its time limit.
    static constexpr size_t kMostWaiting = 256;
    static constexpr Bytes kMostWaitingOutput = mebibytes(64);

    struct Done {
        std::function<void(const Result*)> deliver;
        std::optional<Result> result;

        [[nodiscard]] qint64 size() const { return result ? result->out.size() + result->err.size() : 0; }
    };

    std::optional<std::pair<qint64, BatchJob>> take()
    {
        const std::scoped_lock reading(m_sourceMutex);
        {
            std::unique_lock lock(m_sinkMutex);
            m_room.wait(lock, [this] {
                return m_waiting.size() < kMostWaiting && m_waitingOutput < kMostWaitingOutput;
            });
        }
        std::optional<BatchJob> job = m_exhausted || m_stop ? std::nullopt : m_next();
        m_exhausted = !job;
        if (!job)
            return std::nullopt;
        return std::pair(m_taken++, std::move(*job));
    }

    void hand(qint64 number, Done done)
    {
        const std::scoped_lock lock(m_sinkMutex);
        m_waitingOutput.count += done.size();
        m_waiting.emplace(number, std::move(done));
        for (; !m_waiting.empty() && m_waiting.begin()->first == m_delivered; ++m_delivered) {
            const Done& first = m_waiting.begin()->second;
            first.deliver(first.result ? &*first.result : nullptr);
            m_waitingOutput.count -= first.size();
            m_waiting.erase(m_waiting.begin());
        }
        m_room.notify_all();
    }

    const std::function<std::optional<BatchJob>()>& m_next;
    const StopFlag& m_stop;

    std::mutex m_sourceMutex;
    qint64 m_taken = 0;
    bool m_exhausted = false;

    std::mutex m_sinkMutex;
    std::condition_variable m_room;
    std::map<qint64, Done> m_waiting;
    Bytes m_waitingOutput;
    qint64 m_delivered = 0;
};

} // namespace

void runBatch(const std::function<std::optional<BatchJob>()>& next, int width, const StopFlag& stop)
{
    Batch batch(next, stop);
    std::vector<std::jthread> workers;
    workers.reserve(width);
    for (int i = 0; i < width; ++i)
        workers.emplace_back([&] { batch.work(); });
}

} // namespace arifos
