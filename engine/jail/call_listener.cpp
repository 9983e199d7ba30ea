#include "engine/jail/call_listener.h"

#include <QHash>

#include <cerrno>
#include <cstdlib>
#include <linux/seccomp.h>
#include <poll.h>
#include <seccomp.h>
#include <sys/ioctl.h>

namespace arifos {
namespace {

QByteArray callName(int number)
{
    // libseccomp searches its whole table each time.
    constexpr int kHighestCached = 1024;
    thread_local QHash<int, QByteArray> names;
    if (const auto known = names.constFind(number); known != names.constEnd())
        return *known;
    char* resolved = number < 0 ? nullptr : seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number);
    QByteArray name = resolved != nullptr ? QByteArray(resolved) : '#' + QByteArray::number(number);
    std::free(resolved);
    if (number >= 0 && number < kHighestCached)
        names.insert(number, name);
    return name;
}

} // namespace

CallListener::CallListener(Descriptor listener) : m_listener(std::move(listener))
{
    // From Linux 6.6, the caller and the supervisor can hand one CPU back and forth. Older kernels refuse.
    constexpr unsigned long kSetFlags = SECCOMP_IOW(4, __u64);
    constexpr unsigned long kSynchronousWakeUp = 1;
    ioctl(fd(), kSetFlags, kSynchronousWakeUp);
}

std::optional<HeldCall> CallListener::next()
{
    // Receiving blocks when no call is held.
    pollfd ready{fd(), POLLIN, 0};
    if (poll(&ready, 1, 0) <= 0)
        return std::nullopt;
    if ((ready.revents & POLLIN) == 0) {
        if ((ready.revents & POLLHUP) != 0)
            m_listener.close();
        return std::nullopt;
    }
    seccomp_notif held{};
    if (ioctl(fd(), SECCOMP_IOCTL_NOTIF_RECV, &held) != 0)
        return std::nullopt;
    HeldCall call{held.id, static_cast<pid_t>(held.pid), callName(held.data.nr), {}};
    std::copy(std::begin(held.data.args), std::end(held.data.args), call.arguments.begin());
    return call;
}

void CallListener::answer(const HeldCall& call, int error)
{
    seccomp_notif_resp response{};
    response.id = call.id;
    response.error = -error;
    response.flags = error == 0 ? SECCOMP_USER_NOTIF_FLAG_CONTINUE : 0;
    // Any other failure means that the caller was killed meanwhile.
    while (ioctl(fd(), SECCOMP_IOCTL_NOTIF_SEND, &response) != 0 && errno == EINTR) {
    }
}

} // namespace arifos
