#include "engine/supervisor/call_judge.h"

#include "engine/base/text.h"
#include "engine/jail/mount_table.h"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>

namespace arifos {
namespace {

int folderOf(const HeldCall& call, PathArguments where)
{
    return where.folder < 0 ? AT_FDCWD : static_cast<int>(call.arguments.at(where.folder));
}

/// A pipe or socket of the program's own, such as /dev/stdout leads to, or its sealed input.
bool isNameless(const QString& path)
{
    return !path.startsWith('/') || path == "/memfd:stdin (deleted)";
}

} // namespace

int CallJudge::judge(const HeldCall& call, Microseconds at)
{
    m_now = at;
    const FileCall* shape = fileCallNamed(call.name);
    if (shape == nullptr) {
        m_hasDenied = true;
        m_log.denied(call, at);
        return EPERM;
    }
    if (shape->action == FileCall::Action::Open)
        return judgeOpen(call, *shape);
    const int error = judgeChange(call, *shape, shape->target);
    return error == 0 && shape->action == FileCall::Action::Rename ? judgeChange(call, *shape, shape->second)
                                                                   : error;
}

int CallJudge::judgeOpen(const HeldCall& call, const FileCall& shape)
{
    const auto typed = m_view.readPath(call.arguments.at(shape.target.path));
    if (!typed || typed->isEmpty())
        return typed ? ENOENT : typed.error();
    const int flags = shape.flags < 0 ? O_WRONLY | O_CREAT : static_cast<int>(call.arguments.at(shape.flags));
    const bool alters = (flags & O_ACCMODE) != O_RDONLY || (flags & O_TRUNC) != 0;
    const bool creates = (flags & O_CREAT) != 0;
    // Nearly every open is an import.
    if (!alters && !creates && !typed->contains("..") && isInOwnTree(decodeUtf8(*typed)))
        return 0;

    const bool follows = (flags & O_NOFOLLOW) == 0 && !(creates && (flags & O_EXCL) != 0);
    const auto resolved = m_view.resolve(folderOf(call, shape.target), *typed, follows);
    if (!resolved)
        return resolved.error();
    QString path = decodeUtf8(resolved->path);
    const bool isProgram = path.startsWith("/memfd:program");
    if (isProgram)
        path = m_plan.language->programPath();
    const bool writes = alters || (creates && resolved->type == 0 && !isProgram);
    if (isNameless(path) || (!writes && (isProgram || isInOwnTree(path))) || isPartOfLoading(path, writes))
        return 0;

    m_log.opened({inertLine(path), writes, isProgram || resolved->type != 0, 1, m_now});
    if (!writes || isInTmp(path) || jailDevices().contains(path))
        return 0;
    denyWrite(call, path);
    return isProgram ? EPERM : EROFS;
}

int CallJudge::judgeChange(const HeldCall& call, const FileCall& shape, PathArguments where)
{
    // With no path, the descriptor itself is meant.
    const quint64 address = where.path < 0 ? 0 : call.arguments.at(where.path);
    const auto typed = address == 0 ? QByteArray() : m_view.readPath(address);
    if (!typed)
        return typed.error();

    const bool follows = shape.followsLinks() &&
                         (shape.flags < 0 || (call.arguments.at(shape.flags) & AT_SYMLINK_NOFOLLOW) == 0);
    const auto resolved = m_view.resolve(folderOf(call, where), *typed, follows);
    if (!resolved)
        return resolved.error();
    const QString path = decodeUtf8(resolved->path);
    // os.makedirs(..., exist_ok=True) asks for folders that are already there.
    const bool changesNothing = shape.action == FileCall::Action::MakeFolder && resolved->type != 0;
    if (isNameless(path) || isInTmp(path) || changesNothing)
        return 0;
    denyWrite(call, path);
    return EROFS;
}

void CallJudge::denyWrite(const HeldCall& call, const QString& path)
{
    m_hasDenied = true;
    m_log.deniedWrite(call, path, m_now);
}

bool CallJudge::isInOwnTree(const QString& path) const
{
    const QStringList& stems = m_plan.layout.ownTree;
    if (std::any_of(stems.begin(), stems.end(), [&](auto& stem) { return path.startsWith(stem); }))
        return true;
    // What the dynamic loader and the C library read on the interpreter's behalf.
    const bool inLibraries = path.startsWith("/usr/lib") || path.startsWith("/lib");
    return path == "/etc/ld.so.cache" ||
           (inLibraries && (path.endsWith(".so") || path.contains(".so.") || path.contains("/locale/") ||
                            path.contains("/gconv/")));
}

bool CallJudge::isPartOfLoading(const QString& path, bool writes) const
{
    if (const QString& cache = m_plan.layout.packages.cache; !cache.isEmpty() && isWithin(path, cache))
        return isInTmp(path);
    // Packages open it as they load.
    if (path == "/dev/null")
        return !m_plan.layout.packages.paths.isEmpty();
    // Python lists the folders in which it looks for the program's modules.
    const auto isOwn = [&](const QString& source) {
        return m_sources.size() > 1 ? isWithin(source, path) : source == path;
    };
    return !writes && isInTmp(path) && std::any_of(m_sources.begin(), m_sources.end(), isOwn);
}

bool CallJudge::isInTmp(const QString& path) const
{
    const QList<Mount>& mounts = m_plan.layout.mounts;
    return isWithin(path, u"/tmp") && std::none_of(mounts.begin(), mounts.end(),
                                                   [&](auto& mount) { return isWithin(path, mount.path); });
}

} // namespace arifos
