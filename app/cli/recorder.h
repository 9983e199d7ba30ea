#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "engine/history/writer.h"

#include <mutex>

namespace arifos::cli {

/// Puts runs into the history, and tells the monitoring. If it cannot, it warns once, and the runs go on.
class Recorder {
public:
    /// Goes by --source and --keep.
    explicit Recorder(const Arguments& arguments);

    /// Does the slow part of the first record() now, while a jail is being built.
    void warmUp();
    /// Never touches the terminal, whose reader may have stalled.
    void record(const RunRecord& record) { this->record(record, m_source); }
    void record(const RunRecord& record, const QString& source);
    /// Says that a run was not recorded, if one was not. It may be called while another thread records.
    void warn(Terminal& terminal);

private:
    QString m_source;
    bool m_keep;
    HistoryWriter m_history;

    std::mutex m_mutex;
    std::optional<Error> m_firstError;
    bool m_warned = false;
};

} // namespace arifos::cli
