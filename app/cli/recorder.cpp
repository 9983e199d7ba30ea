#include "app/cli/recorder.h"

#include "engine/base/tr.h"

namespace arifos::cli {

Recorder::Recorder(const Arguments& arguments, Terminal& terminal)
    : m_terminal(terminal), m_source(arguments.value("source")), m_keep(arguments.has("keep"))
{
}

void Recorder::warmUp()
{
    if (m_history)
        return;
    m_history = History::open();
    m_history->map(std::mem_fn(&History::startLog));
    hostVersions();
}

void Recorder::record(const RunRecord& record)
{
    warmUp();
    const auto written = m_history->and_then(
        [&](History& history) { return history.append(runEntry(record, m_source, m_keep)); });
    if (!written && !std::exchange(m_warned, true))
        m_terminal.say(
            Tr::tr("warning: not recorded in the history. %1").arg(written.error().message.local()));
}

} // namespace arifos::cli
