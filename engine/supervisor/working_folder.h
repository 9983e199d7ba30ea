#pragma once

#include "engine/model/change.h"

#include <sys/types.h>

namespace arifos {

struct FolderEntry {
    QByteArray path;
    Change::Type type = Change::Type::File;
    /// A file keeps it when it is renamed.
    ino_t inode = 0;
    qint64 size = 0;
    std::optional<QByteArray> content = {};
};

/// The jail's /tmp, from outside: filled before the program starts, and read after it has ended. It holds a
/// descriptor of its own, and so outlasts the jail.
///
/// All that it finds there is hostile. It follows no link, opens only regular files, and bounds the depth
/// and the bytes that it reads. The supervisor has bounded the count.
class WorkingFolder {
public:
    static Expected<WorkingFolder> fill(int tmp, const Files& files);

    /// What was there once it was filled, without content. The policy may have mounted something below /tmp.
    [[nodiscard]] const QList<FolderEntry>& before() const { return m_before; }
    /// What is there now. `room` is how many bytes may be read, of the smallest files first.
    [[nodiscard]] QList<FolderEntry> read(qint64 room) const;

private:
    Descriptor m_folder;
    QList<FolderEntry> m_before;
};

} // namespace arifos
