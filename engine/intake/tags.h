#pragma once

#include "engine/intake/repair.h"

#include <optional>

namespace arifos {

/// The opening one of a pair of tags that say what stands between them.
struct TagOpening {
    enum class Holds {
        /// The answer, as the prompt asks for it.
        Payload,
        Code,
        /// What a model thinks before it answers.
        Reasoning,
        /// A web page, whose scripts are no programs.
        Page,
    };
    Holds holds = Holds::Code;
    /// As it is written, without attributes.
    QString opener;
    QString closer;
    /// The language that it names, if any, in lower case.
    QString language;
    /// Where on its line the content starts.
    qsizetype end = 0;
    /// A statement follows it on that line.
    bool isBeforeCode = false;
    /// It is in the middle of a sentence, and may only quote a piece of the program.
    bool isInProse = false;
};

/// For a tag at the start or the end of `line`. One in the middle of a sentence is only spoken of, unless
/// code follows it.
std::optional<TagOpening> tagOpening(const QString& line);
/// Where `line` closes reasoning that the text never opened, as some chat templates leave it: just past the
/// tag.
std::optional<qsizetype> endOfReasoning(const QString& line);

/// The line on which the tag that opens at `at` is closed. Nothing when it never is.
std::optional<qsizetype> closingLine(const Draft& text, qsizetype at, const TagOpening& opening);
/// What stands between the tags. `at` moves to the closing line, which is left with what followed the tag.
Draft readTagged(Draft& text, qsizetype& at, const TagOpening& opening, std::optional<qsizetype> closing);

} // namespace arifos
