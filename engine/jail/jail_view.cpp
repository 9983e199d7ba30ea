#include "engine/jail/jail_view.h"

#include <QList>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace arifos {
namespace {

// The launcher is pid 1 and forks once.
constexpr const char* kProgramPid = "2";
constexpr int kMaxLinks = 40;
// Twice what the longest path has. Links could otherwise keep the supervisor walking for seconds.
constexpr int kMaxSteps = 4096;

mode_t typeOf(const Descriptor& file)
{
    struct stat status {};
    return file && fstat(file.get(), &status) == 0 ? status.st_mode & S_IFMT : 0;
}

/// One walk along a path. The kernel cannot do it for us: /proc/self would name the supervisor.
/// It never lets the kernel follow a link, so one that is swapped in cannot lead to the host.
class PathWalk {
public:
    PathWalk(int root, const QByteArray& path) : m_root(root), m_ahead(path.split('/')) { restart(); }

    tl::expected<ResolvedPath, int> finish(bool followLastLink)
    {
        for (int steps = 0; !m_ahead.isEmpty(); ++steps) {
            if (steps > kMaxSteps || m_links > kMaxLinks)
                return tl::unexpected(ELOOP);
            const QByteArray step = m_ahead.takeFirst();
            if (step == ".." && !m_at.path.isEmpty()) {
                m_at.path.truncate(m_at.path.lastIndexOf('/'));
                move(step);
            } else if (!step.isEmpty() && step != "." && step != "..") {
                enter(step, followLastLink || !m_ahead.isEmpty());
            }
        }
        return m_at.path.isEmpty() ? ResolvedPath{"/", S_IFDIR} : m_at;
    }

private:
    void restart()
    {
        m_at.path.clear();
        m_file = Descriptor(openat(m_root, ".", O_PATH | O_CLOEXEC));
        m_at.type = typeOf(m_file);
    }

