#pragma once

#include "engine/language/language.h"
#include "engine/model/finding.h"

namespace arifos {

/// Lines on their way to becoming a program.
struct Draft {
    QStringList lines;
    /// Where the first of them stood in the text.
    int firstLine = 1;
    /// Null until a tag, a label or the text itself tells.
    const Language* language = nullptr;
    QList<Repair> repairs = {};
    /// Code among its lines that a repair has removed.
    QList<LeftOut> leftOut = {};

    [[nodiscard]] int lastLine() const { return firstLine + static_cast<int>(lines.size()) - 1; }
    /// The lines from `from` up to `to`, without empty ones at either end.
    [[nodiscard]] Draft slice(qsizetype from, qsizetype to) const;
    [[nodiscard]] Draft trimmed() const { return slice(0, lines.size()); }
    [[nodiscard]] bool anyLine(const std::function<bool(const QString&)>& test) const
    {
        return std::any_of(lines.begin(), lines.end(), test);
    }
};

// Each of these lists what it changes in the draft. The last three need its language.

/// Keeps what was typed at the >>> and ... prompts, if the draft starts with one.
void removePrompts(Draft& draft);
/// Turns a notebook's "!pip install" into a comment.
void disableInstallLines(Draft& draft);
/// Mends typographic quotes, odd spaces and invisible characters outside strings and comments.
void mendCharacters(Draft& draft);
void removeCommonIndent(Draft& draft);

} // namespace arifos
