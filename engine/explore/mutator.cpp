#include "engine/explore/mutator.h"

#include <QRegularExpression>

#include <cmath>

namespace arifos::explore {
namespace {

using enum Value::Kind;

constexpr double kLarge = 1e6;
constexpr size_t kLongestSequence = 60;
constexpr std::u32string_view kDigits = U"0123456789";
constexpr std::u32string_view kEdgeCharacters = U"  aaAAbeuyzZ019-_.,é";

bool isAlike(const Value& one, const Value& other)
{
    return one.kind == other.kind || (one.isNumber() && other.isNumber());
}

} // namespace

Mutator::Mutator(quint32 seed, const Values& constants) : m_random(seed)
{
    for (const Value& constant : constants) {
        if (constant.kind == Text)
            m_texts.push_back(constant.text);
        else if (constant.number <= kLarge)
            m_numbers.push_back(constant.number);
    }
}

Values Mutator::mutated(Values arguments, const QList<Values>& examples)
{
    for (size_t count = 1 + below(oneIn(2) ? 2 : 6); count > 0; --count) {
        const size_t at = below(arguments.size());
        Peers peers;
        for (const Values& example : examples) {
            if (at < example.size())
                peers.push_back(&example[at]);
        }
        // Ties between arguments, and between an argument and an item of another.
        const Value other = anyOf(arguments);
        const Value tie = other.items.empty() || isAlike(other, arguments[at]) ? other : anyOf(other.items);
        if (arguments.size() > 1 && oneIn(6) && tie.kind == arguments[at].kind &&
            (tie.items.empty() || arguments[at].items.empty() ||
             isAlike(tie.items.front(), arguments[at].items.front())))
            arguments[at] = tie;
        else
            change(arguments[at], peers);
    }
    return arguments;
}

void Mutator::change(Value& value, const Peers& peers)
{
    if (!peers.empty() && (value.kind == Nothing || oneIn(12)))
        value = *anyOf(peers);
    else if (value.kind == Truth)
        value.number = 1 - value.number;
    else if (value.isNumber())
        value.number = changed(value.number, value.kind == Real, peers);
    else if (value.kind == Text)
        changeText(value.text, peers);
    else if (value.kind != Nothing)
        changeItems(value, peers);
}

double Mutator::changed(double number, bool isReal, const Peers& peers)
{
    const auto upTo = [this](size_t count) { return static_cast<double>(below(count)); };
    const std::array choices{anyOf(std::array{0.0, 1.0, -1.0, 2.0}),
                             number + anyOf(std::array{1.0, -1.0, 2.0, -2.0}),
                             anyOf(m_numbers) + anyOf(std::array{0.0, 0.0, 1.0, -1.0}),
                             upTo(13),
                             upTo(oneIn(3) ? 1100 : 130),
                             -number,
                             number * anyOf(std::array{2.0, 0.5, 3.0, 10.0, number}),
                             oneIn(4) ? anyOf(std::array{1000.0, kLarge}) : upTo(40),
                             peers.empty() ? number : anyOf(peers)->number};
    const double chosen = anyOf(choices);
    if (std::abs(chosen) > std::max(kLarge, std::abs(number) + 2))
        return number;
    return isReal ? std::round((chosen + anyOf(std::array{0.0, 0.0, 0.5, -0.5, 0.1, 0.25})) * 1e4) / 1e4
                  : std::trunc(chosen);
}

template <class Sequence>
void Mutator::rearrange(Sequence& items, const std::function<typename Sequence::value_type()>& another)
{
    const auto at = [&](size_t extra) {
        return items.begin() + static_cast<ptrdiff_t>(below(items.size() + extra));
    };
    const size_t way = items.empty() ? 0 : below(12);
    if (way <= 1) {
        const auto item = another();
        items.insert(way == 0 ? at(1) : oneIn(2) ? items.begin() : items.end(), item);
    } else if (way == 2) {
        const auto item = another();
        *at(0) = item;
    } else if (way == 3) {
        items.erase(at(0));
    } else if (way == 4) {
        items.erase(at(1), items.end());
    } else if (way == 5) {
        items.erase(items.begin(), at(1));
    } else if (way == 6) {
        const auto place = at(0);
        items.insert(place, typename Sequence::value_type(*place));
    } else if (way == 7) {
        const auto first = at(0);
        std::iter_swap(first, at(0));
    } else if (way == 8) {
        std::reverse(items.begin(), items.end());
    } else if (way == 9) {
        const Sequence copy = items;
        oneIn(2) ? items.insert(items.end(), copy.begin(), copy.end())
                 : items.insert(items.end(), copy.rbegin(), copy.rend());
        items.resize(std::min(items.size(), std::max(kLongestSequence, copy.size())));
    } else {
        Sequence fresh;
        std::generate_n(std::back_inserter(fresh), below(way == 10 ? 4 : 9), another);
        items = fresh;
    }
}

bool Mutator::changeNumberIn(std::u32string& text)
{
    const size_t digit = text.find_first_of(kDigits, below(text.size() + 1));
    if (digit == std::u32string::npos)
        return false;
    const size_t start = text.find_last_not_of(kDigits, digit) + 1;
    const size_t length = std::min(text.find_first_not_of(kDigits, digit), text.size()) - start;
    const double number =
        changed(QString::fromStdU32String(text.substr(start, length)).left(9).toDouble(), false, {});
    // "07" stays two digits wide.
    const auto width = static_cast<qsizetype>(text[start] == '0' ? length : 0);
    text.replace(start, length,
                 QString::number(std::llround(number)).rightJustified(width, '0').toStdU32String());
    return true;
}

void Mutator::changeText(std::u32string& text, const Peers& peers)
{
    const std::u32string known = text + (peers.empty() ? U"" : anyOf(peers)->text);
    const size_t way = below(12);
    if (way < 4 && changeNumberIn(text))
        return;
    if (way == 4) {
        text = anyOf(m_texts);
    } else if (way == 5) {
        const size_t place = below(text.size() + 1);
        text.insert(place, anyOf(m_texts));
    } else if (way == 6 && !text.empty()) {
        char32_t& character = text[below(text.size())];
        character = QChar::isUpper(character) ? QChar::toLower(character) : QChar::toUpper(character);
    } else {
        // Mostly of the characters that are there, so that a text of brackets stays one.
        const bool strays = known.empty() || oneIn(3);
        const std::u32string foreign = std::u32string(kEdgeCharacters) + anyOf(m_texts);
        rearrange(text, [&] {
            return strays && oneIn(2) ? anyOf(foreign) : anyOf(known.empty() ? foreign : known);
        });
    }
}

void Mutator::changeItems(Value& value, const Peers& peers)
{
    Peers all;
    size_t asLong = 0;
    for (const Value* peer : peers) {
        asLong += peer->items.size() == value.items.size() ? 1 : 0;
        for (const Value& item : peer->items)
            all.push_back(&item);
    }
    const Values own = value.items;
    const auto isMixed = [&](const Value& item) { return !isAlike(item, own.front()); };
    // Pairs and records keep their lengths, and each of their places has a shape of its own.
    const bool isRecord =
        !own.empty() && asLong == peers.size() &&
        (value.kind == Tuple ? own.size() < 4 || std::any_of(own.begin(), own.end(), isMixed)
                             : peers.size() > 2 && own.size() < 4);
    const bool isMapping = value.kind == Mapping && !own.empty();
    if (isRecord || (isMapping && !oneIn(4))) {
        const size_t at = below(own.size());
        Peers there;
        for (const Value* peer : peers) {
            if (at < peer->items.size() && (!isMapping || !peer->items[at].items.empty()))
                there.push_back(isMapping ? &peer->items[at].items.back() : &peer->items[at]);
        }
        return change(isMapping ? value.items[at].items.back() : value.items[at], there);
    }
    if (!own.empty() && oneIn(3))
        return change(value.items[below(own.size())], all);
    if (!own.empty() && own.front().isNumber() && oneIn(12)) {
        std::stable_sort(value.items.begin(), value.items.end(),
                         [](auto& a, auto& b) { return a.number < b.number; });
        return;
    }
    for (const Value& item : own)
        all.push_back(&item);
    // An item of a list that is no pair would break a mapping.
    std::erase_if(all, [&](const Value* item) {
        return value.kind == Mapping && (item->kind != Tuple || item->items.size() != 2);
    });
    const Value stand = value.kind == Mapping ? Value{.kind = Tuple, .items = {textValue("a"), {Integer, 1}}}
                                              : Value{Integer, 1};
    rearrange(value.items, [&] {
        Value item = all.empty() ? stand : *anyOf(all);
        if (!oneIn(3) && value.kind == Mapping)
            change(item.items.front(), {});
        else if (!oneIn(3) && value.kind != Mapping)
            change(item, all);
        return item;
    });
}

QList<Values> edgesOfInput(const Value& input)
{
    constexpr qsizetype kMaxEdges = 6;
    const QString text = QString::fromStdU32String(input.text);
    QList<Values> edges;
    for (const QRegularExpressionMatch& number : QRegularExpression(R"(-?\d+(\.\d+)?)").globalMatch(text)) {
        for (const char* edge : {"0", "-1"})
            edges += Values{
                textValue(QString(text).replace(number.capturedStart(), number.capturedLength(), edge))};
        if (edges.size() >= kMaxEdges)
            break;
    }
    return edges;
}

} // namespace arifos::explore
