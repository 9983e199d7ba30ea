#include "engine/model/finding.h"

#include "engine/base/json.h"

#include <array>

namespace arifos {
namespace {

constexpr std::array kRules{"syntax",    "too-complex", "ban",           "third-party",   "thread",
                            "process",   "network",     "shared-memory", "write",         "unchecked",
                            "invisible", "install",     "placeholder",   "uncalled-tests"};
static_assert(kRules.size() == static_cast<size_t>(Finding::Rule::UncalledTests) + 1);

} // namespace

QJsonValue toJson(const Phrase& phrase, Form form)
{
    return form == Form::Whole ? phrase.toJson() : phrase.english();
}

void sortByPlace(QList<Finding>& findings)
{
    std::stable_sort(findings.begin(), findings.end(), [](auto& a, auto& b) {
        return std::tie(a.file, a.line, a.column) < std::tie(b.file, b.line, b.column);
    });
}

QString nameOf(Finding::Rule rule)
{
    return kRules.at(static_cast<size_t>(rule));
}

QString nameOf(Finding::Severity severity)
{
    return severity == Finding::Severity::Error ? "error" : "warning";
}

std::optional<Finding::Rule> ruleNamed(const QString& name)
{
    return enumNamed<Finding::Rule>(kRules, name);
}

QJsonObject Finding::toJson(Form form) const
{
    QJsonObject object{{"rule", nameOf(rule)}, {"severity", nameOf(severity)},
                       {"file", file},         {"line", line},
                       {"column", column},     {"message", arifos::toJson(message, form)}};
    if (form == Form::Whole)
        addAll(object, {{"length", length}, {"subject", subject}});
    return object;
}

Finding Finding::fromJson(const QJsonObject& object)
{
    return {.rule = ruleNamed(object["rule"].toString()).value_or(Rule::Unchecked),
            .severity = object["severity"] == nameOf(Severity::Warning) ? Severity::Warning : Severity::Error,
            .line = object["line"].toInt(),
            .column = object["column"].toInt(),
            .length = object["length"].toInt(),
            .message = Phrase::fromJson(object["message"]),
            .subject = object["subject"].toString(),
            .file = object["file"].toString()};
}

QJsonObject Repair::toJson(Form form) const
{
    QJsonObject object{{"line", line}, {"message", arifos::toJson(message, form)}};
    if (form == Form::Whole)
        object.insert("extraction", isExtraction);
    return object;
}

Repair Repair::fromJson(const QJsonObject& object)
{
    return {object["line"].toInt(), Phrase::fromJson(object["message"]), object["extraction"].toBool()};
}

Phrase LeftOut::sentence() const
{
    return line == lastLine ? Phrase::tr("line %1: %2").arg(line, reason)
                            : Phrase::tr("lines %1 to %2: %3").arg(line, lastLine, reason);
}

QJsonObject LeftOut::toJson(Form form) const
{
    return {{"line", line}, {"last_line", lastLine}, {"reason", arifos::toJson(reason, form)}};
}

LeftOut LeftOut::fromJson(const QJsonObject& object)
{
    return {object["line"].toInt(), object["last_line"].toInt(), Phrase::fromJson(object["reason"])};
}

QJsonObject IntakeNotes::toJson() const
{
    const auto whole = [](const auto& item) { return item.toJson(Form::Whole); };
    return {{"repairs", jsonArray(repairs, whole)},
            {"warnings", jsonArray(warnings, whole)},
            {"left_out", jsonArray(leftOut, whole)}};
}

IntakeNotes IntakeNotes::fromJson(const QJsonObject& object)
{
    return {listFrom(object["repairs"], Repair::fromJson), listFrom(object["warnings"], Finding::fromJson),
            listFrom(object["left_out"], LeftOut::fromJson)};
}

} // namespace arifos
