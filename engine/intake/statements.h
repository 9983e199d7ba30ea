#pragma once

#include "engine/language/language.h"

#include <QSet>

namespace arifos {

/// A statement with all that is indented under it, in text that need not parse.
struct SourceStatement {
    struct Line {
        QString text;
        /// It starts inside a string or a comment.
        bool isInSpan = false;
    };

    /// From its first decorator, with any blank lines and comments that follow it.
    QList<Line> lines;
    /// Which of them comes after the decorators.
    qsizetype head = 0;
    /// Of the first, in its file.
    int number = 1;

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool holds(int line) const { return line >= number && line < number + lines.size(); }
    /// Those that are indented under its head.
    [[nodiscard]] QList<SourceStatement> body(const Language& language) const;
};

/// Every word that could be a name.
QSet<QString> namesIn(const QString& text);

/// Those at the top level.
QList<SourceStatement> statementsOf(const QString& text, const Language& language);

} // namespace arifos
