#pragma once

#include "engine/language/language.h"

#include <vector>

namespace arifos::explore {

struct Value;
using Values = std::vector<Value>;

/// An argument, in a form that both languages can be given.
struct Value {
    enum class Kind { Nothing, Truth, Integer, Real, Text, List, Tuple, Set, Mapping };

    Kind kind = Kind::Nothing;
    double number = 0;
    std::u32string text = {};
    /// A mapping's are tuples of a key and its value.
    Values items = {};

    [[nodiscard]] bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real; }
    friend bool operator==(const Value&, const Value&) = default;
};

Value textValue(const QString& text);

/// As source text, with commas between them.
QString sourceOf(const Values& values, const Language& language);

/// How hard they are to read: first by their length, and then by how large their numbers are.
qint64 weightOf(const Values& values);

} // namespace arifos::explore
