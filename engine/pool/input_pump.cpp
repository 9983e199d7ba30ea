#include "engine/pool/input_pump.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype kChunk = 65536;

qsizetype bytesWaitingIn(int fd)
{
    int count = 0;
    return ioctl(fd, FIONREAD, &count) == 0 ? count : 0;
}

int eventsOf(int fd)
{
    pollfd watched{fd, POLLIN | POLLRDHUP, 0};
    return poll(&watched, 1, 0) > 0 ? watched.revents : 0;
}

} // namespace

Expected<void> InputPump::attach(Jail& jail)
{
    m_jail = &jail;
    struct stat status {};
    fstat(m_source, &status);
    m_isSocket = S_ISSOCK(status.st_mode);
    const auto copier = S_ISFIFO(status.st_mode)
                            ? makePipe().map([&](DescriptorPair&& pipe) { m_copier = std::move(pipe); })
                            : Expected<void>();
    // Input that is complete by now is complete at the program's first read.
    return copier.map([&] { advance({}); });
}

pollfd InputPump::wanted() const
{
    return {m_jail->input && m_pending.isEmpty() ? m_source : -1, POLLIN, 0};
}

Microseconds InputPump::due() const
{
    return m_jail->input && !m_pending.isEmpty() ? m_due : Microseconds::max();
}

void InputPump::advance(Microseconds now)
{
    settle();
    if (m_pending.isEmpty())
        fetch();
    Descriptor& pipe = m_jail->input;
    const ssize_t sent = write(pipe.get(), m_pending.constData() + m_sent, m_pending.size() - m_sent);
    if (sent > 0) {
        m_sent += sent;
        m_lastProgress = now;
    }
    if (m_sent == m_pending.size() && isSpent())
        pipe.close();
    // No event tells that a pipe has been emptied. Looking this often costs a reader an eighth at most.
    m_due = now + std::clamp<Microseconds>((now - m_lastProgress) / 8, 20us, 30ms);
}

void InputPump::fetch()
{
    if (eventsOf(m_source) == 0)
        return;
    m_pending.resize(kChunk);
    m_pendingIsFromSource = true;
    ssize_t size = 0;
    if (m_isSocket) {
        size = recv(m_source, m_pending.data(), kChunk, MSG_PEEK | MSG_DONTWAIT);
    } else if (lends()) {
        size = tee(m_source, m_copier.second.get(), kChunk, SPLICE_F_NONBLOCK);
        if (size > 0)
            size = read(m_copier.first.get(), m_pending.data(), size);
    } else {
        size = read(m_source, m_pending.data(), kChunk);
    }
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        m_source = -1;
    m_pending.resize(std::max<ssize_t>(size, 0));
}

void InputPump::settle()
{
    // A program can also write to its own stdin.
    const qsizetype count = std::max<qsizetype>(m_sent - bytesWaitingIn(m_jail->inputInside.get()), 0);
    if (count > 0 && m_pendingIsFromSource) {
        const qsizetype room = kMaxKeptInput.count - m_kept.size();
        m_wasCut |= count > room;
        m_kept += m_pending.first(std::min(count, room));
        // No more than is there, in case someone else reads the source too.
        QByteArray taken(lends() ? std::min(count, bytesWaitingIn(m_source)) : 0, Qt::Uninitialized);
        if (!taken.isEmpty() && read(m_source, taken.data(), taken.size()) < 0)
            m_source = -1;
    }
    m_pending.remove(0, count);
    m_sent -= count;
}

bool InputPump::isSpent() const
{
    const qsizetype lent = m_pendingIsFromSource ? m_pending.size() : 0;
    return m_source < 0 ||
           (lends() && (eventsOf(m_source) & (POLLHUP | POLLRDHUP)) != 0 && bytesWaitingIn(m_source) <= lent);
}

void InputPump::finish(RunRecord& record)
{
    settle();
    // Only a file gives way to this.
    if (m_pendingIsFromSource)
        lseek(m_source, -m_pending.size(), SEEK_CUR);
    record.request.trial.input += m_kept;
    record.inputWasCut = m_wasCut;
}

} // namespace arifos
