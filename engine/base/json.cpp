#include "engine/base/json.h"

#include "engine/base/text.h"

namespace arifos {

bool survivesAsText(const QByteArray& bytes)
{
    return QString::fromUtf8(bytes).toUtf8() == bytes;
}

void addBytes(QJsonObject& object, const QString& key, const QByteArray& bytes)
{
    object.insert(key, decodeUtf8(bytes));
    if (!survivesAsText(bytes))
        object.insert(key + "_base64", QString::fromLatin1(bytes.toBase64()));
}

void printBytes(QJsonObject& object, const QString& key, const QByteArray& bytes)
{
    addBytes(object, key, bytes);
    if (object.contains(key + "_base64") && decodeUtf8(bytes).toUtf8() == bytes)
        object.remove(key + "_base64");
}

Expected<QByteArray> bytesIn(const QJsonObject& object, const QString& key)
{
    const QJsonValue text = object[key];
    if (!text.isString() && !text.isUndefined() && !text.isNull())
        return failure(Phrase::tr("\"%1\" must be a string.").arg(key));
    const QJsonValue encoded = object[key + "_base64"];
    if (!encoded.isString())
        return text.toString().toUtf8();
    const auto bytes = QByteArray::fromBase64Encoding(encoded.toString().toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes || (text.isString() && text != decodeUtf8(*bytes) && text != QString::fromUtf8(*bytes)))
        return failure(Phrase::tr("\"%1_base64\" is not the base64 of \"%1\".").arg(key));
    return *bytes;
}

void addAll(QJsonObject& object, const QJsonObject& more)
{
    for (auto field = more.begin(); field != more.end(); ++field)
        object.insert(field.key(), field.value());
}

QJsonObject only(const QJsonObject& object, std::initializer_list<const char*> keys)
{
    QJsonObject kept;
    for (const char* key : keys)
        kept.insert(key, object[key]);
    return kept;
}

} // namespace arifos
