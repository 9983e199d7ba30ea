#include "engine/model/case.h"

#include "engine/base/json.h"

namespace arifos {
namespace {

QString expectedKey(const Case& of)
{
    return of.call.isEmpty() ? "expected_stdout" : "expected_value";
}

Expected<QStringList> stringsIn(const QJsonObject& object, const QString& key)
{
    const QJsonValue given = object[key];
    const QJsonArray list = given.toArray();
    if ((!given.isArray() && !given.isUndefined() && !given.isNull()) ||
        !std::all_of(list.begin(), list.end(), [](const QJsonValue& each) { return each.isString(); }))
        return failure(Phrase::tr("\"%1\" must be a list of strings.").arg(key));
    return QVariant(list.toVariantList()).toStringList();
}

} // namespace

QByteArray Case::lines(const Language& language) const
{
    if (call.isEmpty())
        return appended;
    return (appended.isEmpty() ? appended : appended + '\n') + language.printValue.arg(call).toUtf8();
}

bool Case::needsFiles() const
{
    return !arguments.isEmpty() || !files.isEmpty() || !expectedFiles.isEmpty();
}

bool Case::runsLike(const Case& other) const
{
    // Most differ here, which spares the copy.
    if (call != other.call || input != other.input || appended != other.appended)
        return false;
    if (name == other.name)
        return *this == other;
    Case renamed = other;
    renamed.name = name;
    return *this == renamed;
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
    if (!arguments.isEmpty())
        object.insert("args", QJsonArray::fromStringList(arguments));
    addFiles(object, "files", files);
    addFiles(object, "expected_files", expectedFiles);
    ending.addTo(object);
    if (!world.isEmpty())
        object.insert("world", world.toJson());
    if (expectedActions)
        object.insert("expected_actions", QJsonArray::fromStringList(*expectedActions));
    return object;
}

QString Case::unusedExpectationIn(const QJsonObject& object) const
{
    // Models fill in every field, with null or "" for those that they do not mean.
    const QString key = call.isEmpty() ? "expected_value" : "expected_stdout";
    return object[key].isUndefined() || object[key].isNull() || object[key] == "" ? QString() : key;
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
    const auto arguments = stringsIn(object, "args");
    const auto actions = stringsIn(object, "expected_actions");
    if (!arguments || !actions)
        return failure(arguments ? actions.error() : arguments.error());
    const auto world = World::fromJson(object["world"]);
    if (!world)
        return failure(world.error());
    read.world = *world;
    if (object["expected_actions"].isArray())
        read.expectedActions = *actions;
    const auto files = filesIn(object, "files");
    const auto expectedFiles = filesIn(object, "expected_files");
    if (!files || !expectedFiles)
        return failure(files ? expectedFiles.error() : files.error());
    const auto ending = ExpectedEnding::fromJson(object);
    if (!ending)
        return failure(ending.error());
    read.ending = *ending;
    read.arguments = *arguments;
    read.files = *files;
    read.expectedFiles = *expectedFiles;
    read.input = *input;
    read.appended = *appended;
    if (object[key].isString() || object[key + "_base64"].isString())
        read.expected = *expected;
    if (read.expected && !read.call.isEmpty() && !read.ending.error.isEmpty())
        return failure(
            Phrase::tr("A call that raises has no value: give \"expected_error\" or \"expected_value\"."));
    return Comparison::fromJson(object["compare"]).map([&](const Comparison& compare) {
        read.compare = compare;
        return read;
    });
}

} // namespace arifos
