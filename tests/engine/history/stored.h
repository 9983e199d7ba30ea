#pragma once

#include "engine/base/files.h"
#include "engine/history/history.h"
#include "tests/support/support.h"

#include <QDir>

namespace arifos::test {

/// Every byte that the history has on disk.
inline QByteArray everythingStored()
{
    QByteArray bytes;
    for (const QFileInfo& file : QDir(stateFolder()).entryInfoList(QDir::Files))
        bytes += readFile(file.filePath(), mebibytes(64).count).value();
    return bytes;
}

inline Expected<void> tamper(const char* sql)
{
    return Database::open(History::path()).and_then([&](const Database& database) {
        return database.run(sql);
    });
}

inline void addRecords(int count)
{
    History history = History::open().value();
    for (int i = 0; i < count; ++i) {
        RunRecord result = recordOf(requestOf("print(" + QByteArray::number(i) + ')'), Verdict::JailFailure);
        result.id = QString::number(i).rightJustified(12, 'a');
        QVERIFY(history.append(runEntry(result, "copilot", true)));
    }
}

inline QJsonObject verification()
{
    return sandbox({"history", "verify", "--json"}).record();
}

} // namespace arifos::test
