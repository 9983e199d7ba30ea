#include "engine/model/record_codec.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"

namespace arifos {
namespace {

constexpr int kRecordVersion = 1;

QJsonValue orNull(std::optional<int> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<int> unlessNull(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

/// What the public form says of the request.
QJsonObject requestSummary(const RunRequest& request)
{
    const Policy& policy = request.policy;
    const auto fileJson = [](const std::pair<QString, QByteArray>& file) {
        return QJsonObject{{"path", file.first}, {"sha256", sha256(file.second)}};
    };
    const Files& files = request.trial.files;
    const auto inputJson = [&](const QString& path) {
        return QJsonObject{{"path", path}, {"size", files[path].size()}, {"sha256", sha256(files[path])}};
    };
    return {
        {"language", request.program.language().id},
        {"args", QJsonArray::fromStringList(request.trial.arguments)},
        {"inputs", jsonArray(files.keys(), inputJson)},
        {"repairs", jsonArray(request.intake.repairs, [](auto& each) { return each.toJson(Form::Public); })},
        {"left_out", jsonArray(request.intake.leftOut, [](auto& each) { return each.toJson(Form::Public); })},
        {"code_sha256", sha256(request.code())},
        {"program_sha256", request.program.sha256()},
        {"program_files", jsonArray(request.program.files(), fileJson)},
        {"policy_sha256", sha256(policy)},
        {"policy_name", policy.name},
        {"policy_looser", QJsonArray::fromStringList(keysThatLean(policy, Leaning::Looser))},
        {"policy_stricter", QJsonArray::fromStringList(keysThatLean(policy, Leaning::Stricter))}};
}

QJsonObject wholeFields(const RunRecord& record)
{
    return {{"request", record.request.toJson()},
            {"seed", QString::number(record.seed)},
            {"stdin_cut", record.inputWasCut},
            {"trace", record.trace.toJson()},
            {"failed_assertions", record.failedAssertions},
            {"assertion", placed(record.assertionPlace)},
            {"error", record.error.text},
            {"error_kinds", QJsonArray::fromStringList(record.error.kinds)},
            {"left_at_line", record.leftAtLine},
            {"case_unfinished", record.caseUnfinished},
            {"turns", jsonArray(record.turns, [](qint64 size) { return size; })},
            {"peak_tmp_entries", record.peakTmpEntries},
            {"landlock_abi", record.landlockAbi},
            {"problem", record.problem ? record.problem->toJson(Form::Whole) : QJsonValue()}};
}

} // namespace

QJsonObject toJson(const RunRecord& record, Form form)
{
    const auto inForm = [form](const auto& item) { return item.toJson(form); };
    const QJsonObject error = placed(record.errorPlace);
    QJsonObject object{{"version", kRecordVersion},
                       {"id", record.id},
                       {"verdict", nameOf(record.verdict)},
                       {"summary", toJson(record.summary, form)},
                       {"ran", record.ran},
                       {"exit_code", orNull(record.exitCode)},
                       {"signal", orNull(record.signal)},
                       {"wall_ms", millisecondsJson(record.wall)},
                       {"cpu_ms", millisecondsJson(record.cpu)},
                       {"peak_memory_kb", record.peakMemory.inKiB()},
                       {"peak_tmp_kb", record.peakTmp.inKiB()},
                       {"error_file", error["file"]},
                       {"error_line", error["line"]},
                       {"changes", jsonArray(record.changes, inForm)},
                       {"findings", jsonArray(record.findings, inForm)},
                       {"checks", jsonArray(record.checks, inForm)},
                       {"interpreter_version", record.interpreterVersion},
                       {"landlock", record.landlockAbi > 0},
                       {"command", QJsonArray::fromStringList(record.command)}};
    addAll(object, record.activity.toJson(form));
    addAll(object, form == Form::Whole ? wholeFields(record) : requestSummary(record.request));
    if (form == Form::Public && record.request.task != Task::Run)
        addAll(object, {{"effects", effectsJson(record.trace.effects, record.trace.coverage)},
                        {"effects_unlisted", record.trace.effectsUnlisted}});
    if (form == Form::Public && record.policy().standIns)
        addAll(object, {{"transcript", jsonArray(record.trace.transcript.acts, std::mem_fn(&Act::toJson))},
                        {"transcript_cut", record.trace.transcript.wasCut}});
    const auto add = form == Form::Whole ? addBytes : printBytes;
    add(object, "stdout", record.out);
    add(object, "stderr", record.err);
    return object;
}

Expected<RunRecord> recordFromJson(const QJsonObject& object)
{
    const auto verdict = verdictNamed(object["verdict"].toString());
    const auto request = RunRequest::fromJson(object["request"].toObject());
    const auto out = bytesIn(object, "stdout");
    const auto err = bytesIn(object, "stderr");
    if (object["version"] != kRecordVersion || !object["request"].isObject() || !verdict || !request ||
        !out || !err)
        return failure(Phrase::tr("The record is damaged, or from a newer release."));

    RunRecord record;
    record.request = *request;
    record.inputWasCut = object["stdin_cut"].toBool();
    record.id = object["id"].toString();
    record.seed = object["seed"].toString().toULongLong();
    record.verdict = *verdict;
    record.summary = Phrase::fromJson(object["summary"]);
    record.ran = object["ran"].toBool();
    record.exitCode = unlessNull(object["exit_code"]);
    record.signal = unlessNull(object["signal"]);
    record.errorPlace = {object["error_file"].toString(), object["error_line"].toInt()};
    record.changes = listFrom(object["changes"], Change::fromJson);
    record.trace = Trace::fromJson(object["trace"].toObject());
    record.failedAssertions = object["failed_assertions"].toInteger();
    record.assertionPlace = placeIn(object["assertion"].toObject());
    record.error = {object["error"].toString(), object["error_kinds"].toVariant().toStringList()};
    record.leftAtLine = object["left_at_line"].toInt();
    record.caseUnfinished = object["case_unfinished"].toBool();
    for (const auto& size : object["turns"].toArray())
        record.turns += size.toInteger();
    record.out = *out;
    record.err = *err;
    record.wall = timeFromJson(object["wall_ms"]);
    record.cpu = timeFromJson(object["cpu_ms"]);
    record.peakMemory = kibibytes(object["peak_memory_kb"].toInteger());
    record.peakTmp = kibibytes(object["peak_tmp_kb"].toInteger());
    record.peakTmpEntries = object["peak_tmp_entries"].toInteger();
    record.findings = listFrom(object["findings"], Finding::fromJson);
    record.activity = Activity::fromJson(object);
    record.checks = listFrom(object["checks"], Check::fromJson);
    record.command = object["command"].toVariant().toStringList();
    record.interpreterVersion = object["interpreter_version"].toString();
    record.landlockAbi = object["landlock_abi"].toInt();
    if (object["problem"].isObject())
        record.problem = HostProblem::fromJson(object["problem"].toObject());
    record.settle();
    return record;
}

} // namespace arifos
