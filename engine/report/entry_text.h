#pragma once

#include "engine/history/entry.h"

namespace arifos {

/// What a list says of an entry: its summary or comment if that was kept, and otherwise what is known.
QString headline(const Entry& entry);
/// One titled part of what an entry holds. Both are inert.
struct EntryPart {
    enum class Kind { Words, Fault, Source, Literal };

    QString title;
    QString text;
    Kind kind = Kind::Words;
};

/// Each of its code, input and output is cut to `longest` bytes.
QList<EntryPart> partsOf(const Entry& entry, qsizetype longest);
/// "Record 7, run 0a1b2c3d4e5f".
QString titleOf(const Entry& entry);
/// All of that as one text.
QString describe(const Entry& entry, qsizetype longest);

/// "the program was not kept".
QString describe(NoRequest reason);

/// "file:line:column: severity: message", where `line` counts in the file.
QString formatFinding(const QString& file, const Finding& finding, int line);

} // namespace arifos
