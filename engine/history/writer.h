#pragma once

#include "engine/history/history.h"

namespace arifos {

/// Adds records to the history, and never waits long for it. While another program holds it, as a suspended
/// one can for good, a record waits beside it, and whoever next uses the history takes it in.
class HistoryWriter {
public:
    /// One whose records outlast a power cut.
    static HistoryWriter durable()
    {
        HistoryWriter writer;
        writer.m_isDurable = true;
        return writer;
    }

    /// Does the slow part of the first append() now.
    void warmUp();
    Expected<void> append(Entry entry);
    /// `make` gets the record before, or nothing when the entry has to wait.
    Expected<void> appendAfter(const std::function<Entry(const std::optional<Head>&)>& make);

private:
    Expected<void> open();

    std::optional<History> m_history;
    bool m_wasBusy = false;
    bool m_isDurable = false;
};

} // namespace arifos
