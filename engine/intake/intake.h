#pragma once

#include "engine/intake/samples.h"
#include "engine/intake/sorting.h"

namespace arifos {

/// How many programs, and how many pieces of left-out code, are named one by one.
inline constexpr qsizetype kMaxBlocksListed = 100;

/// A program that was found in a text.
struct Block {
    /// Where some of its lines stood.
    struct Place {
        int line = 1;
        int lastLine = 1;
        /// Which of the text's programs that is, from 0.
        qsizetype index = 0;
    };

    QString code;
    const Language* language = &python();
    /// One, or several for a block that was joined.
    QList<Place> places = {{}};
    QList<Repair> repairs = {};
    /// Code between its own lines.
    QList<LeftOut> leftOut = {};
    /// The path that the reply gives it, if any.
    QString name = {};

    [[nodiscard]] int firstLine() const { return places.first().line; }
    /// From a line of the code to that of the text.
    [[nodiscard]] int lineInText(int line) const;
};

struct Intake {
    /// None, one, or several to choose from.
    QList<Block> programs;
    /// Code that is in none of them.
    QList<LeftOut> leftOut = {};
    /// The install commands in the text, such as "pip install numpy".
    QStringList installs = {};
    /// A language in the text that does not run here.
    QString otherLanguage = {};
    Samples samples = {};
    /// Why a tool's call cannot be read.
    Phrase jsonFault = {};

    /// The programs that are the named files of one program, where the reply has two or more. Else empty.
    [[nodiscard]] QList<Block> namedFiles() const;

    /// For `taken`, which is one of the programs or several of them joined.
    [[nodiscard]] IntakeNotes notesOn(const Block& taken) const;
    /// Why there are no programs.
    [[nodiscard]] Phrase whyNone() const;
};

/// What is known of a text before it is read.
struct Origin {
    /// The file that it is from, if any. One with a language's extension is not trimmed of code.
    QString path = {};
    /// The language, where the user has named it.
    const Language* named = nullptr;
};

/// Finds and repairs the programs in `text`. A text that already is a valid program comes back as it is.
/// `parses` is asked only when something would change, and a bounded number of times.
Intake takeIn(const QString& text, const Origin& origin, const Parses& parses);

Files filesOf(const QList<Block>& namedFiles);

/// One program made of all of `programs`, in order.
Expected<Block> joined(const QList<Block>& programs);

/// "Python, lines 7 to 18: def main():"
Phrase preview(const Block& program);

} // namespace arifos
