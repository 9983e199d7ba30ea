#pragma once

#include "engine/jail/jail.h"

#include <QStringDecoder>

namespace arifos::cli {

/// Reads lines as they arrive, as UTF-8, and gives way to a stop while it waits.
class LineReader {
public:
    LineReader(int fd, const StopFlag& stop) : m_fd(fd), m_stop(stop) {}

    /// Nothing at the end. An error for a line that is too long to hold, which is passed over.
    std::optional<Expected<QByteArray>> next();
    [[nodiscard]] qint64 lineNumber() const { return m_lineNumber; }

private:
    void fill();

    int m_fd;
    const StopFlag& m_stop;
    QByteArray m_buffer;
    qint64 m_lineNumber = 0;
    bool m_atStart = true;
    bool m_atEnd = false;
    std::optional<Error> m_readError;
    /// For a file that starts with a byte order mark.
    std::optional<QStringDecoder> m_decoder;
};

} // namespace arifos::cli
