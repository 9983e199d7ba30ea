#include "engine/jail/mount_table.h"

#include "engine/base/text.h"

#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

namespace arifos {
namespace {

Phrase stateFor(const Phrase& owner, bool writable = false)
{
    return (writable ? Phrase::tr("%1, writable") : Phrase::tr("%1, read-only")).arg(owner);
}

Phrase hostState(bool writable = false)
{
    return stateFor(Phrase::tr("host's"), writable);
}

Phrase deviceState(const QString& source)
{
    return Phrase::tr("device %1").arg(source);
}

QByteArray unescaped(QByteArray path)
{
    return path.replace("\\040", " ").replace("\\011", "\t").replace("\\012", "\n").replace("\\134", "\\");
}

} // namespace

const QStringList& jailDevices()
{
    static const QStringList devices{"/dev/null",   "/dev/zero",    "/dev/full",
                                     "/dev/random", "/dev/urandom", "/dev/tty"};
    return devices;
}

QList<DeclaredMount> declaredMounts(const JailPlan& plan)
{
    QList<DeclaredMount> mounts{{"/", "/", stateFor("tmpfs")}, {"/tmp", "/tmp", stateFor("tmpfs", true)}};
    for (const QString& folder : systemFolders())
        mounts += {folder, QFileInfo(folder).canonicalFilePath(), hostState()};
    mounts += {{"/proc", "/proc", stateFor("proc")},
               {"/dev", "/dev", stateFor("tmpfs")},
               {"/dev/pts", "/dev/pts", stateFor("tmpfs")}};
    for (const QString& device : jailDevices()) {
        const QString source = device == "/dev/zero" ? "/dev/full" : device;
        mounts += {device, source, deviceState(source)};
    }
    for (const Mount& mount : plan.layout.mounts) {
        // A later mount hides what is at or below its place.
        mounts.removeIf([&](const DeclaredMount& earlier) { return isWithin(earlier.path, mount.path); });
        const bool isMask = mount.kind == Mount::Kind::Mask;
        mounts += isMask ? DeclaredMount{mount.path, mount.path, stateFor("tmpfs"), Check::Code::Mask}
                         : DeclaredMount{mount.path, mount.source, hostState(), Check::Code::HostPath};
    }
    return mounts;
}

MountTable::MountTable(const JailView& view)
{
    for (const QByteArray& line :
         readFileAt(view.procFolder(), "mountinfo").value_or(QByteArray()).split('\n')) {
        // id parent device root place options [tags...] - type source superblock-options
        const QList<QByteArray> fields = line.split(' ');
        const qsizetype dash = fields.indexOf("-", 6);
        if (dash < 0)
            continue;
        const QByteArray place = unescaped(fields[4]);
        struct statx status {};
        const int flags = AT_EMPTY_PATH | AT_SYMLINK_NOFOLLOW | AT_NO_AUTOMOUNT;
        const bool found = statx(view.rootFolder(), place.mid(1).constData(), flags,
                                 STATX_TYPE | STATX_INO | STATX_MNT_ID, &status) == 0;
        const bool covered = found ? status.stx_mnt_id != fields[0].toULongLong() : errno == ENOENT;
        if (!covered) {
            m_entries.insert(QFile::decodeName(place),
                             {fields.value(dash + 1), !fields[5].split(',').contains("ro"),
                              S_ISCHR(status.stx_mode), makedev(status.stx_dev_major, status.stx_dev_minor),
                              status.stx_ino});
        }
    }
}

Phrase MountTable::stateOf(const DeclaredMount& mount) const
{
    const auto entry = m_entries.constFind(mount.path);
    if (entry == m_entries.constEnd())
        return Phrase::tr("not mounted");
    struct stat host {};
    const bool isHosts = stat(QFile::encodeName(mount.source).constData(), &host) == 0 &&
                         host.st_dev == entry->device && host.st_ino == entry->inode;
    if (entry->isDevice)
        return isHosts ? deviceState(mount.source) : Phrase::tr("another device");
    return isHosts ? hostState(entry->writable) : stateFor(entry->type, entry->writable);
}

QList<Phrase> MountTable::beyond(const QList<DeclaredMount>& declared) const
{
    QList<Phrase> others;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        const QString& path = entry.key();
        DeclaredMount parent;
        for (const DeclaredMount& candidate : declared) {
            if (isWithin(path, candidate.path) && candidate.path.size() > parent.path.size())
                parent = candidate;
        }
        if (parent.path == path)
            continue;
        // A bind brings along what the host has mounted below it, and bwrap covers parts of /proc.
        const Phrase state = stateOf({path, parent.source + path.sliced(parent.path.size()), {}});
        const bool cameAlong = (state == hostState() || state == stateFor("proc")) && state == parent.state;
        if (!cameAlong)
            others +=
                (entry->writable ? Phrase::tr("%1 (writable)") : Phrase::tr("%1 (read-only)")).arg(path);
    }
    return others;
}

} // namespace arifos
