#include "engine/history/migration.h"

#include "engine/base/json.h"

namespace arifos {
namespace {

QJsonObject withValuesHidden(QJsonObject setting)
{
    QJsonObject policy = setting.value("policy").toObject();
    QJsonObject variables = policy.value("env").toObject();
    if (variables.isEmpty())
        return setting;
    QStringList command = setting.value("command").toVariant().toStringList();
    QJsonArray checks = setting.value("checks").toArray();
    for (const QString& name : variables.keys()) {
        const QString value = variables.value(name).toString();
        variables.insert(name, hiddenValue(value));
        for (qsizetype at = 2; at < command.size(); ++at) {
            if (command[at - 2] == "--setenv" && command[at - 1] == name)
                command[at] = hiddenValue(value);
        }
        for (QJsonValueRef each : checks) {
            QJsonObject check = each.toObject();
            for (const char* key : {"declared", "observed"})
                check.insert(key, check.value(key).toString().replace(name + '=' + value,
                                                                      name + '=' + hiddenValue(value)));
            each = check;
        }
    }
    policy.insert("env", variables);
    addAll(setting,
           {{"policy", policy}, {"command", QJsonArray::fromStringList(command)}, {"checks", checks}});
    return setting;
}

} // namespace

Entry migrated(Entry entry)
{
    const auto supply = [&](const QString& key, const QJsonValue& value) {
        if (!entry.body.contains(key)) {
            entry.body.insert(key, value);
            entry.supplied += key;
        }
    };
    // A program had one file, and its hash was that of the text that ran.
    if (entry.body.contains("code_sha256"))
        supply("program_sha256", entry.body.value("code_sha256"));
    // Only its size showed that an input had been cut.
    if (entry.content && entry.content->input.size() == kMaxKeptInput.count)
        supply("stdin_cut", true);
    // The values of a policy's variables stood in the setting, and would go into every receipt and export.
    entry.storedPolicy = entry.setting.value("policy").toObject();
    entry.setting = withValuesHidden(entry.setting);
    return entry;
}

} // namespace arifos
