#pragma once

#include "engine/base/descriptor.h"

#include <poll.h>

namespace arifos {

/// Feeds a program's stdin without ever blocking, and closes it at the end.
class InputPump {
public:
    InputPump(Descriptor& pipe, QByteArray first, int source);

    /// What has to become ready before advance() can do more.
    [[nodiscard]] pollfd wanted() const;
    void advance();
    /// The start of what has come from `source`.
    [[nodiscard]] const QByteArray& streamed() const { return m_streamed; }

    /// Whether more came than that.
    [[nodiscard]] bool wasCut() const { return m_wasCut; }

private:
    void closeIfDone();

    Descriptor& m_pipe;
    QByteArray m_pending;
    QByteArray m_streamed;
    bool m_wasCut = false;
    qsizetype m_written = 0;
    int m_source;
};

} // namespace arifos
