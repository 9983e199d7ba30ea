#include "engine/policy/policy_file.h"

#include "engine/base/files.h"
#include "engine/base/json_text.h"
#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <functional>

namespace arifos {
namespace {

constexpr int kFormatVersion = 1;

/// Reads the value of one key into a policy.
using KeyReader = std::function<Expected<void>(const QJsonValue&)>;
using TextReader = std::function<Expected<QString>(const QJsonValue&)>;

template <class T, class Read>
KeyReader into(T& field, Read read)
{
    return [&field, read](const QJsonValue& value) { return read(value).map([&](auto v) { field = v; }); };
}

Expected<void> readObject(const QJsonValue& value, const QMap<QString, KeyReader>& readers)
{
    if (!value.isObject())
        return failure(Tr::tr("expected an object with any of the keys %1.").arg(readers.keys().join(", ")));
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (!readers.contains(entry.key())) {
            return failure(Tr::tr("unknown key \"%1\". Did you mean \"%2\"?")
                               .arg(inertLine(entry.key(), 60), nearestWord(entry.key(), readers.keys())));
        }
        if (const auto read = readers[entry.key()](entry.value()); !read)
            return failure(entry.key() + ": " + read.error().message);
    }
    return {};
}

QString asTyped(const QJsonValue& value)
{
    if (value.isString())
        return value.toString();
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .sliced(1)
        .chopped(1);
}

template <class Parse>
auto quantity(Parse parse)
{
    return [parse](const QJsonValue& value) { return parse(asTyped(value)); };
}

TextReader matching(const QString& pattern, const QString& wanted)
{
    return [=](const QJsonValue& value) -> Expected<QString> {
        const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
        if (value.isString() && expression.match(value.toString()).hasMatch())
            return value.toString();
        return failure(Tr::tr("\"%1\" is not %2.").arg(inertLine(asTyped(value), 60), wanted));
    };
}

Expected<QString> readPath(const QJsonValue& value)
{
    return matching(R"(/[^\x00-\x1f]*)", Tr::tr("an absolute path"))(value).map(QDir::cleanPath);
}

auto listOf(const TextReader& readItem)
{
    return [readItem](const QJsonValue& value) -> Expected<QStringList> {
        if (!value.isArray())
            return failure(Tr::tr("expected a list, such as [] or [\"a\", \"b\"]."));
        QStringList items;
        for (const auto& element : value.toArray()) {
            const auto item = readItem(element);
            if (!item)
                return failure(item.error());
            items += *item;
        }
        items.removeDuplicates();
        return items;
    };
}

Expected<bool> readSwitch(const QJsonValue& value)
{
    if (!value.isBool())
        return failure(Tr::tr("expected true or false, without quotes."));
    return value.toBool();
}

Expected<void> readVersion(const QJsonValue& value)
{
    if (asTyped(value) == QString::number(kFormatVersion))
        return {};
    return failure(Tr::tr("this release reads version %1, not \"%2\".")
                       .arg(QString::number(kFormatVersion), inertLine(asTyped(value), 20)));
}

Expected<QMap<QString, QString>> readEnvironment(const QJsonValue& value)
{
    if (!value.isObject())
        return failure(Tr::tr("expected an object, such as {\"NAME\": \"value\"}."));
    const TextReader readName = matching(R"((?!PWD$)[A-Za-z_]\w*)", Tr::tr("a variable that can be set"));
    const TextReader readText = matching(R"([^\x00]*)", Tr::tr("text in quotes"));
    QMap<QString, QString> variables;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const auto name = readName(entry.key()); !name)
            return failure(name.error());
        const auto text = readText(entry->isDouble() ? QJsonValue(asTyped(*entry)) : QJsonValue(*entry));
        if (!text)
            return failure(entry.key() + ": " + text.error().message);
        variables.insert(entry.key(), *text);
    }
    return variables;
}

template <class T, class Read>
KeyReader byLanguage(QMap<QString, T>& field, Read read)
{
    QMap<QString, KeyReader> readers;
    for (auto entry = field.begin(); entry != field.end(); ++entry)
        readers.insert(entry.key(), into(entry.value(), read));
    return [readers](const QJsonValue& value) { return readObject(value, readers); };
}