    /// Returns where it was. Past a missing folder, the rest is only spelled out.
    Descriptor move(const QByteArray& name)
    {
        Descriptor next(openat(m_file.get(), name.constData(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
        m_at.type = typeOf(next);
        return std::exchange(m_file, std::move(next));
    }

    void enter(QByteArray name, bool follow)
    {
        if (m_at.path == "/proc" && (name == "self" || name == "thread-self"))
            name = kProgramPid;
        Descriptor parent = move(name);
        if (m_at.type != S_IFLNK || !follow) {
            m_at.path += '/' + name;
            return;
        }
        ++m_links;
        const QByteArray target = readLinkAt(m_file.get(), "");
        if (target.isEmpty()) {
            // A link in /proc whose target is too long to be told: where it leads cannot be recorded.
            m_links += kMaxLinks;
            m_ahead += ".";
        } else if (m_at.path.startsWith("/proc/") && !target.startsWith('/') && target.contains(':')) {
            m_at = {target, S_IFIFO};
            m_ahead.clear();
        } else {
            m_file = std::move(parent);
            m_at.type = S_IFDIR;
            if (target.startsWith('/'))
                restart();
            m_ahead = target.split('/') + m_ahead;
        }
    }

    int m_root;
    QList<QByteArray> m_ahead;
    ResolvedPath m_at;
    Descriptor m_file;
    int m_links = 0;
};

} // namespace

Expected<JailView> JailView::open(pid_t pid)
{
    JailView view;
    const auto opened = [](Descriptor& into, int folder, const char* path, int flags) {
        into = Descriptor(openat(folder, path, flags | O_CLOEXEC));
        return static_cast<bool>(into);
    };
    const QByteArray folder = "/proc/" + QByteArray::number(pid);
    if (opened(view.m_proc, AT_FDCWD, folder.constData(), O_DIRECTORY) &&
        opened(view.m_root, view.procFolder(), "root", O_PATH) &&
        opened(view.m_statm, view.procFolder(), "statm", O_RDONLY) &&
        opened(view.m_mounts, view.procFolder(), "mountinfo", O_RDONLY)) {
        // A missing /tmp is for the read-back to name.
        if (opened(view.m_tmp, view.rootFolder(), "tmp", O_PATH | O_NOFOLLOW) || errno == ENOENT)
            return view;
    }
    return systemFailure("cannot read the jail back", ErrorCode::NoReadBack);
}

Expected<void> JailView::attachMemory()
{
    m_memory = Descriptor(openat(procFolder(), "mem", O_RDONLY | O_CLOEXEC));
    return m_memory ? Expected<void>() : systemFailure("cannot read the jail back", ErrorCode::NoReadBack);
}

std::optional<Bytes> JailView::residentMemory() const
{
    std::array<char, 128> text{};
    if (pread(m_statm.get(), text.data(), text.size() - 1, 0) <= 0)
        return std::nullopt;
    const qint64 pages = QByteArray(text.data()).split(' ').value(1).toLongLong();
    return pages > 0 ? std::optional(Bytes{pages * sysconf(_SC_PAGESIZE)}) : std::nullopt;
}

std::optional<Microseconds> JailView::cpuTime() const
{
    const auto text = readFileAt(procFolder(), "stat");
    if (!text)
        return std::nullopt;
    // The name, in brackets, may hold anything. utime and stime are the 12th and 13th fields after it.
    const QList<QByteArray> fields = text->mid(text->lastIndexOf(')') + 2).split(' ');
    const qint64 ticks = fields.value(11).toLongLong() + fields.value(12).toLongLong();
    return Microseconds(ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
}

TmpUsage JailView::tmpUsage() const
{
    struct statvfs status {};
    if (fstatvfs(m_tmp.get(), &status) != 0)
        return {};
    const auto bytes = [&](fsblkcnt_t blocks) {
        return Bytes{static_cast<qint64>(blocks * status.f_frsize)};
    };
    // /tmp itself takes one.
    return {bytes(status.f_blocks), bytes(status.f_blocks - status.f_bfree),
            static_cast<qint64>(status.f_files - status.f_ffree) - 1};
}

Bytes JailView::codeRange() const
{
    Bytes largest;
    for (const QByteArray& line : readFileAt(procFolder(), "maps").value_or(QByteArray()).split('\n')) {
        // start-end permissions offset device inode
        const QList<QByteArray> fields = line.contains(" rwxp ") ? line.split(' ') : QList<QByteArray>();
        const QList<QByteArray> ends = fields.value(0).split('-');
        if (fields.value(4) == "0")
            largest = std::max(
                largest, Bytes{ends.last().toLongLong(nullptr, 16) - ends.first().toLongLong(nullptr, 16)});
    }
    return largest;
}

bool JailView::mountsHaveChanged()
{
    pollfd watched{m_mounts.get(), POLLPRI, 0};
    int ready = 0;
    while ((ready = poll(&watched, 1, 0)) < 0 && errno == EINTR) {
    }
    return m_mountsChanged |= ready != 0;
}

void JailView::tune(const char* file, QByteArrayView value) const
{
    const Descriptor setting(openat(procFolder(), file, O_WRONLY | O_CLOEXEC));
    [[maybe_unused]] const ssize_t written = write(setting.get(), value.data(), value.size());
}

tl::expected<QByteArray, int> JailView::readPath(quint64 address) const
{
    std::array<char, PATH_MAX> text; // NOLINT(*-member-init): filled by pread()
    // Most paths are short, and a read stops at the first page that is not mapped.
    for (const size_t wanted : {size_t{256}, text.size()}) {
        const ssize_t size = pread(m_memory.get(), text.data(), wanted, static_cast<off_t>(address));
        if (size <= 0)
            return tl::unexpected(EFAULT);
        if (const auto length = static_cast<ssize_t>(strnlen(text.data(), size)); length < size)
            return QByteArray(text.data(), length);
    }
    return tl::unexpected(ENAMETOOLONG);
}

tl::expected<ResolvedPath, int> JailView::resolve(int folder, const QByteArray& path,
                                                  bool followLastLink) const
{
    if (path.startsWith('/'))
        return PathWalk(rootFolder(), path).finish(followLastLink);
    const QByteArray link = folder == AT_FDCWD ? "cwd" : "fd/" + QByteArray::number(folder);
    const QByteArray start = readLinkAt(procFolder(), link.constData());
    if (start.isEmpty())
        return tl::unexpected(errno == ENOENT ? EBADF : ENAMETOOLONG);
    if (!start.startsWith('/'))
        return ResolvedPath{start, S_IFIFO};
    return PathWalk(rootFolder(), start + '/' + path).finish(followLastLink);
}

} // namespace arifos
