#include "engine/jail/launcher_link.h"

#include <cerrno>
#include <cstring>
#include <sys/socket.h>

namespace arifos {

Expected<void> LauncherLink::sendFilter(const QByteArray& filter)
{
    if (send(fd(), filter.constData(), filter.size(), MSG_NOSIGNAL | MSG_DONTWAIT) != filter.size())
        return systemFailure("send the filter");
    return {};
}

void LauncherLink::order(const protocol::Order& order)
{
    // A launcher that cannot be reached is gone, which receive() finds out.
    send(fd(), &order, sizeof order, MSG_NOSIGNAL | MSG_DONTWAIT);
}

void LauncherLink::receive()
{
    while (m_socket) {
        protocol::Packet packet;

        const ssize_t size = recvmsg(fd(), &packet.header, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
        // A launcher that exits with an order unread resets the socket; its last report is still behind that.
        if (size < 0 && errno == ECONNRESET)
            continue;
        if (size < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        const protocol::Report& report = packet.report;
        if (size != sizeof report) {
            m_socket.close();
            return;
        }
        if (const cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
            rights != nullptr && rights->cmsg_type == SCM_RIGHTS) {
            int received = -1;
            std::memcpy(&received, CMSG_DATA(rights), sizeof received);
            listener = Descriptor(received);
        }
        switch (report.kind) {
        case protocol::Report::Kind::Inside:
            inside = report;
            break;
        case protocol::Report::Kind::Confined:
            confined = report;
            break;
        case protocol::Report::Kind::Lowered:
            hasLowered = true;
            break;
        case protocol::Report::Kind::ClockRuns:
            clockRuns = true;
            break;
        case protocol::Report::Kind::Ended:
            ended = report;
            break;
        }
    }
}

} // namespace arifos
