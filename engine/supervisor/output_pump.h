#pragma once

#include "engine/jail/jail.h"
#include "engine/supervisor/observer.h"

#include <poll.h>

namespace arifos {

/// Collects a program's stdout and stderr into its record, up to the policy's limit.
///
/// The two stay in the order of their writing. A write to stderr is held until catchUp() has emptied stdout,
/// so whatever is found in stderr is older than whatever was found in stdout just before.
///
/// It also keeps a flood cheap. Waking for each of a million short writes slows the writer, so in a flood it
/// rests between reads.
class OutputPump {
public:
    OutputPump(Jail& jail, RunRecord& record, RunObserver& observer)
        : m_jail(jail), m_record(record), m_observer(observer)
    {
    }

    [[nodiscard]] pollfd wanted(Stream stream) const;
    /// A bounded part of what is waiting. False when nothing was.
    bool collect(Microseconds now);
    /// All that has been written to stdout so far.
    void catchUp(Microseconds now);
    [[nodiscard]] bool isOverLimit() const { return m_overLimit; }

    /// Ends a rest whose time has come. Returns when to call it again, at the latest.
    Microseconds advance(Microseconds now);

private:
    /// False when stdout held nothing.
    bool collectStdout(Microseconds now);
    /// False for no bytes.
    bool take(Stream stream, QByteArray bytes, Microseconds now);
    Jail& m_jail;
    RunRecord& m_record;
    RunObserver& m_observer;
    bool m_overLimit = false;
    /// Until a write has been held, what is in stderr came by another descriptor, and its age is unknown.
    bool m_hasHeldAWrite = false;

    std::optional<Microseconds> m_restUntil;
    Microseconds m_countingSince{};
    int m_reads = 0;
};

} // namespace arifos
