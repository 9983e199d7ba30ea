#pragma once

#include "engine/base/file_tree.h"

// Writing where a user says. What is there stays whole until what replaces it is, whatever ends the process.

namespace arifos {

/// Fails for the signing key and for all in the state folder, whether or not they exist yet.
Expected<void> refuseOwnFile(const QString& path);
/// Whether `path` is written to, and not replaced: "-" for stdout, a FIFO, a device or an open descriptor.
bool isStream(const QString& path);
/// A stream may keep the caller waiting.
Expected<void> saveAs(const QString& path, QByteArrayView content);

/// Saves `files` below a folder, which is made if need be. It follows no link there, and makes nothing
/// executable. Returns the paths that it left, because something else is there and `replace` is not set.
Expected<QStringList> saveTree(const QString& folder, const Files& files, bool replace);

} // namespace arifos
