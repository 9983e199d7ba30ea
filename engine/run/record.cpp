#include "engine/run/record.h"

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

double milliseconds(Microseconds time)
{
    return static_cast<double>(time.count()) / 1000;
}

QJsonObject findingJson(const Finding& finding)
{
    return {{"rule", finding.rule},
            {"severity", nameOf(finding.severity)},
            {"line", finding.line},
            {"column", finding.column},
            {"message", finding.message.english()}};
}

QJsonObject denialJson(const Denial& denial)
{
    return {{"kind", nameOf(denial.kind)},
            {"detail", denial.detail.english()},
            {"count", denial.count},
            {"witness", witnessOf(denial).english()},
            {"at_ms", milliseconds(denial.at)}};
}

QJsonObject fileJson(const FileAccess& file)
{
    return {{"path", file.path},
            {"mode", file.forWriting ? "write" : "read"},
            {"existed", file.existed},
            {"count", file.count},
            {"at_ms", milliseconds(file.at)}};
}

QJsonObject repairJson(const Repair& repair)
{
    return {{"line", repair.line}, {"message", repair.message.english()}};
}

} // namespace

void addBytes(QJsonObject& record, const QString& key, const QByteArray& bytes)
{
    const QString text = decodeUtf8(bytes);
    record.insert(key, text);
    if (text.contains(QChar::ReplacementCharacter) && text.toUtf8() != bytes)
        record.insert(key + "_base64", QString::fromLatin1(bytes.toBase64()));
}

QJsonObject toJson(const Check& check)
{
    return {{"name", check.name.english()},
            {"declared", check.declared.english()},
            {"observed", check.observed.english()},
            {"ok", check.ok()}};
}

QJsonObject toJson(const Result& result)
{
    QJsonObject record{
        {"version", kRecordVersion},
        {"id", result.id},
        {"language", result.language->id},
        {"verdict", nameOf(result.verdict)},
        {"summary", result.summary.english()},
        {"ran", result.ran},
        {"exit_code", orNull(result.exitCode)},
        {"signal", orNull(result.signal)},
        {"wall_ms", milliseconds(result.wall)},
        {"cpu_ms", milliseconds(result.cpu)},
        {"peak_memory_kb", result.peakMemory.inKiB()},
        {"peak_tmp_kb", result.peakTmp.inKiB()},
        {"findings", jsonArray(result.findings, findingJson)},
        {"denials", jsonArray(result.activity.denials, denialJson)},
        {"files", jsonArray(result.activity.files, fileJson)},
        {"files_unlisted", result.activity.unlistedOpens},
        {"repairs", jsonArray(result.repairs, repairJson)},
        {"checks", jsonArray(result.checks, [](const Check& check) { return toJson(check); })},
        {"interpreter_version", result.interpreterVersion},
        {"landlock", result.landlockAbi > 0},
        {"command", QJsonArray::fromStringList(result.command)},
        {"code_sha256", result.codeSha256},
        {"policy_sha256", sha256(result.policy)},
        {"policy_name", result.policy.name},
        {"policy_looser", QJsonArray::fromStringList(keysThatLean(result.policy, Leaning::Looser))},
        {"policy_stricter", QJsonArray::fromStringList(keysThatLean(result.policy, Leaning::Stricter))},
    };
    addBytes(record, "stdout", result.out);
    addBytes(record, "stderr", result.err);
    return record;
}

} // namespace arifos
