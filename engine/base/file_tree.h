#pragma once

#include "engine/base/descriptor.h"

#include <QMap>

#include <functional>

namespace arifos {

/// Files by their relative paths, each with its exact bytes.
using Files = QMap<QString, QByteArray>;

/// How many names a path may have.
inline constexpr int kDeepestPath = 32;

/// Relative, without "." or "..", and with nothing that sha256sum would escape.
bool isPlainPath(const QString& path);
/// Fails unless each is plain, none comes twice, and none is the folder of another.
Expected<void> checkPaths(const QStringList& paths);
qint64 sizeOf(const Files& files);

struct TreeLimits {
    qint64 bytes = 0;
    /// Files and folders.
    qsizetype entries = 0;
    /// Paths below the folder to pass over.
    std::function<bool(const QString&)> skips = {};
};

/// The file at `path`, called `name`, or all files in the folder there, below `name`, which may be empty.
/// It follows no link inside the folder, and reads nothing until it knows that all is within `limits`.
Expected<Files> readTree(const QString& path, const QString& name, const TreeLimits& limits);

/// What is at `path` below the folder `root`, opened with O_PATH. No link on the way, or there, is followed.
Descriptor openBelow(int root, const QByteArray& path);

/// Makes the file `path` below the folder `root`, and the folders on the way. It follows no link, and makes
/// nothing executable. False, with nothing changed, when something is there and `replace` is not set.
Expected<bool> writeBelow(int root, const QString& path, QByteArrayView content, bool replace = false);

/// The same for each of `files`, in a folder that is made if need be. Returns the paths that it left,
/// because something else is there.
Expected<QStringList> writeTree(const QString& folder, const Files& files, bool replace);

} // namespace arifos
