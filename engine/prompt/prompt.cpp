#include "engine/prompt/prompt.h"

#include "engine/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {
namespace {

using Values = QMap<QString, QString>;

QString templateText(const QString& name)
{
    return decodeUtf8(resourceBytes("templates/" + name));
}

/// A template's line "[id] text"; the id is empty for any other line.
PromptLine tagged(const QString& line)
{
    if (!line.startsWith('['))
        return {{}, line};
    return {line.section(']', 0, 0).sliced(1), line.section(']', 1).trimmed()};
}

Values valuesOf(const JailPlan& plan)
{
    const Policy& policy = plan.policy;
    QStringList variables = plan.environment.keys();
    variables.removeIf([&](const QString& name) { return plan.startOnlyVariables().contains(name); });
    QStringList packages = plan.layout.packages.importNames;
    packages.sort();
    QStringList mounts = policy.mounts;
    mounts.sort();
    Values values{{"language", plan.written->title},
                  {"id", QString::number(kJailId)},
                  {"timeout", describe(policy.timeout)},
                  {"memory", describe(policy.memory)},
                  {"tmp_size", describe(policy.tmpSize)},
                  {"tmp_entries", QString::number(kMaxTmpEntries)},
                  {"output", describe(policy.output)},
                  {"threads", policy.threads ? "allowed" : "denied"},
                  {"starts", policy.files ? "starts with files (the program, and copies of its input)"
                             : plan.written != plan.language ? "starts with the program"
                                                             : "starts empty"},
                  {"input", policy.files ? "Input comes on stdin and in files, and it gets arguments"
                                         : "Input comes only on stdin, and it gets no arguments"},
                  {"packages", promptList(packages)},
                  {"mounts", promptList(mounts)},
                  {"banned", promptList(plan.language->bansOf(policy))},
                  {"variables", promptList(variables)}};
    for (const QString& line : templateText(plan.written->id + ".txt").split('\n', Qt::SkipEmptyParts))
        values.insert(tagged(line).id, tagged(line).text);
    return values;
}

QList<PromptLine> linesOf(const JailPlan& plan)
{
    const Values values = valuesOf(plan);
    QList<PromptLine> lines;
    for (const QString& line : templateText("system.txt").trimmed().split('\n')) {
        if (tagged(line).id != "stand-ins" || plan.policy.standIns)
            lines += {tagged(line).id, filledIn(tagged(line).text, values)};
    }
    return lines;
}

QString asText(const QList<PromptLine>& lines)
{
    QString text;
    for (const auto& [id, line] : lines)
        text += (id.isEmpty() ? "" : "- ") + line + '\n';
    return text;
}

} // namespace

QString promptList(const QStringList& items)
{
    return items.isEmpty() ? QStringLiteral("none") : items.join(", ");
}

QList<PromptLine> statementsOf(const JailPlan& plan)
{
    QList<PromptLine> statements = linesOf(plan);
    statements.removeIf([](const PromptLine& line) { return line.id.isEmpty(); });
    return statements;
}

QString systemPrompt(const JailPlan& plan)
{
    return asText(linesOf(plan));
}

QString skillFile(const JailPlan& plan)
{
    const bool isUsual = plan.policy == Policy();
    const QString option = isUsual ? QString() : " --policy " + shellQuoted({plan.policy.name});
    const QString listed =
        QJsonDocument(QJsonArray{plan.policy.name}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    return filledIn(templateText("skill.md"),
                    {{"command", "arifos-sandbox" + option},
                     {"options", isUsual ? QString() : R"(, "--policy", )" + listed},
                     {"language", plan.written->title},
                     {"statements", asText(statementsOf(plan)).trimmed()}});
}

} // namespace arifos
