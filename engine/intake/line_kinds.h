#pragma once

#include "engine/language/language.h"

namespace arifos {

// What one line of a model's reply looks like.

/// No line needs more than its start to be recognised, and a paste may be one line of megabytes.
inline constexpr qsizetype kTellingLength = 400;

bool isBlank(QStringView line);
QStringView indentOf(QStringView line);
bool isPrompt(QStringView line);
/// A row of dashes or the like.
bool isRuler(QStringView line);
/// Nothing but tags, such as </answer>.
bool isTagLine(const QString& line);
bool isComment(QStringView line);
/// A sentence, a heading or a list item. No line of code looks like this.
bool isProse(const QString& line);
bool isShellCommand(const QString& line);
/// For "pip install x y" and "npm install x": the command. Otherwise empty.
QString installedBy(const QString& line);

/// A definition, an import or the like, in some language.
bool isSureStatement(const QString& line);
/// That, or an assignment, a call or a decorator, which output and formulas also resemble.
bool isLikelyStatement(const QString& line);
/// A statement that is one call, such as `f(3)` or `await main()`.
bool isCall(const QString& line);
/// A whole statement that a line of text holds after a list's mark, a quotation's or a label, or as nothing
/// but inline code. Otherwise empty.
QString statementWithin(const QString& line);
/// Whether it has what no code has outside strings and comments: words in a row, or a formula's signs.
bool readsAsText(const QString& line);

} // namespace arifos
