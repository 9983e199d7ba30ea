#include "app/cli/recorder.h"

#include "engine/base/tr.h"
#include "engine/report/collision.h"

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
    const Entry entry = runEntry(record, source, m_keep);
    const auto explain = [](const Error& error) {
        return Error{Phrase::tr("not recorded in the history. %1").arg(error.message)};
    };
    const auto emitted = emitCollision(entry);
    if (const auto written = m_history.append(entry).map_error(explain).and_then([&] { return emitted; });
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
