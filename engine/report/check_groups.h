#pragma once

#include "engine/model/check.h"

namespace arifos {

/// Rows of the read-back that belong together.
struct CheckGroup {
    QString title;
    /// One line, made of the rows' own values.
    QString summary;
    /// Any that differ come first.
    QList<Check> checks;
    /// How many were observed, and are not as declared.
    qsizetype differing = 0;
};

/// Each row is in exactly one group. No group is empty.
QList<CheckGroup> groupChecks(const QList<Check>& checks);

} // namespace arifos
