#include "engine/base/json.h"

#include "engine/base/file_tree.h"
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

QJsonValue contentJson(const QByteArray& bytes)
{
    return survivesAsText(bytes) ? QJsonValue(decodeUtf8(bytes))
                                 : QJsonObject{{"base64", QString(bytes.toBase64())}};
}

std::optional<QByteArray> contentFrom(const QJsonValue& value)
{
    if (value.isString())
        return value.toString().toUtf8();
    const auto bytes = QByteArray::fromBase64Encoding(value["base64"].toString("?").toLatin1(),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

void addFiles(QJsonObject& object, const QString& key, const Files& files)
{
    QJsonObject all;
    for (auto file = files.begin(); file != files.end(); ++file)
        all.insert(file.key(), contentJson(file.value()));
    if (!all.isEmpty())
        object.insert(key, all);
}

Expected<Files> filesIn(const QJsonObject& object, const QString& key)
{
    const QJsonValue given = object[key];
    // In a result record, "files" lists what was opened.
    const bool isOfARecord = given.isArray() && !given[0].isString();
    if (!given.isObject() && !given.isUndefined() && !given.isNull() && !isOfARecord)
        return failure(Phrase::tr("\"%1\" must be an object, from each path to its content.").arg(key));
    const QJsonObject all = given.toObject();
    Files files;
    for (auto file = all.begin(); file != all.end(); ++file) {
        const auto content = contentFrom(file.value());
        if (!content)
            return failure(Phrase::tr("\"%1\" must be text, or an object with \"base64\".")
                               .arg(inertLine(file.key(), 80)));
        if (isFolderPath(file.key()) && !content->isEmpty())
            return failure(Phrase::tr("\"%1\" is both a file and a folder.").arg(inertLine(file.key(), 80)));
        files.insert(file.key(), *content);
    }
    return checkPaths(files.keys()).map([&] { return files; });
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
