#include "tests/support/case_files.h"

#include "engine/model/case_file.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QVersionNumber>

namespace arifos::test {

QList<QJsonObject> readHeaded(const QByteArray& text)
{
    QList<QJsonObject> cases;
    QVariantMap shared;
    for (const QString& block : ('\n' + QString(text)).split("\n== ", Qt::SkipEmptyParts)) {
        const QString heading = block.section('\n', 0, 0);
        const qsizetype keysAt = heading.indexOf(" {");
        const QJsonDocument keys = QJsonDocument::fromJson(heading.sliced(keysAt).toUtf8());
        if (!keys.isObject())
            qFatal("Bad heading: %s", qPrintable(heading));
        QVariantMap entry = shared;
        entry.insert(keys.object().toVariantMap());
        if (heading.startsWith('*')) {
            shared = entry;
            continue;
        }
        entry.insert({{"id", heading.first(keysAt)}, {"code", block.section('\n', 1) + '\n'}});
        cases += QJsonObject::fromVariantMap(entry);
    }
    return cases;
}

RunRequest requestOfCase(const QJsonObject& entry)
{
    RunRequest request = parseBatchLine(QJsonDocument(entry).toJson()).value().request;
    request.policy = policyFrom(QJsonDocument(entry["policy"].toObject()).toJson());
    for (const Language* language : languages()) {
        QString& interpreter = request.policy.interpreters[language->id];
        interpreter = qEnvironmentVariable(qPrintable("ARIFOS_" + language->id.toUpper()), interpreter);
    }
    return request;
}

bool ranOnOlderThan(const RunRecord& record, const QString& version)
{
    return !record.interpreterVersion.isEmpty() &&
           QVersionNumber::fromString(record.interpreterVersion) < QVersionNumber::fromString(version);
}

} // namespace arifos::test
