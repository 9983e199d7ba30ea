#pragma once

#include "engine/run/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace arifos {

/// The result record, as docs/command-line.md describes it.
QJsonObject toJson(const Result& result);
QJsonObject toJson(const Check& check);
/// Adds `bytes` as text and, where they are not UTF-8, also as KEY_base64.
void addBytes(QJsonObject& record, const QString& key, const QByteArray& bytes);

template <class T, class Convert>
QJsonArray jsonArray(const QList<T>& items, Convert convert)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(convert(item));
    return array;
}

} // namespace arifos
