#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "engine/history/history.h"

namespace arifos::cli {

/// Puts runs into the history. If it cannot, it warns once, and the runs go on.
class Recorder {
public:
    /// Goes by --source and --keep.
    Recorder(const Arguments& arguments, Terminal& terminal);

    /// Does the slow part of the first record() now, while a jail is being built.
    void warmUp();
    void record(const RunRecord& record);

private:
    Terminal& m_terminal;
    QString m_source;
    bool m_keep;
    std::optional<Expected<History>> m_history;
    bool m_warned = false;
};

} // namespace arifos::cli
