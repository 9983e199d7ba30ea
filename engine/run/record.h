#pragma once

#include "engine/run/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace arifos {

/// The result record, as docs/command-line.md describes it.
QJsonObject toJson(const Result& result);
QJsonObject toJson(const Check& check);

template <class T, class Convert>
QJsonArray jsonArray(const QList<T>& items, Convert convert)
{
    QJsonArray array;
    for (const T& item : items)
        array.append(convert(item));
    return array;
}

} // namespace arifos
