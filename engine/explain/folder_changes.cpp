#include "engine/explain/folder_changes.h"

#include "engine/base/text.h"

#include <QSet>

namespace arifos {
namespace {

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

} // namespace

QList<Change> changesBetween(const QList<FolderEntry>& before, const QList<FolderEntry>& after,
                             const RunRequest& request)
{
    const Files files = request.startingFiles();
    QHash<QString, ino_t> inodes;
    QList<QByteArray> folders;
    // Files of the start that are no longer under their names. Each is renamed, replaced or deleted.
    QHash<ino_t, QString> gone;
    for (const FolderEntry& entry : before) {
        if (entry.type == Change::Type::File) {
            inodes.insert(decodeUtf8(entry.path), entry.inode);
            gone.insert(entry.inode, decodeUtf8(entry.path));
        } else {
            folders += entry.path;
        }
    }
    QSet<ino_t> present;
    for (const FolderEntry& entry : after) {
        present += entry.inode;
        if (gone.value(entry.inode).toUtf8() == entry.path)
            gone.remove(entry.inode);
    }

    QList<Change> changes;
    QSet<QString> replaced;
    for (const FolderEntry& entry : after) {
        const QString plain = plainPath(entry.path);
        const auto later = files.lowerBound(plain + '/');
        if (entry.type == Change::Type::Folder &&
            (folders.contains(entry.path) || (later != files.end() && later.key().startsWith(plain + '/'))))
            continue;
        Change change{
            .path = plain.isEmpty() ? spelledOut(entry.path) : plain, .type = entry.type, .size = entry.size};
        const std::optional<QByteArray>& content = entry.content;
        const bool wasThere = files.contains(plain);
        // A file that moved away was not lost to the one that took its name.
        const bool wasMovedAway = wasThere && gone.contains(inodes[plain]) && present.contains(inodes[plain]);
        replaced += plain;
        if (gone.contains(entry.inode)) {
            change.kind = Change::Kind::Renamed;
            change.from = gone[entry.inode];
            change.overwrote = wasThere && !wasMovedAway;
        } else if (wasThere && !wasMovedAway && content == files[plain]) {
            continue;
        } else if (wasThere) {
            change.kind = wasMovedAway ? Change::Kind::Created : Change::Kind::Modified;
        }
        change.sha256 = content ? sha256(*content) : QString();
        if (request.policy.files && !plain.isEmpty())
            change.content = content;
        changes += change;
    }
    for (auto file = gone.cbegin(); file != gone.cend(); ++file) {
        const Change deleted{.path = file.value(), .kind = Change::Kind::Deleted};
        if (!present.contains(file.key()) && !replaced.contains(file.value()))
            changes += deleted;
    }
    for (const QByteArray& folder : std::as_const(folders)) {
        const auto isThere = [&](const FolderEntry& entry) {
            return (entry.path + '/').startsWith(folder + '/');
        };
        if (std::none_of(after.begin(), after.end(), isThere))
            changes +=
                {.path = decodeUtf8(folder), .kind = Change::Kind::Deleted, .type = Change::Type::Folder};
    }
    std::sort(changes.begin(), changes.end(), [](auto& a, auto& b) { return a.path < b.path; });
    return changes;
}

} // namespace arifos
