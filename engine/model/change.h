#pragma once

#include "engine/base/file_tree.h"
#include "engine/model/finding.h"

namespace arifos {

/// One difference between the working folder after a run and before it, as the supervisor saw it.
struct Change {
    enum class Kind { Created, Modified, Deleted, Renamed };
    /// A folder is listed only when it is empty, or too deep to be entered.
    enum class Type { File, Folder, DeepFolder, Link, Special };

    /// Where the name is not plain, its odd bytes are spelled out.
    QString path;
    Kind kind = Kind::Created;
    Type type = Type::File;
    /// For Renamed: the name before, and whether it took the place of another file.
    QString from = {};
    bool overwrote = false;
    qint64 size = 0;
    /// Empty for what was not read.
    QString sha256 = {};
    /// Only of a regular file with a plain name, under a policy with `files`.
    std::optional<QByteArray> content = {};

    /// "renamed A.JPG to a.jpg, overwriting it".
    [[nodiscard]] Phrase sentence() const;
    /// Only the whole form has the content.
    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Change fromJson(const QJsonObject& object);

    friend bool operator==(const Change&, const Change&) = default;
};

/// Those that can be taken out.
Files contentsOf(const QList<Change>& changes);
/// The same, with the empty folders that it made.
Files treeOf(const QList<Change>& changes);
/// Fails, and names them, if it left anything that is not in that tree.
Expected<void> checkAllInTree(const QList<Change>& changes);
/// "1 created, 2 deleted". Empty without any.
QString describe(const QList<Change>& changes);

} // namespace arifos
