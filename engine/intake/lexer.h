#pragma once

#include "engine/language/language.h"

namespace arifos {

/// Tells code from strings and comments, a line at a time, in text that need not parse.
/// A string in typographic quotes counts as a string.
class Lexer {
public:
    explicit Lexer(const Language& language) : m_language(language) {}

    /// Moves past `line`, and returns it with typographic quotes, odd spaces and invisible characters
    /// mended wherever they stand in code.
    QString feed(QStringView line);
    /// Whether the next line starts outside any string or comment.
    [[nodiscard]] bool inCode() const { return m_closer.isEmpty(); }

    /// Where three backticks stood in the last line, outside any string or comment; -1 if nowhere.
    [[nodiscard]] qsizetype fenceAt() const { return m_fenceAt; }

private:
    void readCode();
    void readLongSpan();
    void readShortString();
    void readRegex();
    [[nodiscard]] bool startsRegex() const;
    [[nodiscard]] bool ahead(QStringView mark, bool loosely) const;
    void copy(qsizetype count);
    void put(const QString& text, qsizetype inPlaceOf);

    const Language& m_language;
    /// What ends the span that the lexer is in.
    QString m_closer;
    bool m_openedLoosely = false;
    /// For each ${ that is open in a template, how many { are open inside it.
    QList<int> m_holes;

    qsizetype m_fenceAt = -1;
    qsizetype m_lineSize = 0;
    QStringView m_rest;
    QString m_mended;
};

} // namespace arifos
