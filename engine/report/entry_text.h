#pragma once

#include "engine/history/entry.h"

namespace arifos {

/// What a list says of an entry: its summary or comment if that was kept, and otherwise what is known.
QString headline(const Entry& entry);
/// An entry for people, inert. Each of its code, input and output is cut to `longest` bytes.
QString describe(const Entry& entry, qsizetype longest);

/// "the program was not kept".
QString describe(NoRequest reason);

/// "file:line:column: severity: message", where `line` counts in the file.
QString formatFinding(const QString& file, const Finding& finding, int line);

} // namespace arifos
