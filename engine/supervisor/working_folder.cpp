#include "engine/supervisor/working_folder.h"

#include "engine/base/text.h"

#include <QSet>

#include <fcntl.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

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
void walk(int folder, const QByteArray& prefix, dev_t device, QList<FolderEntry>& entries)
{
    for (const QByteArray& name : listFolderAt(folder, ".")) {
        struct stat status {};
        const Descriptor file = openBelow(folder, name);
        if (fstat(file.get(), &status) != 0 || status.st_dev != device)
            continue;
        FolderEntry entry{prefix + name, typeOf(status.st_mode), status.st_ino};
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

QList<FolderEntry> entriesOf(int folder)
{
    struct stat status {};
    QList<FolderEntry> entries;
    if (fstat(folder, &status) == 0)
        walk(folder, {}, status.st_dev, entries);
    return entries;
}

std::optional<QByteArray> contentOf(int folder, const FolderEntry& entry)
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
    for (auto file = files.begin(); file != files.end(); ++file) {
        const AsOwner owner(status);
        if (const auto written = createBelow(tmp, file.key(), file.value()); !written)
            return failure(written.error());
    }
    folder.m_before = entriesOf(tmp);
    return folder;
}

QList<FolderEntry> WorkingFolder::read(qint64 room) const
{
    unlock(m_folder);
    QList<FolderEntry> entries = entriesOf(m_folder.get());
    std::sort(entries.begin(), entries.end(),
              [](auto& a, auto& b) { return std::tie(a.size, a.path) < std::tie(b.size, b.path); });

    for (FolderEntry& entry : entries) {
        if (entry.type == Type::File && entry.size <= room) {
            room -= entry.size;
            entry.content = contentOf(m_folder.get(), entry);
        }
    }
    return entries;
}

} // namespace arifos
