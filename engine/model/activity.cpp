#include "engine/model/activity.h"

#include "engine/base/json.h"

#include <array>

namespace arifos {
namespace {

constexpr std::array kDenialKinds{"network", "process", "thread", "write", "memory", "syscall", "ban"};

QJsonObject denialJson(const Denial& denial, Form form)
{
    QJsonObject object{{"kind", nameOf(denial.kind)},
                       {"detail", toJson(denial.detail, form)},
                       {"count", denial.count},
                       {"witness", witnessOf(denial).english()},
                       {"at_ms", millisecondsJson(denial.at)}};
    if (form == Form::Whole)
        object.insert("subject", denial.subject);
    return object;
}

Denial denialFrom(const QJsonObject& object)
{
    return {enumNamed<Denial::Kind>(kDenialKinds, object["kind"].toString()).value_or(Denial::Kind::Syscall),
            Phrase::fromJson(object["detail"]), object["subject"].toString(), object["count"].toInteger(),
            timeFromJson(object["at_ms"])};
}

QJsonObject fileJson(const FileAccess& file)
{
    return {{"path", file.path},
            {"mode", file.forWriting ? "write" : "read"},
            {"existed", file.existed},
            {"count", file.count},
            {"at_ms", millisecondsJson(file.at)}};
}

FileAccess fileFrom(const QJsonObject& object)
{
    return {object["path"].toString(), object["mode"] == "write", object["existed"].toBool(),
            object["count"].toInteger(), timeFromJson(object["at_ms"])};
}

} // namespace

QString nameOf(Denial::Kind kind)
{
    return kDenialKinds.at(static_cast<size_t>(kind));
}

Phrase witnessOf(const Denial& denial)
{
    return denial.kind == Denial::Kind::Ban ? Phrase::tr("guard") : Phrase::tr("kernel");
}

QJsonObject Activity::toJson(Form form) const
{
    return {{"denials", jsonArray(denials, [form](const Denial& each) { return denialJson(each, form); })},
            {"files", jsonArray(files, fileJson)},
            {"files_unlisted", unlistedOpens}};
}

Activity Activity::fromJson(const QJsonObject& object)
{
    return {listFrom(object["denials"], denialFrom), listFrom(object["files"], fileFrom),
            object["files_unlisted"].toInteger()};
}

QJsonValue millisecondsJson(Microseconds time)
{
    return static_cast<double>(time.count()) / 1000;
}

Microseconds timeFromJson(const QJsonValue& milliseconds)
{
    return Microseconds(qRound64(milliseconds.toDouble() * 1000));
}

} // namespace arifos
