#pragma once

#include "engine/explore/value.h"

#include <QRandomGenerator>

namespace arifos::explore {

/// Changes arguments toward edges and the program's constants, and keeps their shapes. The same seed and the
/// same requests give the same answers.
class Mutator {
public:
    Mutator(quint32 seed, const Values& constants);

    /// `examples` show what each argument is like.
    Values mutated(Values arguments, const QList<Values>& examples);
    /// From 0 to below `count`.
    size_t below(size_t count) { return m_random.bounded(static_cast<quint32>(count)); }

private:
    /// Values that were seen in the same place.
    using Peers = std::vector<const Value*>;

    bool oneIn(size_t count) { return below(count) == 0; }
    template <class Items>
    auto anyOf(const Items& items)
    {
        return *std::next(std::begin(items), below(std::size(items)));
    }

    void change(Value& value, const Peers& peers);
    double changed(double number, bool isReal, const Peers& peers);
    void changeText(std::u32string& text, const Peers& peers);
    bool changeNumberIn(std::u32string& text);
    void changeItems(Value& value, const Peers& peers);
    template <class Sequence>
    void rearrange(Sequence& items, const std::function<typename Sequence::value_type()>& another);

    QRandomGenerator m_random;
    std::vector<double> m_numbers{0, 1, 2};
    std::vector<std::u32string> m_texts{U" "};
};

/// The input with one of its first numbers at zero, or below. Too few inputs are tried to leave that to
/// chance.
QList<Values> edgesOfInput(const Value& input);

} // namespace arifos::explore
