#pragma once

#include "engine/intake/repair.h"

namespace arifos {

struct Block {
    QString code;
    const Language* language = &python();
    /// Where it starts in the text as it was given.
    int firstLine = 1;
    QList<Repair> repairs = {};
};

struct Intake {
    /// None, one, or several to choose from.
    QList<Block> programs;
    /// The install commands in the text, such as "pip install numpy".
    QStringList installs;
};

/// Whether a text parses. Only the language's own parser knows, and that runs in a jail.
using Parses = std::function<bool(const QString& code, const Language& language)>;

/// Finds and repairs the programs in `text`. A text that already is a valid program comes back as it is.
/// `known` is the language where the user has named it. `parses` is asked only when something would change.
Intake takeIn(const QString& text, const Language* known, const Parses& parses);

/// One program made of all of `programs`, in order.
Expected<Block> joined(const QList<Block>& programs);

/// "Python, lines 7 to 18: def main():"
QString preview(const Block& program);

} // namespace arifos
