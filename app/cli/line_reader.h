#pragma once

#include "engine/base/stop_event.h"
#include "engine/policy/units.h"

#include <QStringDecoder>

#include <optional>

namespace arifos::cli {

/// Reads lines as they arrive, as UTF-8, and gives way to a stop while it waits.
class LineReader {
public:
    LineReader(int fd, const StopEvent& stop, Bytes longest) : m_fd(fd), m_stop(stop), m_longest(longest) {}

    /// Nothing at the end. An error for a line that is too long to hold, which is passed over. One that goes
    /// on and on ends the reading.
    std::optional<Expected<QByteArray>> next();
    /// The first and the last bytes of the last line that was too long.
    [[nodiscard]] QByteArray endsOfLongLine() const { return m_head + m_tail; }
    /// Whether nothing more has arrived yet.
    [[nodiscard]] bool wouldWait() const;
    [[nodiscard]] qint64 lineNumber() const { return m_lineNumber; }

private:
    void fill();

    int m_fd;
    const StopEvent& m_stop;
    Bytes m_longest;
    QByteArray m_buffer;
    QByteArray m_head;
    QByteArray m_tail;
    qint64 m_lineNumber = 0;
    bool m_atStart = true;
    bool m_atEnd = false;
    std::optional<Error> m_readError;
    /// For a file that starts with a byte order mark.
    std::optional<QStringDecoder> m_decoder;
};

} // namespace arifos::cli
