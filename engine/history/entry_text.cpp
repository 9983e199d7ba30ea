#include "engine/history/entry_text.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {

QString headline(const Entry& entry)
{
    const QJsonObject notes = entry.content.value_or(Content()).notes;
    if (entry.kind == "forget")
        return entry.id == "all" ? Tr::tr("All content until here was erased.")
                                 : Tr::tr("The content of this run was erased.");
    if (entry.kind == "decision")
        return inertLine(notes["comment"].toString());
    return entry.content
               ? inertLine(notes["summary"].toString())
               : Tr::tr("Not kept; code hash %1").arg(inertLine(entry.body["code_sha256"].toString(), 12));
}

QString describe(const Entry& entry, qsizetype longest)
{
    Entry brief = entry;
    if (entry.content)
        brief.content = {entry.content->notes};
    const QJsonObject record = toJson(brief);
    QString text;
    const auto line = [&](const QString& label, const QString& value) {
        if (!value.isEmpty())
            text += (label + ' ').leftJustified(16) + inertLine(value, 2000) + '\n';
    };
    const auto valueOf = [](const QJsonValue& value) {
        return value.isObject() ? QString(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact))
                                : value.toVariant().toString();
    };
    for (const char* key : {"seq", "id", "kind", "ts", "source", "verdict", "summary", "comment", "language",
                            "exit_code", "signal", "wall_ms", "cpu_ms", "peak_memory_kb", "code_sha256",
                            "policy_sha256", "hash", "versions", "policy"})
        line(key, record[key].isNull() ? QString() : valueOf(record[key]));
    for (const char* key : {"findings", "denials", "files", "repairs"}) {
        for (const auto& item : record[key].toArray())
            line(key, valueOf(item));
    }
    if (const QJsonArray checks = record["checks"].toArray(); !checks.isEmpty()) {
        const auto matched = std::count_if(checks.begin(), checks.end(),
                                           [](const QJsonValue& check) { return check["ok"].toBool(); });
        line("checks", Tr::tr("%1 of %2 rows of the read-back matched").arg(matched).arg(checks.size()));
    }

    const Content content = entry.content.value_or(Content());
    for (const auto& [name, bytes] : {std::pair("code", content.code),
                                      {"stdin", content.input},
                                      {"stdout", content.out},
                                      {"stderr", content.err}}) {
        if (!bytes.isEmpty())
            text += QString("\n%1\n%2\n")
                        .arg(name, indented(inert(decodeUtf8(bytes.left(longest))) +
                                            (bytes.size() > longest ? "…" : "")));
    }
    return text;
}

} // namespace arifos
