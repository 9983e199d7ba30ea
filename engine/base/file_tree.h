#pragma once

#include "engine/base/descriptor.h"

#include <QMap>

#include <functional>

namespace arifos {

/// Files by their relative paths, each with its exact bytes. A path that ends in a slash is an empty folder.
using Files = QMap<QString, QByteArray>;

inline bool isFolderPath(const QString& path)
{
    return path.endsWith('/');
}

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
    bool takesEmptyFolders = false;
};

/// The file at `path`, called `name`, or all files in the folder there, below `name`, which may be empty.
/// It follows no link inside the folder, and reads nothing until it knows that all is within `limits`.
Expected<Files> readTree(const QString& path, const QString& name, const TreeLimits& limits);

/// What is at `path` below the folder `root`, opened with O_PATH. No link on the way, or there, is followed.
Descriptor openBelow(int root, const QByteArray& path);

/// Makes the folders on the way to `path` below the folder `root`, and opens the last. It follows no link.
Expected<Descriptor> makeFolderOf(int root, const QString& path);
/// The same, and then the file, which must not be there yet.
Expected<void> createBelow(int root, const QString& path, QByteArrayView content);

} // namespace arifos
