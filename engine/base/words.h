#pragma once

#include <QStringList>

#include <optional>

namespace arifos {

/// `words` as one line that a POSIX shell would split back into them.
QString shellQuoted(const QStringList& words);
/// The inverse, by quotes and backslashes alone: nothing is expanded. Nothing when a quote is left open.
std::optional<QStringList> shellWords(const QString& line);

} // namespace arifos
