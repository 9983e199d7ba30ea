#include "engine/pool/host_room.h"

#include "engine/base/descriptor.h"
#include "engine/jail/plan.h"
#include "engine/pool/typescript_tools.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace arifos {
namespace {

/// Kernel buffers, the entries of /tmp and the launcher, as docs/security.md adds them up.
constexpr Bytes kBesideTheLimits = mebibytes(56);
/// The supervisor's thread, bwrap, its watch, the launcher and the interpreter.
constexpr int kTasksOfAJail = 5;

/// The least of `most` and of the limits in this file of the cgroup and of those above it.
qint64 withinCgroups(const char* file, qint64 most)
{
    const QString groups = readFileAt(AT_FDCWD, "/proc/self/cgroup").value_or("");
    for (QString path = "/sys/fs/cgroup" + groups.section("0::", 1).section('\n', 0, 0);
         path.startsWith("/sys/fs/cgroup"); path = path.section('/', 0, -2)) {
        bool isNumber = false;
        const qint64 limit =
            readFileAt(AT_FDCWD, (path + '/' + file).toUtf8()).value_or("").trimmed().toLongLong(&isNumber);
        most = isNumber ? std::min(most, limit) : most;
    }
    return most;
}

} // namespace

Room roomFor(const RunRequest& request)
{
    const Policy& policy = request.policy;
    // The supervisor reads /tmp while the jail still holds it.
    const qint64 files = policy.tmpSize.count + std::min(policy.tmpSize, kMaxFileBytes).count;
    const Bytes tools = request.program.language().translatedTo != nullptr ? kToolMemory : Bytes();
    return {std::max(policy.memory, tools).count + files + policy.output.count + kBesideTheLimits.count,
            kTasksOfAJail + request.program.language().helperThreads + maxThreads(policy)};
}

Room roomOnThisHost()
{
    rlimit tasks{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_NPROC, &tasks);
    const auto mostTasks =
        static_cast<qint64>(std::min<rlim_t>(tasks.rlim_cur, std::numeric_limits<int>::max()));
    return {withinCgroups("memory.max", qint64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE)) / 2,
            withinCgroups("pids.max", mostTasks) / 2};
}

} // namespace arifos
