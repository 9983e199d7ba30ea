#include "app/cli/terminal.h"

#include "engine/base/tr.h"
#include "engine/model/record.h"

#include <array>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace arifos::cli {
namespace {

/// After a signal to stop, how long a reader may take to make room.
constexpr int kLastPatienceMs = 300;

/// Null until signals are caught. Never destroyed, because one may come while the process exits.
std::atomic<const StopEvent*> interrupted = nullptr;

void onSignal(int number)
{
    using Clock = std::chrono::steady_clock;
    static std::atomic<Clock::time_point> first;
    Clock::time_point earlier;
    if (!first.compare_exchange_strong(earlier, Clock::now()) &&
        Clock::now() - earlier > std::chrono::seconds(1)) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
    interrupted.load()->trigger();
}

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

Outlet::Outlet(int fd) : m_fd(fd), m_isTerminal(isatty(fd) != 0), m_canStall(lseek(fd, 0, SEEK_CUR) < 0) {}

bool Outlet::awaitRoom() const
{
    const StopEvent* stop = interrupted;
    for (int ready = -1; ready != 0;) {
        const bool isStopping = stop != nullptr && *stop;
        std::array<pollfd, 2> watched{
            {{m_fd, POLLOUT, 0}, {stop != nullptr && !isStopping ? stop->fd() : -1, POLLIN, 0}}};
        ready = poll(watched.data(), watched.size(), isStopping ? kLastPatienceMs : -1);
        // Where poll() itself fails, the write can still tell.
        if (watched[0].revents != 0 || (ready < 0 && errno != EINTR))
            return true;
    }
    return false;
}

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

void Outlet::document(const QJsonDocument& json)
{
    const QByteArray text = json.toJson(QJsonDocument::Compact);
    write((m_isTerminal ? escapedForTerminal(text) : text) + '\n');
}

void Outlet::write(QByteArrayView bytes)
{
    if (!bytes.isEmpty())
        m_inMidLine = !bytes.endsWith('\n') && !bytes.endsWith("\r\x1b[K");
    while (!bytes.isEmpty() && m_error == 0) {
        if (m_canStall && !awaitRoom()) {
            m_error = ECANCELED;
            return;
        }
        // So much fits whenever there is room at all, so the write itself does not wait.
        const ssize_t written = ::write(
            m_fd, bytes.data(), m_canStall ? std::min<qsizetype>(bytes.size(), PIPE_BUF) : bytes.size());
        if (written >= 0)
            bytes = bytes.sliced(written);
        else if (errno != EINTR && errno != EAGAIN)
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
    if (out.error() == ECANCELED || err.error() == ECANCELED)
        return 130;
    if (out.error() == 0 || out.error() == EPIPE)
        return status;
    return refuse({Tr::tr("Cannot write to stdout: %1.").arg(qt_error_string(out.error()))});
}

const StopEvent& stopOnInterrupt()
{
    if (interrupted != nullptr)
        return *interrupted;
    interrupted = new StopEvent;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        // As under nohup.
        if (action.sa_handler == SIG_IGN && number == SIGHUP)
            continue;
        action.sa_handler = onSignal;
        action.sa_flags = SA_RESTART;
        sigaction(number, &action, nullptr);
    }
    return *interrupted;
}

} // namespace arifos::cli
