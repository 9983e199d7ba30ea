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
/// Replaces `path` atomically: a failure leaves the old content whole.
Expected<void> writeFile(const QString& path, QByteArrayView content);

/// The folders below `prefix` that match any of the shell wildcards, with links resolved.
QStringList foldersMatching(const QString& prefix, const QStringList& wildcards);

} // namespace arifos
