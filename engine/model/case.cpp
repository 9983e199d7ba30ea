#include "engine/model/case.h"

#include "engine/base/json.h"

namespace arifos {
namespace {

QString expectedKey(const Case& of)
{
    return of.call.isEmpty() ? "expected_stdout" : "expected_value";
}

} // namespace

QByteArray Case::lines(const Language& language) const
{
    if (call.isEmpty())
        return appended;
    return (appended.isEmpty() ? appended : appended + '\n') + language.printValue.arg(call).toUtf8();
}

bool Case::runsLike(const Case& other) const
{
    Case renamed = other;
    renamed.name = name;
    return *this == renamed;
}

bool Case::checksSomething() const
{
    return expected || appended.contains("assert");
}

QJsonObject Case::toJson() const
{
    QJsonObject object;
    addBytes(object, "stdin", input);
    if (!name.isEmpty())
        object.insert("case", name);
    if (!appended.isEmpty())
        addBytes(object, "append", appended);
    if (!call.isEmpty())
        object.insert("call", call);
    if (expected)
        addBytes(object, expectedKey(*this), *expected);
    if (compare != Comparison())
        object.insert("compare", compare.toJson());
    return object;
}

Expected<Case> Case::fromJson(const QJsonObject& object)
{
    Case read{.name = object["case"].toString(), .call = object["call"].toString()};
    const QString key = expectedKey(read);
    const auto input = bytesIn(object, "stdin");
    const auto appended = bytesIn(object, "append");
    const auto expected = bytesIn(object, key);
    for (const auto& bytes : {input, appended, expected}) {
        if (!bytes)
            return failure(bytes.error());
    }
    read.input = *input;
    read.appended = *appended;
    if (object[key].isString() || object[key + "_base64"].isString())
        read.expected = *expected;
    return Comparison::fromJson(object["compare"]).map([&](const Comparison& compare) {
        read.compare = compare;
        return read;
    });
}

} // namespace arifos
