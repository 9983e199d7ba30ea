#pragma once

#include "engine/review/review.h"
#include "engine/running/runner.h"

#include <list>

namespace arifos {

/// Makes the second run for each judged one, a few at a time, in the background.
class Tracer : public QObject {
    Q_OBJECT

public:
    Tracer(JailPool& pool, int lanes);

    /// It goes first, or last. Nothing starts before resume().
    void add(const SharedRecord& judged, bool first);
    /// Gives up the others, waiting or under way.
    void keepOnly(const QList<SharedRecord>& wanted);
    void resume();
    void stop();
    [[nodiscard]] bool isBusy() const;

signals:
    /// Not for one that was stopped.
    void traced(const arifos::SharedRecord& judged, const arifos::SharedRecord& record);
    /// After each, whether or not it was stopped.
    void laneFreed();

private:
    struct Lane {
        explicit Lane(JailPool& pool) : runner(pool) {}
        Runner runner;
        SharedRecord judged;
    };

    std::list<Lane> m_lanes;
    QList<SharedRecord> m_queue;
};

} // namespace arifos
