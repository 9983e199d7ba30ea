#pragma once

#include "engine/base/error.h"

#include <QByteArray>
#include <QStringList>

class QFile;

namespace arifos {

/// Opens `path` for reading; "-" is standard input.
Expected<void> openForReading(QFile& file, const QString& path);
/// The whole of `path`, or an error when it holds more than `limit` bytes.
Expected<QByteArray> readFile(const QString& path, qint64 limit);
/// The same, but refuses a pipe or a device, which could keep the caller waiting.
Expected<QByteArray> readRegularFile(const QString& path, qint64 limit);
/// Replaces `path` atomically: a failure leaves the old content whole.
Expected<void> writeFile(const QString& path, QByteArrayView content);
tl::unexpected<Error> unwritable(const QString& path, const Phrase& reason);
/// A file, or a folder with all in it. One that is not there counts as removed.
Expected<void> removeFile(const QString& path);
/// Has the names in a folder outlast a power cut, where its file system can.
void syncFolder(const QString& path);
/// Under whatever names or links. False where either is missing.
bool isSameFile(const QString& one, const QString& other);

/// This product's folders below XDG_CONFIG_HOME and XDG_STATE_HOME. Neither need exist.
QString configFolder();
QString stateFolder();
/// Makes `path` and what is missing above it. Only the user may enter what it makes.
Expected<void> makePrivateFolder(const QString& path);

/// The folders below `prefix` that match any of the shell wildcards, with links resolved.
QStringList foldersMatching(const QString& prefix, const QStringList& wildcards);

} // namespace arifos
