#include "app/cli/terminal.h"

#include "engine/base/tr.h"
#include "engine/model/record.h"

#include <QJsonDocument>

#include <cerrno>
#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace arifos::cli {
namespace {

/// JSON escapes the C0 controls, but not the others that a terminal obeys.
QByteArray escapedForTerminal(const QByteArray& json)
{
    QString escaped;
    for (const QChar unit : decodeUtf8(json)) {
        if (unit.category() == QChar::Other_Control || isBidiControl(unit.unicode()))
            escaped += "\\u" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
        else
            escaped += unit;
    }
    return escaped.toUtf8();
}

} // namespace

Outlet::Outlet(int fd) : m_fd(fd), m_isTerminal(isatty(fd) != 0) {}

void Outlet::relay(const QByteArray& bytes)
{
    write(m_isTerminal ? m_decoder.decode(bytes).toUtf8() : bytes);
}

void Outlet::finishRelay()
{
    write(m_decoder.finish().toUtf8());
}

void Outlet::line(const QString& text)
{
    write((m_inMidLine ? "\n" : "") + inert(text).toUtf8() + '\n');
}

void Outlet::json(const QJsonObject& object)
{
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact);
    write((m_isTerminal ? escapedForTerminal(text) : text) + '\n');
}

void Outlet::write(QByteArrayView bytes)
{
    if (!bytes.isEmpty())
        m_inMidLine = !bytes.endsWith('\n') && !bytes.endsWith("\r\x1b[K");
    while (!bytes.isEmpty() && m_error == 0) {
        const ssize_t written = ::write(m_fd, bytes.data(), bytes.size());
        pollfd ready{m_fd, POLLOUT, 0};
        if (written >= 0)
            bytes = bytes.sliced(written);
        else if (errno == EAGAIN)
            poll(&ready, 1, -1);
        else if (errno != EINTR)
            m_error = errno;
    }
}

void Terminal::say(const QString& text)
{
    err.line("arifos-sandbox: " + text);
}

void Terminal::showProgress(const QString& text)
{
    if (err.isTerminal())
        err.write("\r\x1b[K" + text.toUtf8());
}

int Terminal::refuse(const Error& error)
{
    say(error.message.local());
    return kUsageStatus;
}

int Terminal::close(int status)
{
    if (out.error() == 0 || out.error() == EPIPE)
        return status;
    return refuse({Tr::tr("Cannot write to stdout: %1.").arg(qt_error_string(out.error()))});
}

const StopEvent& stopOnInterrupt()
{
    // Never destroyed, because a signal may come while the process exits.
    static const auto* const interrupted = new StopEvent;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        // As under nohup.
        if (action.sa_handler == SIG_IGN && number == SIGHUP)
            continue;
        action.sa_handler = [](int) { interrupted->trigger(); };
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        sigaction(number, &action, nullptr);
    }
    return *interrupted;
}

} // namespace arifos::cli
