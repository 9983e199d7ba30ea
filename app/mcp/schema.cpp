#include "app/mcp/schema.h"

#include "engine/base/text.h"

#include <QJsonArray>

namespace arifos::mcp {
namespace {

QStringList wordsIn(const QJsonValue& oneOrMore)
{
    return oneOrMore.toVariant().toStringList();
}

Expected<void> checkMembers(const QJsonObject& schema, const QJsonObject& object, const QString& name)
{
    const QJsonObject properties = schema["properties"].toObject();
    for (const QString& key : schema["additionalProperties"] == false ? object.keys() : QStringList()) {
        if (!properties.contains(key) && !object[key].isNull())
            return failure(QString("%1 has no \"%2\". It takes: %3.")
                               .arg(name, inertLine(key, 40), properties.keys().join(", ")));
    }
    for (const QString& key : properties.keys()) {
        // Models often write null for what they leave out.
        if (!object[key].isUndefined() && !object[key].isNull()) {
            if (auto checked = checkAgainst(properties[key].toObject(), object[key], '"' + key + '"');
                !checked)
                return checked;
        } else if (wordsIn(schema["required"]).contains(key)) {
            return failure(QString("%1 needs \"%2\".").arg(name, key));
        }
    }
    return {};
}

} // namespace

Expected<void> checkAgainst(const QJsonObject& schema, const QJsonValue& value, const QString& name)
{
    static const QMap<QJsonValue::Type, QString> types{{QJsonValue::String, "string"},
                                                       {QJsonValue::Array, "array"},
                                                       {QJsonValue::Object, "object"},
                                                       {QJsonValue::Double, "integer"}};
    if (schema.contains("type") && schema["type"] != types[value.type()])
        return failure(QString("%1 must be a JSON %2.").arg(name, schema["type"].toString()));
    if (schema.contains("enum") && !schema["enum"].toArray().contains(value))
        return failure(QString("%1 must be one of: %2.").arg(name, wordsIn(schema["enum"]).join(", ")));
    if (const qint64 most = schema["maxLength"].toInteger(); most > 0 && value.toString().size() > most)
        return failure(QString("%1 may have %2 characters.").arg(name).arg(most));
    if (const qint64 most = schema["maxItems"].toInteger(); most > 0 && value.toArray().size() > most)
        return failure(QString("%1 may have %2 items.").arg(name).arg(most));
    for (const auto& item : value.toArray()) {
        if (auto checked = checkAgainst(schema["items"].toObject(), item, "An item of " + name); !checked)
            return checked;
    }
    return value.isObject() ? checkMembers(schema, value.toObject(), name) : Expected<void>();
}

} // namespace arifos::mcp
