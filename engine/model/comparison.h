#pragma once

#include "engine/base/error.h"

#include <QJsonValue>

namespace arifos {

/// How a case's output is held against what it expects.
struct Comparison {
    enum class Kind {
        /// White space at the ends of lines, and at the end, does not count.
        Lines,
        Exact,
        /// Only the words between white space count.
        Tokens,
        /// The same, and each number may be off by `tolerance`.
        Tolerance,
    };
    Kind kind = Kind::Lines;
    double tolerance = 0;

    [[nodiscard]] bool matches(const QByteArray& expected, const QByteArray& got) const;

    /// "lines", "exact", "tokens", or the tolerance as a number.
    [[nodiscard]] QJsonValue toJson() const;
    static Expected<Comparison> fromJson(const QJsonValue& value);

    friend bool operator==(const Comparison&, const Comparison&) = default;
};

} // namespace arifos
