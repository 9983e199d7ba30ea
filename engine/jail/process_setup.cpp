#include "engine/jail/process_setup.h"

#include "engine/launcher/protocol.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr rlim_t kDescriptorsWanted = 8192;

std::atomic<bool> prepared = false;

} // namespace

void prepareProcess()
{
    bool allHeld = true;
    for (int fd = 0; fd < protocol::kDescriptorCount; ++fd) {
        // open() gives the lowest free number, which is this one.
        if (fcntl(fd, F_GETFD) < 0)
            allHeld &= open("/dev/null", fd <= STDERR_FILENO ? O_RDWR : O_RDONLY | O_CLOEXEC) == fd;
    }
    // The usual soft limit is low for the sake of select(), which nothing here uses.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, kDescriptorsWanted));
    setrlimit(RLIMIT_NOFILE, &files);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int ignored : {SIGPIPE, SIGTTIN, SIGXFSZ})
        std::signal(ignored, SIG_IGN);
    prepared = allHeld;
}

bool isProcessPrepared()
{
    return prepared;
}

} // namespace arifos
