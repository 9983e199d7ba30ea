#include "engine/explore/likeness.h"

#include <QRegularExpression>

#include <cmath>

namespace arifos::explore {
namespace {

using Samples = std::vector<const Value*>;

double lengthOf(const Value& value)
{
    return static_cast<double>(value.items.size() + value.text.size());
}

bool liesAmong(const Value& value, const Samples& samples, double (*measure)(const Value&))
{
    const auto some = [&](auto holds) {
        return std::any_of(samples.begin(), samples.end(),
                           [&](auto* each) { return holds(measure(*each), measure(value)); });
    };
    return some(std::less_equal()) && some(std::greater_equal());
}

/// With `needsKnownText`, a text has to be one of the samples.
bool isLikeSamples(const Value& value, Samples samples, bool needsKnownText)
{
    std::erase_if(samples, [&](auto* each) { return each->kind != value.kind; });
    const auto inSome = [&](auto holds) { return std::any_of(samples.begin(), samples.end(), holds); };
    if (value.isNumber())
        return liesAmong(value, samples, [](const Value& each) { return each.number; });
    if (value.kind == Value::Kind::Text && needsKnownText)
        return inSome([&](auto* each) { return each->text == value.text; });
    // A record with other keys is another kind of thing.
    const auto hasItsKeys = [&](const Value* sample) {
        return std::is_permutation(value.items.begin(), value.items.end(), sample->items.begin(),
                                   sample->items.end(),
                                   [](auto& a, auto& b) { return a.items.front() == b.items.front(); });
    };
    if (value.kind == Value::Kind::Mapping && needsKnownText && !inSome(hasItsKeys))
        return false;
    Samples items;
    for (const Value* sample : samples) {
        for (const Value& item : sample->items)
            items.push_back(&item);
    }
    return liesAmong(value, samples, lengthOf) &&
           std::all_of(value.text.begin(), value.text.end(),
                       [&](char32_t character) {
                           return inSome([&](auto* each) {
                               return each->text.find(character) != std::u32string::npos;
                           });
                       }) &&
           // The texts in a list are more often rows or names than prose.
           std::all_of(value.items.begin(), value.items.end(),
                       [&](auto& item) { return isLikeSamples(item, items, true); });
}

/// Three or more of one length are taken for records, such as the sides of a triangle.
bool isEmptiedList(const Value& value, const Samples& samples)
{
    const auto isList = [](auto* each) { return each->kind == Value::Kind::List; };
    const auto isAsLong = [&](auto* each) { return each->items.size() == samples.front()->items.size(); };
    return isList(&value) && value.items.empty() && std::any_of(samples.begin(), samples.end(), isList) &&
           (samples.size() < 3 || !std::all_of(samples.begin(), samples.end(), isAsLong));
}

/// A start that is never after its end in any example is not so here either.
bool keepsOrder(const Values& arguments, const QList<Values>& examples)
{
    for (size_t at = 1; at < arguments.size() && examples.size() > 2; ++at) {
        const auto isInOrder = [at](const Values& each) {
            return at >= each.size() || each[at - 1].number <= each[at].number;
        };
        if (!isInOrder(arguments) && std::all_of(examples.begin(), examples.end(), isInOrder))
            return false;
    }
    return true;
}

double largestIn(const Values& values)
{
    double largest = 0;
    for (const Value& value : values)
        largest = std::max({largest, std::abs(value.number), largestIn(value.items)});
    return largest;
}

} // namespace

bool isLike(const Values& arguments, const QString& error, const QList<Values>& examples)
{
    // That is how a function says that a text is not in its format, or names no file.
    static const QRegularExpression refusal(
        "^(?:Value|Key|Syntax|JSONDecode|Range|FileNotFound)Error|^Error: ENOENT");
    for (size_t at = 0; at < arguments.size(); ++at) {
        Samples samples;
        for (const Values& example : examples) {
            if (at < example.size())
                samples.push_back(&example[at]);
        }
        if (!isEmptiedList(arguments[at], samples) &&
            !isLikeSamples(arguments[at], samples, error.contains(refusal)))
            return false;
    }
    return keepsOrder(arguments, examples);
}

bool isOutsize(const Values& arguments, const QList<Values>& examples)
{
    constexpr double kAlwaysSmall = 100;
    const double largest = largestIn(arguments);
    return largest > kAlwaysSmall && std::all_of(examples.begin(), examples.end(),
                                                 [&](auto& each) { return largest > 2 * largestIn(each); });
}

} // namespace arifos::explore
