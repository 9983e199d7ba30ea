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
