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

/// This product's folders below XDG_CONFIG_HOME and XDG_STATE_HOME. Neither need exist.
QString configFolder();
QString stateFolder();
/// Makes `path` and what is missing above it. Only the user may enter what it makes.
Expected<void> makePrivateFolder(const QString& path);

/// The folders below `prefix` that match any of the shell wildcards, with links resolved.
QStringList foldersMatching(const QString& prefix, const QStringList& wildcards);

} // namespace arifos
