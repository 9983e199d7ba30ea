#pragma once

#include "engine/jail/jail.h"
#include "engine/supervisor/observer.h"

#include <poll.h>

namespace arifos {

/// Collects a program's stdout and stderr into its record, up to the policy's limit.
///
/// It also keeps a flood cheap. Waking for each of a million short writes slows the writer, so in a flood it
/// rests between reads, and lets the Python guest gather its writes for a moment. Neither bears on a verdict.
class OutputPump {
public:
    OutputPump(Jail& jail, RunRecord& record, RunObserver& observer)
        : m_jail(jail), m_record(record), m_observer(observer)
    {
    }

    [[nodiscard]] pollfd wanted(Stream stream) const;
    /// One read. False when nothing was waiting.
    bool collect(Stream stream, Microseconds now);
    [[nodiscard]] bool isOverLimit() const { return m_overLimit; }

    /// The guest has begun to hold output back. See resources/guest/python/streams.py.
    void noteGathering(Microseconds now);
    /// Ends a rest or a gathering whose time has come. Returns when to call it again, at the latest.
    Microseconds advance(Microseconds now);

private:
    Jail& m_jail;
    RunRecord& m_record;
    RunObserver& m_observer;
    bool m_overLimit = false;

    std::optional<Microseconds> m_restUntil;
    std::optional<Microseconds> m_releaseAt;
    Microseconds m_countingSince{};
    int m_reads = 0;
};

} // namespace arifos
