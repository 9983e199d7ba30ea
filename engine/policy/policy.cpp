#include "engine/policy/policy.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos {

Expected<Milliseconds> parseTimeout(const QString& text)
{
    return parseDuration(text, kMaxTimeout);
}

Expected<Bytes> parseMemory(const QString& text)
{
    // What the leanest interpreter needs. A language may ask for more.
    return parseSize(text, mebibytes(20), kLargestSize);
}

Expected<Bytes> parseStack(const QString& text)
{
    return parseSize(text, mebibytes(1), mebibytes(1024));
}

Expected<Bytes> parseTmpSize(const QString& text)
{
    return parseSize(text, kibibytes(4), kLargestSize);
}

Expected<Bytes> parseOutputCap(const QString& text)
{
    // The supervisor holds all output in memory for the record.
    return parseSize(text, Bytes{1}, mebibytes(1024));
}

Phrase displayName(const Policy& policy)
{
    const Policy supermax;
    if (policy.name.compare(supermax.name, Qt::CaseInsensitive) != 0)
        return inertLine(policy.name);
    return policy == supermax ? "Supermax" : Phrase::tr("Supermax (edited)");
}

QString hiddenValue(const QString& value)
{
    return hashInHiddenValue(value).isEmpty() ? "hidden:sha256:" + sha256(value.toUtf8()) : value;
}

QString hashInHiddenValue(const QString& text)
{
    static const QRegularExpression hidden(R"(\Ahidden:sha256:([0-9a-f]{64})\z)");
    return hidden.match(text).captured(1);
}

Policy withoutValues(Policy policy)
{
    for (QString& value : policy.env)
        value = hiddenValue(value);
    return policy;
}

bool runsLike(const Policy& one, const Policy& other)
{
    if (one.name == other.name)
        return one == other;
    Policy renamed = other;
    renamed.name = one.name;
    return one == renamed;
}

} // namespace arifos