template <class T>
QJsonObject objectOf(const QMap<QString, T>& map)
{
    QJsonObject object;
    for (auto entry = map.begin(); entry != map.end(); ++entry)
        object.insert(entry.key(), QJsonValue::fromVariant(entry.value()));
    return object;
}

} // namespace

Expected<Policy> parsePolicy(const QByteArray& text)
{
    // Notepad and PowerShell save UTF-16.
    QStringDecoder decoder(QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder.decode(text)).toUtf8();
    if (decoder.hasError())
        return failure(Tr::tr("the text is not UTF-8. Save it as UTF-8."));

    const auto parsed = parseJson(utf8);
    if (!parsed) {
        const JsonFault& fault = parsed.error();
        return failure(
            (fault.isOfSyntax
                 ? Tr::tr("line %1: %2. A policy is JSON: straight double quotes, no comments, and no "
                          "comma after the last item.")
                 : Tr::tr("line %1: %2."))
                .arg(QString::number(fault.line), fault.reason.local()));
    }
    const QJsonDocument& document = *parsed;
    // A newer file may have keys that are unknown here; its version is the better message.
    if (const QJsonValue version = document.object().value("version"); !version.isUndefined()) {
        if (const auto known = readVersion(version); !known)
            return failure("version: " + known.error().message);
    }

    Policy policy;
    const auto readBans =
        listOf(matching(R"([A-Za-z_$][\w$]*([./:][\w$]+)*)", Tr::tr("a name such as os.system")));
    const auto read = readObject(
        document.isObject() ? QJsonValue(document.object()) : QJsonValue(),
        {{"version", readVersion},
         {"name",
          into(policy.name, matching(R"([^\x00-\x1f]{1,64})", Tr::tr("a name of 1 to 64 characters")))},
         {"timeout", into(policy.timeout, quantity(parseTimeout))},
         {"memory", into(policy.memory, quantity(parseMemory))},
         {"stack", into(policy.stack, quantity(parseStack))},
         {"tmp_size", into(policy.tmpSize, quantity(parseTmpSize))},
         {"output", into(policy.output, quantity(parseOutputCap))},
         {"threads", into(policy.threads, readSwitch)},
         {"files", into(policy.files, readSwitch)},
         {"stand_ins", into(policy.standIns, readSwitch)},
         {"banned", byLanguage(policy.banned, readBans)},
         {"packages", into(policy.packages, listOf(matching(R"((?:\*|(@[\w.-]+/)?[A-Za-z_][\w.-]*\??))",
                                                            Tr::tr("a package name"))))},
         {"mounts", into(policy.mounts, listOf(readPath))},
         {"env", into(policy.env, readEnvironment)},
         {"interpreters", byLanguage(policy.interpreters, readPath)}});
    if (!read)
        return failure(read.error());
    return policy;
}

Expected<void> writePolicy(const QString& path, const Policy& policy)
{
    return saveAs(path, QJsonDocument(toJson(policy)).toJson());
}

Expected<Policy> readPolicy(const QString& path)
{
    return readFile(path, mebibytes(1).count).and_then([&](const QByteArray& text) {
        return parsePolicy(text).map_error(
            [&](const Error& error) { return Error{inertLine(path) + ": " + error.message}; });
    });
}

QJsonObject toJson(const Policy& policy)
{
    return {{"version", kFormatVersion},
            {"name", policy.name},
            {"timeout", spell(policy.timeout)},
            {"memory", spell(policy.memory)},
            {"stack", spell(policy.stack)},
            {"tmp_size", spell(policy.tmpSize)},
            {"output", spell(policy.output)},
            {"threads", policy.threads},
            {"files", policy.files},
            {"stand_ins", policy.standIns},
            {"banned", objectOf(policy.banned)},
            {"packages", QJsonArray::fromStringList(policy.packages)},
            {"mounts", QJsonArray::fromStringList(policy.mounts)},
            {"env", objectOf(policy.env)},
            {"interpreters", objectOf(policy.interpreters)}};
}

QString sha256(const Policy& policy)
{
    QJsonObject object = toJson(policy);
    // Hashes that were recorded without these keys have to stay true.
    if (!policy.files)
        object.remove("files");
    if (!policy.standIns)
        object.remove("stand_ins");
    if (policy.stack == Policy().stack)
        object.remove("stack");
    const QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace arifos
