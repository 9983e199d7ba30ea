#include "engine/running/tracer.h"

#include "engine/review/tracing.h"

namespace arifos {

Tracer::Tracer(JailPool& pool, int lanes)
{
    for (int count = 0; count < lanes; ++count) {
        Lane& lane = m_lanes.emplace_back(pool);
        connect(&lane.runner, &Runner::finished, this, [this, &lane](const RunRecord& record) {
            if (const SharedRecord judged = std::exchange(lane.judged, nullptr);
                record.verdict != Verdict::Stopped)
                emit traced(judged, std::make_shared<RunRecord>(record));
            emit laneFreed();
        });
    }
}

void Tracer::add(const SharedRecord& judged, bool first)
{
    m_queue.insert(first ? 0 : m_queue.size(), judged);
}

void Tracer::keepOnly(const QList<SharedRecord>& wanted)
{
    m_queue.removeIf([&](const SharedRecord& judged) { return !wanted.contains(judged); });
    for (Lane& lane : m_lanes) {
        if (!wanted.contains(lane.judged))
            lane.runner.stop();
    }
}

void Tracer::resume()
{
    for (Lane& lane : m_lanes) {
        while (!lane.runner.isBusy() && !m_queue.isEmpty()) {
            lane.judged = m_queue.takeFirst();
            if (const auto request = tracedRequest(*lane.judged))
                lane.runner.start(*request);
        }
    }
}

void Tracer::stop()
{
    m_queue.clear();
    for (Lane& lane : m_lanes)
        lane.runner.stop();
}

bool Tracer::isBusy() const
{
    return !m_queue.isEmpty() ||
           std::any_of(m_lanes.begin(), m_lanes.end(), [](auto& lane) { return lane.runner.isBusy(); });
}

} // namespace arifos
