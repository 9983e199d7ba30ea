// Pid 1 of the jail:
//
//     launcher --deadline-ms N --resident-bytes N [--data-to-start N] [--limit NAME=N]... -- INTERPRETER
//     [ARGUMENT]...
//
// When it exits, for whatever reason, the kernel kills everything else in the jail.

#include "engine/launcher/launcher.h"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

namespace arifos::launcher {
namespace {

std::int64_t number(std::string_view text)
{
    std::int64_t value = -1;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end() || value < 0)
        fail("read a number");
    return value;
}

void addLimit(Options& options, std::string_view text)
{
    for (size_t i = 0; i < protocol::kResources.size(); ++i) {
        const std::string_view name = protocol::kResources[i].name;
        if (text.starts_with(name) && text.size() > name.size() && text[name.size()] == '=') {
            text.remove_prefix(name.size() + 1);
            options.limits[i] = number(text);
            return;
        }
    }
    fail("read a limit");
}

Options readOptions(char** words)
{
    errno = EINVAL;
    Options options;
    for (; words[0] != nullptr && words[1] != nullptr && options.command == nullptr; words += 2) {
        const std::string_view option = words[0];
        if (option == "--deadline-ms")
            options.deadlineMs = number(words[1]);
        else if (option == "--resident-bytes")
            options.residentBytes = number(words[1]);
        else if (option == "--data-to-start")
            options.dataToStart = number(words[1]);
        else if (option == "--limit")
            addLimit(options, words[1]);
        else if (option == "--")
            options.command = words + 1;
        else
            fail("read an option");
    }
    if (options.command == nullptr || options.deadlineMs == 0 || options.residentBytes == 0)
        fail("read the options");
    return options;
}

sock_fprog receiveFilter()
{
    static std::array<sock_filter, BPF_MAXINSNS> code;
    const ssize_t size = recv(protocol::kControlFd, code.data(), sizeof code, 0);
    if (size <= 0)
        fail("receive the filter");
    return {static_cast<unsigned short>(size / sizeof(sock_filter)), code.data()};
}

protocol::Report lookAround(const Options& options)
{
    protocol::Report report;
    report.kind = protocol::Report::Kind::Inside;
    prctl(PR_GET_PDEATHSIG, &report.parentDeathSignal);
    gethostname(report.hostName.data(), report.hostName.size() - 1);
    // Success fails the read-back, so it is never built upon.
    report.canNestNamespaces = unshare(CLONE_NEWUSER) == 0 ? 1 : 0;
    report.deadlineMs = options.deadlineMs;
    report.residentBytes = options.residentBytes;
    return report;
}

/// AppArmor clears the signal that bwrap has armed when it puts the launcher under another profile.
void rearmDeathSignal()
{
    std::array<char, 64> label{};
    const int file = open("/proc/self/attr/apparmor/current", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return;
    if (read(file, label.data(), label.size() - 1) > 0 && std::string_view(label.data()) != "unconfined\n")
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    close(file);
}

} // namespace

void tell(const protocol::Report& report)
{
    if (send(protocol::kControlFd, &report, sizeof report, MSG_NOSIGNAL) < 0)
        _exit(1);
}

void fail(const char* step, protocol::Failure failure)
{
    if (errno == EMFILE || errno == ENFILE)
        failure = protocol::Failure::Descriptors;
    std::array<char, 256> text{};
    std::snprintf(text.data(), text.size(), "launcher: cannot %s: %s\n", step, strerrordesc_np(errno));
    // The filter holds a write() to stderr for the supervisor, which may not have the listener yet.
    const iovec message{text.data(), std::strlen(text.data())};
    [[maybe_unused]] const ssize_t written = pwritev2(STDERR_FILENO, &message, 1, -1, 0);
    _exit(static_cast<int>(failure));
}

} // namespace arifos::launcher

int main(int /*argc*/, char** argv)
{
    using namespace arifos::launcher;
    const Options options = readOptions(argv + 1);
    rearmDeathSignal();
    const sock_fprog filter = receiveFilter();

    const pid_t child = fork();
    if (child < 0)
        fail("fork");
    if (child == 0)
        confineAndExecute(options, filter);

    // Only after the fork: a child that inherited this could not be read back by an ordinary user.
    if (prctl(PR_SET_DUMPABLE, 0) != 0)
        fail("shield itself");
    tell(lookAround(options));
    tell(watch(child, options));
    return 0;
}
