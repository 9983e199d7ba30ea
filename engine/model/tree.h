#pragma once

#include "engine/base/file_tree.h"

namespace arifos {

/// An entry of a repository, as a commit would hold it.
struct TreeFile {
    /// A link holds its target, and a submodule its commit. That commit settles all that lies in it.
    enum class Mode { Plain, Executable, Link, Submodule, InSubmodule };

    QByteArray content = {};
    Mode mode = Mode::Plain;

    [[nodiscard]] bool isRegular() const { return mode != Mode::Link && mode != Mode::Submodule; }
    /// Regular, without a NUL, and no larger than a program.
    [[nodiscard]] bool isText() const;
    /// Each with its end, and with a character for each byte. None unless it is text.
    [[nodiscard]] QStringList rawLines() const;

    friend bool operator==(const TreeFile&, const TreeFile&) = default;
};

using Tree = QMap<QString, TreeFile>;

inline constexpr qsizetype kMaxTreeFiles = 20'000;
inline constexpr qint64 kMaxTreeBytes = qint64{256} << 20U;

Tree treeOfFiles(const Files& files);
/// Its path and, unless it is plain, a backslash and its mode. No path has a backslash.
QString listedName(const QString& path, const TreeFile& file);
/// The hash of what sha256sum would print for the files, under those names.
QString sha256(const Tree& tree);

QString nameOf(TreeFile::Mode mode);
std::optional<TreeFile::Mode> modeNamed(const QString& name);

} // namespace arifos
