#include "engine/model/request.h"

#include "engine/base/json.h"
#include "engine/policy/policy_file.h"

#include <QJsonDocument>

namespace arifos {
namespace {

void replaceBytes(QJsonObject& object, const QString& key, const QByteArray& bytes)
{
    object.remove(key + "_base64");
    addBytes(object, key, bytes);
}

/// The inverse of RunRequest::code(). Nothing when `code` does not end with `lines`.
std::optional<QByteArray> textBefore(const QByteArray& lines, const QByteArray& code)
{
    if (lines.isEmpty() || code == lines)
        return code.chopped(lines.size());
    if (code.size() > lines.size() + 1 && code.endsWith('\n' + lines))
        return code.chopped(lines.size() + 1);
    return std::nullopt;
}

} // namespace

QByteArray RunRequest::code() const
{
    const QByteArray lines = trial.lines(program.language());
    if (lines.isEmpty() || program.text().isEmpty())
        return lines.isEmpty() ? program.text() : lines;
    return program.text() + '\n' + lines;
}

std::optional<qsizetype> RunRequest::caseStart() const
{
    if (trial.lines(program.language()).isEmpty())
        return std::nullopt;
    return program.text().isEmpty() ? 0 : program.text().size() + 1;
}

QJsonObject RunRequest::toBatchJson() const
{
    QJsonObject object = program.toJson();
    addAll(object, trial.toJson());
    replaceBytes(object, "code", code());
    return object;
}

Expected<RunRequest> RunRequest::fromBatchJson(const QJsonObject& object)
{
    const auto whole = Program::fromJson(only(object, {"language", "code", "code_base64"}));
    if (!whole)
        return failure(whole.error());
    Case added{.appended = bytesIn(object, "append").value_or(QByteArray()),
               .call = object["call"].toString()};
    QJsonObject parts = object;
    parts.remove("append_base64");
    addBytes(parts, "append", added.appended);

    auto text = textBefore(added.lines(whole->language()), whole->text());
    if (!text) {
        // With nothing expected of it, this key may be a note of the caller's own.
        if (!object.contains("expected_value"))
            parts.remove("call");
        text = textBefore(added.appended, whole->text());
    }
    if (text && *text != whole->text())
        replaceBytes(parts, "code", *text);
    return Program::fromJson(parts).and_then([&](const Program& program) {
        return Case::fromJson(parts).map([&](const Case& trial) { return RunRequest{program, trial}; });
    });
}

QJsonObject RunRequest::toJson() const
{
    QJsonObject object = toBatchJson();
    addAll(object, {{"policy", arifos::toJson(policy)},
                    {"task", task == Task::Run ? "run" : "check"},
                    {"intake", intake.toJson()}});
    return object;
}

Expected<RunRequest> RunRequest::fromJson(const QJsonObject& object)
{
    const auto policy = parsePolicy(QJsonDocument(object["policy"].toObject()).toJson());
    if (!policy)
        return failure(policy.error());
    return fromBatchJson(object).map([&](RunRequest request) {
        request.policy = *policy;
        request.task = object["task"] == "check" ? Task::Check : Task::Run;
        request.intake = IntakeNotes::fromJson(object["intake"].toObject());
        return request;
    });
}

} // namespace arifos
