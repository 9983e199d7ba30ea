#pragma once

#include "engine/base/error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <optional>

namespace arifos {

/// Whether a JSON string gives these bytes back. It does not for bytes that are not UTF-8, and Qt's parser
/// can drop a leading byte order mark.
bool survivesAsText(const QByteArray& bytes);
/// Adds `bytes` as text and, where that would not keep them, also as KEY_base64.
void addBytes(QJsonObject& object, const QString& key, const QByteArray& bytes);
/// The same for other programs to read, whose parsers keep the mark: base64 only where it is not UTF-8.
void printBytes(QJsonObject& object, const QString& key, const QByteArray& bytes);
/// The inverse of either. Empty for a key that is missing or null. Text and base64 that disagree are an
/// error, or a reader of the one would be misled about the other.
Expected<QByteArray> bytesIn(const QJsonObject& object, const QString& key);

/// A file's content: text, or {"base64": "..."}.
QJsonValue contentJson(const QByteArray& bytes);
std::optional<QByteArray> contentFrom(const QJsonValue& value);
/// Adds an object from paths to contents, unless there are no files.
void addFiles(QJsonObject& object, const QString& key, const QMap<QString, QByteArray>& files);
/// The inverse. Fails on a path that is not plain and relative.
Expected<QMap<QString, QByteArray>> filesIn(const QJsonObject& object, const QString& key);

void addAll(QJsonObject& object, const QJsonObject& more);
QJsonObject only(const QJsonObject& object, std::initializer_list<const char*> keys);

template <class T, class Convert>
QJsonArray jsonArray(const QList<T>& items, Convert convert)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(convert(item));
    return array;
}

template <class Convert>
auto listFrom(const QJsonValue& array, Convert convert)
{
    QList<decltype(convert(QJsonObject()))> items;
    for (const auto& item : array.toArray())
        items += convert(item.toObject());
    return items;
}

/// For `names` in the order of the enumerators.
template <class Enum, class Names>
std::optional<Enum> enumNamed(const Names& names, const QString& name)
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

} // namespace arifos
