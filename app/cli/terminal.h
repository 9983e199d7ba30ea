#pragma once

#include "engine/base/error.h"
#include "engine/base/stop_event.h"
#include "engine/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace arifos::cli {

/// stdout or stderr of this process.
class Outlet {
public:
    explicit Outlet(int fd);

    /// A program's output: byte for byte into a pipe or file, inert on a terminal.
    void relay(const QByteArray& bytes);
    /// The end of a program's output.
    void finishRelay();
    /// The product's own text, which starts on a line of its own.
    void line(const QString& text);
    void json(const QJsonObject& object) { document(QJsonDocument(object)); }
    void document(const QJsonDocument& json);
    void write(QByteArrayView bytes);

    [[nodiscard]] bool isTerminal() const { return m_isTerminal; }
    /// The errno of the first write that failed, or 0. ECANCELED when it stalled after a signal to stop.
    [[nodiscard]] int error() const { return m_error; }

private:
    /// False when a signal to stop has come, and the reader has stalled.
    [[nodiscard]] bool awaitRoom() const;

    int m_fd;
    bool m_isTerminal;
    bool m_canStall;
    bool m_inMidLine = false;
    int m_error = 0;
    InertDecoder m_decoder;
};

struct Terminal {
    Outlet out{1};
    Outlet err{2};

    /// "arifos-sandbox: TEXT" on stderr.
    void say(const QString& text);
    /// On a terminal, a line that the next one replaces. An empty one clears it.
    void showProgress(const QString& text);
    /// Says what is wrong with the call, and returns the status for that.
    int refuse(const Error& error);
    /// `status`, unless stdout failed for another reason than a reader that had seen enough.
    int close(int status);
};

/// Has SIGINT, SIGTERM and SIGHUP trigger the event that it returns. Another one ends the process at once,
/// unless it comes within a second: timeout(1) sends two.
const StopEvent& stopOnInterrupt();

} // namespace arifos::cli
