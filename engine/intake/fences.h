#pragma once

#include "engine/intake/repair.h"

#include <optional>

namespace arifos {

/// The line that opens a Markdown code fence.
struct FenceOpening {
    QString marks;
    /// The first word after the marks, in lower case.
    QString tag;
    /// Code that stands on this line too.
    QString code = {};
    /// What follows the closing marks, where those are on this line too.
    std::optional<QString> after = {};
    /// The > of a quotation, which every line of the block then has.
    bool quoted = false;
};

std::optional<FenceOpening> fenceOpening(const QString& line);

/// Reads fenced blocks out of one text, from top to bottom.
class FenceReader {
public:
    /// The block that the line `at` opens, also one that is never closed. `at` moves to the line where
    /// reading goes on, which is left with what followed the closing marks.
    Draft read(Draft& text, qsizetype& at, const FenceOpening& opening);

private:
    /// Nothing when a string of the block's never ends.
    std::optional<QStringList> content(Draft& text, qsizetype& at, const FenceOpening& opening) const;

    bool m_stringsClose = true;
};

} // namespace arifos
