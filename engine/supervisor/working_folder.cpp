#include "engine/supervisor/working_folder.h"

#include "engine/base/text.h"
#include "engine/policy/policy.h"

#include <QSet>

#include <fcntl.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

using Kind = Change::Kind;
using Type = Change::Type;

/// While it lives, this thread makes files as the folder's owner. The jail's /tmp takes none from root.
class AsOwner {
public:
    explicit AsOwner(const struct stat& folder)
        : m_group(setfsgid(folder.st_gid)), m_user(setfsuid(folder.st_uid))
    {
    }
    Q_DISABLE_COPY_MOVE(AsOwner)
    ~AsOwner()
    {
        setfsuid(m_user);
        setfsgid(m_group);
    }

private:
    gid_t m_group;
    uid_t m_user;
};

struct Entry {
    QByteArray path;
    Type type = Type::File;
    ino_t inode = 0;
    qint64 size = 0;
};

Type typeOf(mode_t mode)
{
    if (S_ISREG(mode) || S_ISDIR(mode))
        return S_ISREG(mode) ? Type::File : Type::Folder;
    return S_ISLNK(mode) ? Type::Link : Type::Special;
}

/// The program may have taken the owner's rights away. By the descriptor, so that no link can stand in.
void unlock(const Descriptor& file)
{
    chmod("/proc/self/fd/" + QByteArray::number(file.get()), S_IRWXU);
}

/// Adds all below `folder` but the folders that it looked into and found something in.
void walk(int folder, const QByteArray& prefix, dev_t device, QList<Entry>& entries)
{
    for (const QByteArray& name : listFolderAt(folder, ".")) {
        struct stat status {};
        const Descriptor file = openBelow(folder, name);
        if (fstat(file.get(), &status) != 0 || status.st_dev != device)
            continue;
        Entry entry{prefix + name, typeOf(status.st_mode), status.st_ino};
        const qsizetype before = entries.size();
        if (entry.type == Type::File) {
            entry.size = status.st_size;
        } else if (entry.type == Type::Folder && entry.path.count('/') + 1 == kDeepestPath) {
            entry.type = Type::DeepFolder;
        } else if (entry.type == Type::Folder) {
            if ((status.st_mode & S_IRWXU) != S_IRWXU)
                unlock(file);
            walk(file.get(), entry.path + '/', device, entries);
        }
        if (entries.size() == before)
            entries += entry;
    }
}

QList<Entry> entriesOf(int folder)
{
    struct stat status {};
    QList<Entry> entries;
    if (fstat(folder, &status) == 0)
        walk(folder, {}, status.st_dev, entries);
    return entries;
}

/// Empty for a path that is not plain.
QString plainPath(const QByteArray& bytes)
{
    const QString path = decodeUtf8(bytes);
    return path.toUtf8() == bytes && isPlainPath(path) ? path : QString();
}

/// No plain path has a backslash, so this can pass for none.
QString spelledOut(const QByteArray& path)
{
    return path.left(1024).toPercentEncoding("/ ").replace('%', "\\x") + (path.size() > 1024 ? "\\..." : "");
}

std::optional<QByteArray> contentOf(int folder, const Entry& entry)
{
    const Descriptor file = openBelow(folder, entry.path);
    struct stat status {};
    if (fstat(file.get(), &status) != 0 || status.st_ino != entry.inode)
        return std::nullopt;
    unlock(file);
    const auto reader = reopenToRead(file);
    QByteArray content(entry.size, Qt::Uninitialized);
    return reader && read(reader->get(), content.data(), content.size()) == entry.size
               ? std::optional(content)
               : std::nullopt;
}

} // namespace

Expected<WorkingFolder> WorkingFolder::fill(int tmp, const Files& files)
{
    WorkingFolder folder;
    folder.m_folder = Descriptor(fcntl(tmp, F_DUPFD_CLOEXEC, 0));
    struct stat status {};
    if (!folder.m_folder || fstat(tmp, &status) != 0)
        return systemFailure("cannot open the working folder");
    folder.m_before = files;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const AsOwner owner(status);
        const auto written = writeBelow(tmp, file.key(), file.value());
        if (!written)
            return failure(written.error());
        if (!*written)
            return failure(Phrase::tr("\"%1\" is given twice.").arg(inertLine(file.key(), 80)));
    }
    for (const Entry& entry : entriesOf(tmp)) {
        if (entry.type == Type::File)
            folder.m_inodes.insert(decodeUtf8(entry.path), entry.inode);
        else
            folder.m_folders += entry.path;
    }
    return folder;
}

QList<Change> WorkingFolder::changes(qint64 room, bool withContent) const
{
    unlock(m_folder);
    QList<Entry> entries = entriesOf(m_folder.get());
    std::sort(entries.begin(), entries.end(),
              [](auto& a, auto& b) { return std::tie(a.size, a.path) < std::tie(b.size, b.path); });

    // Files of the start that are no longer under their names. Each is renamed, replaced or deleted.
    QHash<ino_t, QString> gone;
    for (auto file = m_inodes.begin(); file != m_inodes.end(); ++file)
        gone.insert(file.value(), file.key());
    QSet<ino_t> present;
    for (const Entry& entry : std::as_const(entries)) {
        present += entry.inode;
        if (gone.value(entry.inode).toUtf8() == entry.path)
            gone.remove(entry.inode);
    }

    QList<Change> changes;
    QSet<QString> replaced;
    for (const Entry& entry : std::as_const(entries)) {
        const QString plain = plainPath(entry.path);
        const auto later = m_before.lowerBound(plain + '/');
        if (entry.type == Type::Folder && (m_folders.contains(entry.path) ||
                                           (later != m_before.end() && later.key().startsWith(plain + '/'))))
            continue;
        Change change{
            .path = plain.isEmpty() ? spelledOut(entry.path) : plain, .type = entry.type, .size = entry.size};
        std::optional<QByteArray> content;
        if (entry.type == Type::File && entry.size <= room) {
            room -= entry.size;
            content = contentOf(m_folder.get(), entry);
        }
        const bool wasThere = m_before.contains(plain);
        // A file that moved away was not lost to the one that took its name.
        const bool wasMovedAway =
            wasThere && gone.contains(m_inodes[plain]) && present.contains(m_inodes[plain]);
        replaced += plain;
        if (gone.contains(entry.inode)) {
            change.kind = Kind::Renamed;
            change.from = gone[entry.inode];
            change.overwrote = wasThere && !wasMovedAway;
        } else if (wasThere && !wasMovedAway && content == m_before[plain]) {
            continue;
        } else if (wasThere) {
            change.kind = wasMovedAway ? Kind::Created : Kind::Modified;
        }
        change.sha256 = content ? sha256(*content) : QString();
        if (withContent && !plain.isEmpty())
            change.content = content;
        changes += change;
    }
    for (auto file = gone.cbegin(); file != gone.cend(); ++file) {
        const Change deleted{.path = file.value(), .kind = Kind::Deleted};
        if (!present.contains(file.key()) && !replaced.contains(file.value()))
            changes += deleted;
    }
    std::sort(changes.begin(), changes.end(), [](auto& a, auto& b) { return a.path < b.path; });
    return changes;
}

} // namespace arifos
