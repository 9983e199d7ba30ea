#include "engine/explore/value.h"

#include "engine/base/text.h"

#include <QLocale>

#include <cmath>

namespace arifos::explore {
namespace {

using enum Value::Kind;

QString sourceOfMapping(const Value& mapping, const Language& language)
{
    QStringList pairs;
    for (const Value& pair : mapping.items) {
        const QString key = sourceOf({pair.items.front()}, language);
        const bool isComputed = !language.hasPythonLiterals && pair.items.front().kind != Text;
        pairs += (isComputed ? '[' + key + ']' : key) + ": " + sourceOf({pair.items.back()}, language);
    }
    return '{' + pairs.join(", ") + '}';
}

QString sourceOfOne(const Value& value, const Language& language)
{
    const bool isPython = language.hasPythonLiterals;
    switch (value.kind) {
    case Nothing:
        return language.constants[0];
    case Truth:
        return language.constants[value.number != 0 ? 1 : 2];
    case Integer:
    case Real: {
        // Adding zero takes the sign off a negative one.
        const QString digits = QString::number(value.number + 0.0, 'f', QLocale::FloatingPointShortest);
        return value.kind == Real && isPython && !digits.contains('.') ? digits + ".0" : digits;
    }
    case Text:
        return quotedText(QString::fromStdU32String(value.text));
    case Mapping:
        return sourceOfMapping(value, language);
    case List:
    case Tuple:
    case Set:
        break;
    }
    const QString items = sourceOf(value.items, language);
    if (value.kind == List || !isPython)
        return '[' + items + ']';
    if (value.kind == Tuple)
        return '(' + items + (value.items.size() == 1 ? ",)" : ")");
    return items.isEmpty() ? "set()" : '{' + items + '}';
}

} // namespace

Value textValue(const QString& text)
{
    return {.kind = Text, .text = text.toStdU32String()};
}

QString sourceOf(const Values& values, const Language& language)
{
    QStringList sources;
    for (const Value& value : values)
        sources += sourceOfOne(value, language);
    return sources.join(", ");
}

qint64 weightOf(const Values& values)
{
    constexpr qint64 kOfAnItem = 100;
    qint64 weight = 0;
    for (const Value& value : values) {
        const double size = std::abs(value.number);
        weight += kOfAnItem + weightOf(value.items) + (value.number < 0 ? 2 : 0) +
                  std::llround(8 * std::log2(1 + size)) + (size != std::floor(size) ? 2 : 0) +
                  (2 * size != std::floor(2 * size) ? 10 : 0);
        for (const char32_t character : value.text)
            weight += kOfAnItem / 2 + (character == 'a' ? 0 : 1) + (character > '~' ? 1 : 0);
    }
    return weight;
}

} // namespace arifos::explore
