#include "engine/base/files.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

#include <QJsonArray>

namespace arifos::bench {
namespace {

/// A file or a folder in the scratch folder.
QString saved(const QJsonObject& task)
{
    if (task.contains("code"))
        return test::scratchFile(task["language"] == "python" ? "task.py" : "task.js",
                                 task["code"].toString().toUtf8());
    const QString folder = task["id"].toString();
    const QJsonObject files = task["files"].toObject();
    for (const QString& name : files.keys())
        test::scratchFile(folder + '/' + name, files[name].toString().toUtf8());
    return folder;
}

} // namespace

void benchReasons()
{
    for (const QString name : {"humaneval-py", "humaneval-js", "exercises/python"}) {
        const auto lines =
            readFile(qEnvironmentVariable("ARIFOS_CORPUS") + '/' + name + ".jsonl", mebibytes(16).count);
        if (!lines)
            return report("Reasons on right programs", "skipped: ARIFOS_CORPUS is not set");
        QMap<QString, int> counts;
        for (const QJsonObject& task : test::jsonLines(*lines)) {
            const QJsonValue assessment =
                test::sandbox({"review", saved(task), "--json"}).record().value("assessment");
            QSet<QString> words{"programs", assessment["colour"].toString("refused")};
            for (const QJsonValue reason : assessment["reasons"].toArray())
                words += reason["code"].toString();
            for (const QString& word : std::as_const(words))
                ++counts[word];
        }
        for (auto count = counts.cbegin(); count != counts.cend(); ++count)
            report(name + ": " + count.key(), QString::number(*count));
    }
}

} // namespace arifos::bench
