#pragma once

#include <QStringList>

namespace arifos {

/// The start of a table, for looking at: at most `mostRows` rows of `mostColumns` cells.
QList<QStringList> readCsv(QStringView text, QChar separator, qsizetype mostRows, qsizetype mostColumns);

} // namespace arifos
