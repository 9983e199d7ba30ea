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

void LauncherLink::order(protocol::Order order)
{
    // A launcher that cannot be reached is gone, which receive() finds out.
    send(fd(), &order, sizeof order, MSG_NOSIGNAL | MSG_DONTWAIT);
}

void LauncherLink::receive()
{
    while (m_socket) {
        protocol::Report report;
        iovec body{&report, sizeof report};
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> space{};
        msghdr message{};
        message.msg_iov = &body;
        message.msg_iovlen = 1;
        message.msg_control = space.data();
        message.msg_controllen = space.size();

        const ssize_t size = recvmsg(fd(), &message, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
        // A launcher that exits with an order unread resets the socket; its last report is still behind that.
        if (size < 0 && errno == ECONNRESET)
            continue;
        if (size < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        if (size != sizeof report) {
            m_socket.close();
            return;
        }
        if (const cmsghdr* rights = CMSG_FIRSTHDR(&message);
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
        case protocol::Report::Kind::Ended:
            ended = report;
            break;
        }
    }
}

} // namespace arifos
