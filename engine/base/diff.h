#pragma once

#include <QStringList>

namespace arifos {

struct DiffLine {
    /// A Gap stands for lines that are the same, and More for changes that are not listed.
    enum class Kind { Same, Removed, Added, Gap, More };
    Kind kind = Kind::Same;
    QString text;
};

/// The changes from `before` to `after`, with two lines of context. Empty when they are the same.
/// Past 5,000 changed lines, it ends with More.
QList<DiffLine> diffLines(const QStringList& before, const QStringList& after);

/// Lines that take the place of others. Each start counts from 0.
struct Hunk {
    int oldStart = 0;
    int oldCount = 0;
    int newStart = 0;
    int newCount = 0;
};

/// However many there are.
QList<Hunk> hunksBetween(const QStringList& before, const QStringList& after);

/// The line with its "+ ", "- " or "  " in front.
QString marked(const DiffLine& line);

} // namespace arifos
