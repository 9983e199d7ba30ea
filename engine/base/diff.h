#pragma once

#include <QStringList>

namespace arifos {

struct DiffLine {
    enum class Kind { Same, Removed, Added, Gap };
    Kind kind = Kind::Same;
    QString text;
};

/// The changes from `before` to `after`, with two lines of context. Empty when they are the same.
/// It compares at most a thousand lines from the first difference on; a Gap stands for the rest.
QList<DiffLine> diffLines(const QStringList& before, const QStringList& after);

/// The line with its "+ ", "- " or "  " in front.
QString marked(const DiffLine& line);

} // namespace arifos
