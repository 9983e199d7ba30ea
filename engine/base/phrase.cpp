#include "engine/base/phrase.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace arifos {

Phrase Phrase::tr(const char* pattern)
{
    Phrase phrase(pattern);
    phrase.m_isPattern = true;
    return phrase;
}

Phrase Phrase::joined(const QList<Phrase>& parts, const QString& separator)
{
    Phrase phrase(parts.isEmpty() ? QString() : separator);
    phrase.m_parts = {parts.begin(), parts.end()};
    return phrase;
}

QString Phrase::rendered(bool translate) const
{
    if (!m_isPattern && m_parts.empty())
        return m_text;
    QStringList parts;
    for (const Phrase& part : m_parts)
        parts += part.rendered(translate);
    if (!m_isPattern)
        return parts.join(m_text);

    const QString pattern =
        translate ? QCoreApplication::translate("arifos::Phrase", qUtf8Printable(m_text)) : m_text;
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= parts.size()) {
            text += parts[number - 1];
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

QJsonValue Phrase::toJson() const
{
    if (!m_isPattern && m_parts.empty())
        return m_text;
    QJsonArray parts;
    for (const Phrase& part : m_parts)
        parts += part.toJson();
    return QJsonObject{{m_isPattern ? "pattern" : "separator", m_text}, {"parts", parts}};
}

Phrase Phrase::fromJson(const QJsonValue& value)
{
    if (!value.isObject())
        return value.toString();
    const bool isPattern = value["pattern"].isString();
    Phrase phrase(value[isPattern ? "pattern" : "separator"].toString());
    phrase.m_isPattern = isPattern;
    for (const auto& part : value["parts"].toArray())
        phrase.m_parts.push_back(fromJson(part));
    return phrase;
}

} // namespace arifos
