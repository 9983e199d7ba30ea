#include "engine/jail/start_watch.h"

#include <cerrno>
#include <csignal>
#include <sched.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr size_t kStackSize = 65536;

/// It shares the supervisor's memory, which makes it cheap to start, so it makes bare system calls only.
[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] int watch(void* lifeline)
{
    const int fd = *static_cast<const int*>(lifeline);
    // Its own group, so that whatever kills the supervisor's does not take it along.
    syscall(SYS_setpgid, 0, 0);
    syscall(SYS_close_range, 0, fd - 1, 0);
    syscall(SYS_close_range, fd + 1, ~0U, 0);
    pid_t group = 0;
    while (syscall(SYS_read, fd, &group, sizeof group) > 0) {
    }
    if (group > 0)
        syscall(SYS_kill, -group, SIGKILL);
    return 0;
}

} // namespace

Expected<void> StartWatch::begin()
{
    return makePipe().and_then([this](DescriptorPair&& pipe) -> Expected<void> {
        m_lifeline = std::move(pipe);
        m_readEnd = m_lifeline.first.get();
        m_stack.resize(kStackSize);
        // It inherits this mask, and so never runs one of the supervisor's handlers.
        sigset_t all;
        sigset_t before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        m_pid = clone(watch, m_stack.data() + m_stack.size(), CLONE_VM, &m_readEnd);
        const auto outcome = m_pid > 0 ? Expected<void>() : systemFailure("clone");
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
        m_lifeline.first.close();
        return outcome;
    });
}

void StartWatch::enrol() const
{
    const pid_t group = getpid();
    [[maybe_unused]] const ssize_t written = write(m_lifeline.second.get(), &group, sizeof group);
}

void StartWatch::end()
{
    if (m_pid > 0) {
        kill(m_pid, SIGKILL);
        while (waitpid(m_pid, nullptr, __WALL) < 0 && errno == EINTR) {
        }
    }
    m_pid = 0;
    m_lifeline = {};
}

} // namespace arifos
