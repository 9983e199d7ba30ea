#include "engine/explore/literal.h"

#include <cmath>

namespace arifos::explore {
namespace {

using enum Value::Kind;

constexpr qsizetype kLongestLiteral = 2000;
constexpr int kDeepest = 6;
/// A double holds every whole number up to here.
constexpr double kLargestNumber = 9e15;

} // namespace

LiteralReader::LiteralReader(const QString& text, qsizetype at)
    : m_rest(QStringView(text).mid(at, kLongestLiteral))
{
}

void LiteralReader::skipSpace()
{
    while (!m_rest.isEmpty() && m_rest.front().isSpace())
        m_rest = m_rest.sliced(1);
}

bool LiteralReader::take(QStringView mark)
{
    skipSpace();
    const bool isThere = m_rest.startsWith(mark);
    m_rest = m_rest.sliced(isThere ? mark.size() : 0);
    return isThere;
}

QString LiteralReader::word()
{
    skipSpace();
    qsizetype length = 0;
    while (length < m_rest.size() &&
           (m_rest[length].isLetter() || m_rest[length] == '_' || (length > 0 && m_rest[length].isDigit())))
        ++length;
    return std::exchange(m_rest, m_rest.sliced(length)).first(length).toString();
}

QString LiteralReader::takeLabel()
{
    const QStringView before = m_rest;
    if (QString name = word(); !name.isEmpty() && (take(u"=") || take(u":")))
        return name;
    m_rest = before;
    return {};
}

std::optional<Value> LiteralReader::value()
{
    if (take(u"["))
        return container(List, u"]");
    if (take(u"("))
        return container(Tuple, u")");
    if (take(u"{"))
        return container(Mapping, u"}");
    if (m_rest.isEmpty() || m_rest.front() == '"' || m_rest.front() == '\'' || m_rest.front() == '`')
        return m_rest.isEmpty() ? std::nullopt : string();
    if (!m_rest.front().isLetter())
        return number();
    const QString name = word().toLower();
    if (name == "true" || name == "false")
        return Value{Truth, name == "true" ? 1.0 : 0.0};
    return name == "none" || name == "null" || name == "undefined" ? std::optional(Value()) : std::nullopt;
}

std::optional<Value> LiteralReader::number()
{
    const auto digitsFrom = [this](qsizetype at) {
        while (at < m_rest.size() && m_rest[at].isDigit())
            ++at;
        return at;
    };
    const qsizetype whole = digitsFrom(m_rest.front() == '-' ? 1 : 0);
    // The stop at the end of a sentence is no part of it.
    const bool isReal = m_rest.mid(whole).startsWith('.') && digitsFrom(whole + 1) > whole + 1;
    const qsizetype length = isReal ? digitsFrom(whole + 1) : whole;
    bool isNumber = false;
    const double number = m_rest.first(length).toDouble(&isNumber);
    m_rest = m_rest.sliced(length);
    return isNumber && std::abs(number) < kLargestNumber
               ? std::optional(Value{isReal ? Real : Integer, number})
               : std::nullopt;
}

std::optional<Value> LiteralReader::string()
{
    QString text;
    for (qsizetype at = 1; at < m_rest.size() && m_rest[at] != '\n'; ++at) {
        if (m_rest[at] == m_rest.front()) {
            m_rest = m_rest.sliced(at + 1);
            return textValue(text);
        }
        const bool isEscape = m_rest[at] == '\\' && at + 1 < m_rest.size();
        const QChar character = m_rest[isEscape ? ++at : at];
        const qsizetype control = isEscape ? QStringView(u"ntr").indexOf(character) : -1;
        text += control >= 0 ? QStringView(u"\n\t\r")[control] : character;
    }
    return std::nullopt;
}

std::optional<Value> LiteralReader::container(Value::Kind kind, QStringView closer)
{
    if (++m_depth > kDeepest)
        return std::nullopt;
    Value made{kind};
    for (bool mayGoOn = true; !take(closer); mayGoOn = take(u",")) {
        // A key of JavaScript's needs no quotes.
        const QString label = kind == Mapping ? takeLabel() : QString();
        std::optional<Value> item = label.isEmpty() ? value() : textValue(label);
        const bool isPair = item && kind == Mapping && (!label.isEmpty() || take(u":"));
        if (kind == Mapping && !isPair && made.items.empty())
            made.kind = Set;
        const std::optional<Value> second = isPair ? value() : std::nullopt;
        if (!mayGoOn || !item || second.has_value() != (made.kind == Mapping))
            return std::nullopt;
        made.items.push_back(second ? Value{.kind = Tuple, .items = {*item, *second}} : *item);
    }
    --m_depth;
    return made;
}

Values valuesIn(const QString& text)
{
    const QString list = '[' + text + ']';
    return LiteralReader(list).value().value_or(Value()).items;
}

} // namespace arifos::explore
