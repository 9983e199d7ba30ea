#include "engine/jail/bwrap_process.h"

#include "engine/jail/plan.h"
#include "engine/jail/process_setup.h"

#include <cerrno>
#include <csignal>
#include <linux/close_range.h>
#include <string_view>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr int kGraceMs = 500;

// Everything here runs between fork and exec, so it makes plain system calls and allocates nothing.

[[noreturn]] void abandon(std::string_view message, protocol::Failure failure)
{
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
    _exit(static_cast<int>(failure));
}

void resetSignals()
{
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

void becomeNobody()
{
    // Reopening /dev/stdin checks the pipe's owner.
    for (int fd = 0; fd <= STDERR_FILENO; ++fd) {
        if (fchown(fd, kJailId, kJailId) != 0)
            abandon("cannot become uid 65534\n", protocol::Failure::Nobody);
    }
    if (syscall(SYS_setgroups, 0, nullptr) != 0 || syscall(SYS_setresgid, kJailId, kJailId, kJailId) != 0 ||
        syscall(SYS_setresuid, kJailId, kJailId, kJailId) != 0)
        abandon("cannot become uid 65534\n", protocol::Failure::Nobody);
}

void prepareChild(const InheritedDescriptors& descriptors, const StartWatch& watch)
{
    // Its own session keeps the terminal's Ctrl+C and Ctrl+Z for the supervisor.
    setsid();
    watch.enrol();
    resetSignals();
    umask(022);
    // Marked, not closed: Qt still has to report a failed exec through a pipe of its own.
    const bool marked = syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0;
    // prepareProcess() holds these numbers, so neither Qt's pipe nor a source is among them.
    for (int target = 0; const int source : descriptors) {
        if (source >= 0 && dup2(source, target) < 0)
            abandon("cannot pass a descriptor: Too many open files\n", protocol::Failure::Descriptors);
        ++target;
    }
    if (!marked)
        abandon("the kernel has no close_range\n", protocol::Failure::Seccomp);
    if (geteuid() == 0)
        becomeNobody();
}

} // namespace

Expected<void> BwrapProcess::start(const QStringList& command, const InheritedDescriptors& descriptors)
{
    if (!isProcessPrepared())
        return failure("cannot hold the jail's descriptor numbers", ErrorCode::NoDescriptors);

    if (auto watching = m_watch.begin(); !watching)
        return watching;
    // QProcess needs three descriptors, and gives a wrong reason when it cannot have them.
    for (const auto& room : {makePipe(), makePipe()}) {
        if (!room)
            return failure(room.error());
    }

    // The diagnosis reads bwrap's messages.
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C");
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory("/");
    m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setChildProcessModifier([this, descriptors] { prepareChild(descriptors, m_watch); });
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // As older versions do unasked. After a plain fork, Qt has the child wait for a word from the supervisor,
    // and a supervisor that is killed just then leaves it waiting for good.
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::UseVFork);
#endif
    m_process.start(command.first(), command.sliced(1));
    if (m_process.waitForStarted(-1))
        return {};
    // Another thread may have taken that room meanwhile.
    const QString reason = m_process.errorString();
    return failure(command.first() + ": " + reason,
                   reason.endsWith(qt_error_string(EMFILE)) ? ErrorCode::NoDescriptors : ErrorCode::Other);
}

void BwrapProcess::reap()
{
    if (m_process.state() == QProcess::NotRunning || m_process.waitForFinished(kGraceMs))
        return m_watch.end();
    // The group, because an inner bwrap that is still setting up does not yet die with the outer one.
    if (const auto group = static_cast<pid_t>(pid()); group > 0)
        kill(-group, SIGKILL);
    m_process.waitForFinished(-1);
    m_watch.end();
}

} // namespace arifos
