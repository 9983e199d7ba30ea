#include "engine/explore/shrinking.h"

#include <cmath>

namespace arifos::explore {
namespace {

constexpr qsizetype kMaxCandidates = 150;
/// Of a long sequence, only this many pieces of each length are tried.
constexpr size_t kMaxPlaces = 24;

/// Without one piece, and as that piece alone, for pieces of ever half the length.
template <class Sequence>
std::vector<Sequence> cuts(const Sequence& whole)
{
    std::vector<Sequence> all;
    for (size_t length = whole.size(); length > 0; length /= 2) {
        for (size_t at = 0; at < whole.size() && at < kMaxPlaces * length; at += length) {
            const auto from = static_cast<ptrdiff_t>(at);
            const auto to = static_cast<ptrdiff_t>(std::min(at + length, whole.size()));
            all.emplace_back(whole.begin() + from, whole.begin() + to);
            Sequence& rest = all.emplace_back(whole);
            rest.erase(rest.begin() + from, rest.begin() + to);
        }
    }
    return all;
}

QList<Values> withOneSimpler(const Values& values);

Values simpler(const Value& value, bool keepsLength)
{
    Values all;
    const double number = value.number;
    if (value.isNumber()) {
        for (const double each :
             {0.0, 1.0, -1.0, 2.0, 3.0, -number, std::trunc(number), std::trunc(number / 10),
              std::trunc(number / 2), std::trunc(number * 0.75), number - std::copysign(1, number)})
            all.push_back(
                {value.kind, value.kind == Value::Kind::Real ? std::round(each * 1e4) / 1e4 : each});
        if (value.kind == Value::Kind::Real)
            all.push_back({value.kind, std::copysign(0.5, number)});
    }
    for (const std::u32string& text : cuts(value.text))
        all.push_back({.kind = value.kind, .text = text});
    for (size_t at = 0; at < std::min(value.text.size(), kMaxPlaces); ++at)
        all.emplace_back(value).text[at] = 'a';
    for (const Values& items : keepsLength ? std::vector<Values>() : cuts(value.items))
        all.push_back({.kind = value.kind, .items = items});
    for (const Values& items : withOneSimpler(value.items))
        all.push_back({.kind = value.kind, .items = items});
    return all;
}

QList<Values> withOneSimpler(const Values& values)
{
    QList<Values> all;
    for (size_t at = 0; at < std::min(values.size(), kMaxPlaces) && all.size() < 4 * kMaxCandidates; ++at) {
        const Value& value = values[at];
        for (const Value& each : simpler(value, value.kind == Value::Kind::Tuple && value.items.size() < 4))
            all.emplaceBack(values)[at] = each;
    }
    return all;
}

} // namespace

QList<Values> shrunk(const Values& arguments)
{
    QMultiMap<qint64, Values> lighter;
    const qint64 weight = weightOf(arguments);
    for (const Values& each : withOneSimpler(arguments)) {
        if (const qint64 its = weightOf(each); its < weight && !lighter.contains(its, each))
            lighter.insert(its, each);
    }
    return lighter.values().mid(0, kMaxCandidates);
}

} // namespace arifos::explore
