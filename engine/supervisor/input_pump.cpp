#include "engine/supervisor/input_pump.h"

#include "engine/model/record.h"

#include <cerrno>
#include <unistd.h>

namespace arifos {
InputPump::InputPump(Descriptor& pipe, QByteArray first, int source)
    : m_pipe(pipe), m_pending(std::move(first)), m_source(source)
{
    closeIfDone();
}

pollfd InputPump::wanted() const
{
    if (m_written < m_pending.size())
        return {m_pipe.get(), POLLOUT, 0};
    return {m_pipe ? m_source : -1, POLLIN, 0};
}

void InputPump::advance()
{
    const auto isFinal = [] { return errno != EAGAIN && errno != EINTR; };
    if (m_written == m_pending.size()) {
        m_pending.resize(65536);
        const ssize_t size = read(m_source, m_pending.data(), m_pending.size());
        if (size == 0 || (size < 0 && isFinal()))
            m_source = -1;
        m_pending.resize(std::max<ssize_t>(size, 0));
        m_written = 0;
        const qsizetype room = kMostKeptInput.count - m_streamed.size();
        m_wasCut |= m_pending.size() > room;
        m_streamed += m_pending.left(room);
    }
    const ssize_t size = write(m_pipe.get(), m_pending.constData() + m_written, m_pending.size() - m_written);
    if (size >= 0)
        m_written += size;
    else if (isFinal())
        m_pipe.close();
    closeIfDone();
}

void InputPump::closeIfDone()
{
    if (m_written == m_pending.size() && m_source < 0)
        m_pipe.close();
}

} // namespace arifos
