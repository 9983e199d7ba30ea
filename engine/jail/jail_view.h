#pragma once

#include "engine/base/descriptor.h"
#include "engine/policy/units.h"

#include <optional>
#include <sys/types.h>

namespace arifos {

struct TmpUsage {
    Bytes size;
    Bytes used;
    /// Files, folders and links.
    qint64 entries = 0;
};

/// Where a path leads inside the jail.
struct ResolvedPath {
    /// Absolute and free of links, or the kernel's name for a pipe or socket, such as "pipe:[42]".
    QByteArray path;
    /// The S_IFMT bits; 0 when nothing is there.
    mode_t type = 0;
};

/// What it takes to tell which file a held call is about.
class PathResolver {
public:
    virtual ~PathResolver() = default;

    /// The path at `address` in the process, or the errno that the kernel would give for it.
    [[nodiscard]] virtual tl::expected<QByteArray, int> readPath(quint64 address) const = 0;
    /// Follows `path` as the process would, from its descriptor `folder` or AT_FDCWD.
    /// A path that cannot be followed gives the errno to refuse the call with, so that nothing goes
    /// unrecorded.
    [[nodiscard]] virtual tl::expected<ResolvedPath, int> resolve(int folder, const QByteArray& path,
                                                                  bool followLastLink) const = 0;
};

/// The jailed process as the kernel shows it to the supervisor.
/// It holds descriptors and not a pid, so it never comes to describe another process.
class JailView : public PathResolver {
public:
    static Expected<JailView> open(pid_t pid);
    /// Needed by readPath. Call it after execve, which replaces the memory.
    Expected<void> attachMemory();

    /// The process's folder in /proc, and its root folder.
    [[nodiscard]] int procFolder() const { return m_proc.get(); }
    [[nodiscard]] int rootFolder() const { return m_root.get(); }
    [[nodiscard]] int tmpFolder() const { return m_tmp.get(); }

    /// Both are empty once the process is gone.
    [[nodiscard]] std::optional<Bytes> residentMemory() const;
    [[nodiscard]] std::optional<Microseconds> cpuTime() const;
    [[nodiscard]] TmpUsage tmpUsage() const;

    /// The size of its largest anonymous mapping that is both writable and executable.
    [[nodiscard]] Bytes codeRange() const;

    /// Whether anything was mounted or unmounted in the jail since open(). The host can cause that, because
    /// bwrap's binds follow the host's folders.
    bool mountsHaveChanged();

    /// Leaves all memory out of any core dump, for a core_pattern that heeds no limit. /proc is read-only
    /// inside.
    /// Writes to one of its files in /proc. The read-back shows whether that worked, where it matters.
    void tune(const char* file, QByteArrayView value) const;

    [[nodiscard]] tl::expected<QByteArray, int> readPath(quint64 address) const override;
    [[nodiscard]] tl::expected<ResolvedPath, int> resolve(int folder, const QByteArray& path,
                                                          bool followLastLink) const override;

private:
    Descriptor m_proc;
    Descriptor m_root;
    Descriptor m_tmp;
    Descriptor m_statm;
    Descriptor m_memory;
    Descriptor m_mounts;
    /// The kernel tells of a change only once.
    bool m_mountsChanged = false;
};

} // namespace arifos
