#include "app/mcp/results.h"

#include "engine/policy/units.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos::mcp {
namespace {

// In bytes of JSON, in which one control character takes six.
constexpr qsizetype kRoomOfAText = 6000;
constexpr qsizetype kRoomOfAList = 4000;
constexpr qsizetype kMaxPictures = 4;
constexpr Bytes kLargestPicture = mebibytes(1);

qsizetype sizeOf(const QJsonValue& value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).size();
}

/// `left` gets how many characters went.
QString shortened(const QString& text, qsizetype& left)
{
    if (text.size() <= kRoomOfAText && sizeOf(text) <= kRoomOfAText)
        return text;
    for (qsizetype kept = std::min(text.size(), kRoomOfAText) * 9 / 20;; kept = kept * 3 / 4) {
        const QString start = text.left(text[kept].isLowSurrogate() ? kept - 1 : kept);
        const QString end = text.right(text[text.size() - kept].isLowSurrogate() ? kept - 1 : kept);
        left = text.size() - start.size() - end.size();
        if (QString cut = start + QString("\n[%1 characters cut]\n").arg(left) + end;
            sizeOf(cut) <= kRoomOfAText)
            return cut;
    }
}

QJsonArray shortened(const QJsonArray& list, qsizetype& left)
{
    QJsonArray kept;
    qsizetype size = 0;
    for (const auto& item : list) {
        if ((size += sizeOf(item)) > kRoomOfAList)
            break;
        kept += item;
    }
    left = list.size() - kept.size();
    return kept;
}

QJsonObject shortened(QJsonObject object, QJsonObject& cuts)
{
    for (auto field = object.begin(); field != object.end(); ++field) {
        qsizetype left = 0;
        if (field->isString())
            *field = shortened(field->toString(), left);
        else if (field->isArray())
            *field = shortened(field->toArray(), left);
        else if (field->isObject())
            *field = shortened(field->toObject(), cuts);
        if (left > 0)
            cuts.insert(field.key(), left);
    }
    return object;
}

QString pictureTypeOf(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return "image/png";
    return bytes.startsWith("\xff\xd8\xff") ? "image/jpeg" : "";
}

QJsonObject textBlock(const QString& text)
{
    return {{"type", "text"}, {"text", text}};
}

} // namespace

QJsonObject toolResult(const QJsonObject& fields, const Files& files)
{
    QJsonObject cuts;
    QJsonObject structured = shortened(fields, cuts);
    QJsonArray content;
    for (const QByteArray& bytes : files) {
        const QString type = pictureTypeOf(bytes);
        if (type.isEmpty())
            continue;
        if (content.size() < kMaxPictures && Bytes{bytes.size()} <= kLargestPicture)
            content +=
                QJsonObject{{"type", "image"}, {"mimeType", type}, {"data", QString(bytes.toBase64())}};
        else
            cuts.insert("pictures", cuts["pictures"].toInt() + 1);
    }
    if (!cuts.isEmpty())
        structured.insert("cut", cuts);
    content.prepend(textBlock(QJsonDocument(structured).toJson(QJsonDocument::Compact)));
    return {{"content", content},
            {"structuredContent", structured},
            {"isError", fields["verdict"] == "jail_failure"}};
}

QJsonObject toolError(const QString& message)
{
    return {{"content", QJsonArray{textBlock(message)}}, {"isError", true}};
}

} // namespace arifos::mcp
