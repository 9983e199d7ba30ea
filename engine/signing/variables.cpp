#include "engine/signing/variables.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/signing/keys.h"

#include <QJsonArray>

namespace arifos {
namespace {

/// The first byte of a stored value.
constexpr char kValueFormat = 1;
/// No policy file is larger.
constexpr Bytes kLargestValue = mebibytes(2);

QString valueBehind(const QString& text)
{
    const QString hash = hashInHiddenValue(text);
    const auto stored = hash.isEmpty() ? Expected<QByteArray>(failure(Phrase()))
                                       : readRegularFile(variablesFolder() + '/' + hash, kLargestValue.count);
    const auto key = stored.and_then([](auto&) { return SigningKey::load(); });
    const auto value = key && stored->startsWith(kValueFormat) ? key->decrypt(stored->mid(1)) : std::nullopt;
    return value && sha256(*value) == hash ? decodeUtf8(*value) : text;
}

Expected<void> keepValue(const QString& value)
{
    const QString hidden = hiddenValue(value);
    if (hidden == value || valueBehind(hidden) == value)
        return {};
    return makePrivateFolder(variablesFolder())
        .and_then(SigningKey::loadOrMake)
        .and_then([&](const SigningKey& key) {
            return writeFile(variablesFolder() + '/' + hashInHiddenValue(hidden),
                             kValueFormat + key.encrypt(value.toUtf8()));
        });
}

/// `parent` and `key` are the last two keys that lead to `value`.
QJsonValue withEachValue(const QJsonValue& value, const std::function<QString(const QString&)>& change,
                         const QString& parent = {}, const QString& key = {})
{
    if (value.isArray()) {
        QJsonArray array;
        for (const auto& item : value.toArray())
            array += withEachValue(item, change);
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (const QString& name : object.keys()) {
        const QJsonValue inner = object.value(name);
        if (parent == "policy" && key == "env")
            object.insert(name, change(inner.toString()));
        else if (inner.isObject() || inner.isArray())
            object.insert(name, withEachValue(inner, change, key, name));
    }
    return object;
}

} // namespace

QString variablesFolder()
{
    return stateFolder() + "/variables";
}

Expected<void> keepValuesOf(const Policy& policy)
{
    Expected<void> kept;
    for (const QString& value : policy.env)
        kept = kept.and_then([&] { return keepValue(value); });
    return kept;
}

Policy withValuesBack(Policy policy)
{
    for (QString& value : policy.env)
        value = valueBehind(value);
    return policy;
}

QJsonObject withValuesPutAway(const QJsonObject& stored)
{
    const auto putAway = [](const QString& value) {
        // Where that fails, the value is asked for when it is needed. The rest must be stored all the same.
        keepValue(value);
        return hiddenValue(value);
    };
    return withEachValue(stored, putAway).toObject();
}

QJsonObject withValuesBack(const QJsonObject& stored)
{
    return withEachValue(stored, valueBehind).toObject();
}

} // namespace arifos
