#include "engine/jail/jail_view.h"

#include <QList>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace arifos {
namespace {

// The launcher is pid 1 and forks once.
constexpr const char* kProgramPid = "2";
constexpr int kMostLinks = 40;

/// Opens the link-free `path` below `root`. It refuses links, so one swapped in cannot lead to the host.
Descriptor openBelow(int root, const QByteArray& path)
{
    open_how how{};
    how.flags = O_PATH | O_NOFOLLOW | O_CLOEXEC;
    how.resolve = RESOLVE_IN_ROOT | RESOLVE_NO_SYMLINKS;
    return Descriptor(static_cast<int>(syscall(SYS_openat2, root, path.constData(), &how, sizeof how)));
}

mode_t typeOf(const Descriptor& file)
{
    struct stat status {};
    return file && fstat(file.get(), &status) == 0 ? status.st_mode & S_IFMT : 0;
}

/// One walk along a path. The kernel cannot do it for us: /proc/self would name the supervisor.
class PathWalk {
public:
    PathWalk(int root, const QByteArray& path) : m_root(root), m_ahead(path.split('/')) {}

    ResolvedPath finish(bool followLastLink)
    {
        while (!m_ahead.isEmpty()) {
            const QByteArray step = m_ahead.takeFirst();
            if (step == "..")
                m_at.path.truncate(std::max<qsizetype>(m_at.path.lastIndexOf('/'), 0));
            else if (!step.isEmpty() && step != ".")
                enter(step, followLastLink || !m_ahead.isEmpty());
        }
        return m_at.path.isEmpty() ? ResolvedPath{"/", S_IFDIR} : m_at;
    }

private:
    void enter(const QByteArray& name, bool follow)
    {
        const bool isSelf = m_at.path == "/proc" && (name == "self" || name == "thread-self");
        const QByteArray parent = m_at.path;
        m_at.path += '/' + (isSelf ? QByteArray(kProgramPid) : name);
        // Past a missing folder the rest is only spelled out.
        if (m_at.type == 0)
            return;
        const Descriptor file = openBelow(m_root, m_at.path);
        m_at.type = typeOf(file);
        if (m_at.type != S_IFLNK || !follow || ++m_links > kMostLinks)
            return;

        const QByteArray target = readLinkAt(file.get(), "");
        if (parent.startsWith("/proc/") && !target.startsWith('/') && target.contains(':')) {
            m_at = {target, S_IFIFO};
            m_ahead.clear();
            return;
        }
        m_at = {target.startsWith('/') ? QByteArray() : parent, S_IFDIR};
        m_ahead = target.split('/') + m_ahead;
    }

    int m_root;
    QList<QByteArray> m_ahead;
    ResolvedPath m_at{{}, S_IFDIR};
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
        opened(view.m_statm, view.procFolder(), "statm", O_RDONLY)) {
        // A missing /tmp is for the read-back to name.
        if (opened(view.m_tmp, view.rootFolder(), "tmp", O_PATH | O_NOFOLLOW) || errno == ENOENT)
            return view;
    }
    return systemFailure("cannot read the jail back");
}

Expected<void> JailView::attachMemory()
{
    m_memory = Descriptor(openat(procFolder(), "mem", O_RDONLY | O_CLOEXEC));
    return m_memory ? Expected<void>() : systemFailure("cannot read the jail back");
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

ResolvedPath JailView::resolve(int folder, const QByteArray& path, bool followLastLink) const
{
    if (path.startsWith('/'))
        return PathWalk(rootFolder(), path).finish(followLastLink);
    const QByteArray link = folder == AT_FDCWD ? "cwd" : "fd/" + QByteArray::number(folder);
    const QByteArray start = readLinkAt(procFolder(), link.constData());
    if (!start.startsWith('/'))
        return {start, S_IFIFO};
    return PathWalk(rootFolder(), start + '/' + path).finish(followLastLink);
}

} // namespace arifos
