#pragma once

#include "engine/change/edits.h"

namespace arifos {

/// A text as lines without their ends, with a character for each byte.
struct LinedText {
    QStringList lines;
    /// That of each line. A new one gets the first line's.
    QStringList ends;
    /// A byte order mark, or nothing.
    QString mark;

    static LinedText of(const TreeFile& file);
    void replace(qsizetype start, qsizetype count, const QStringList& others);
    [[nodiscard]] QByteArray bytes() const;
};

/// Why a passage cannot be placed, and which that is.
struct Misfit {
    Phrase why;
    qsizetype passage = 0;
    bool fitsNowhere = false;
};

/// Finds each by its lines, whatever its numbers say.
tl::expected<LinedText, Misfit> withPassages(LinedText text, const QList<Passage>& passages);

} // namespace arifos
