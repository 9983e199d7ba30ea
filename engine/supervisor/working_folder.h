#pragma once

#include "engine/model/change.h"

#include <QHash>

#include <sys/types.h>

namespace arifos {

/// The jail's /tmp, from outside: filled before the program starts, and read after it has ended. It holds a
/// descriptor of its own, and so outlasts the jail.
///
/// All that it finds there is hostile. It follows no link, opens only regular files, and bounds the depth
/// and the bytes that it reads. The supervisor has bounded the count.
class WorkingFolder {
public:
    static Expected<WorkingFolder> fill(int tmp, const Files& files);

    /// In the order of their paths. `room` is how many bytes may be read, of the smallest files first.
    [[nodiscard]] QList<Change> changes(qint64 room, bool withContent) const;

private:
    Descriptor m_folder;
    Files m_before;
    /// A file keeps its inode when it is renamed.
    QHash<QString, ino_t> m_inodes;
    /// The folders that were there at the start. The policy may have mounted something below /tmp.
    QList<QByteArray> m_folders;
};

} // namespace arifos
