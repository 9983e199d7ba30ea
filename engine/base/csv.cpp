#include "engine/base/csv.h"

namespace arifos {

QList<QStringList> readCsv(QStringView text, QChar separator, qsizetype mostRows, qsizetype mostColumns)
{
    QList<QStringList> rows;
    QStringList row;
    QString cell;
    bool isQuoted = false;
    const auto endCell = [&] {
        if (const QString ended = std::exchange(cell, {}); row.size() < mostColumns)
            row += ended;
    };
    for (qsizetype at = 0; at < text.size() && rows.size() < mostRows; ++at) {
        const QChar c = text[at];
        if (isQuoted && text.mid(at, 2) == u"\"\"") {
            cell += text[++at];
        } else if (c == '"' && (isQuoted || cell.isEmpty())) {
            isQuoted = !isQuoted;
        } else if (!isQuoted && (c == separator || c == '\n')) {
            endCell();
            if (c == '\n')
                rows += std::exchange(row, {});
        } else if (isQuoted || c != '\r') {
            cell += c;
        }
    }
    if (!row.isEmpty() || !cell.isEmpty()) {
        endCell();
        rows += row;
    }
    return rows;
}

} // namespace arifos
