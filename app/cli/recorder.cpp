#include "app/cli/recorder.h"

#include "engine/archive/filing.h"
#include "engine/base/tr.h"

namespace arifos::cli {

Recorder::Recorder(const Arguments& arguments)
    : m_source(arguments.value("source")), m_keep(arguments.has("keep"))
{
}

void Recorder::warmUp()
{
    m_history.warmUp();
    hostVersions();
}

void Recorder::record(const RunRecord& record, const QString& source)
{
    if (const auto written = fileRun(m_history, runEntry(record, source, m_keep), record.policy());
        !written) {
        const std::scoped_lock lock(m_mutex);
        m_firstError = m_firstError.value_or(written.error());
    }
}

void Recorder::warn(Terminal& terminal)
{
    std::unique_lock lock(m_mutex);
    const std::optional<Error> error = m_firstError;
    lock.unlock();
    if (error && !std::exchange(m_warned, true))
        terminal.say(Tr::tr("warning: %1").arg(error->message.local()));
}

} // namespace arifos::cli
