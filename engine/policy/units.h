#pragma once

#include "engine/base/error.h"

#include <chrono>
#include <compare>

namespace arifos {

using Milliseconds = std::chrono::milliseconds;
using Microseconds = std::chrono::microseconds;

struct Bytes {
    qint64 count = 0;

    [[nodiscard]] constexpr qint64 inKiB() const { return count / 1024; }
    [[nodiscard]] constexpr qint64 inMiB() const { return inKiB() / 1024; }
    friend constexpr auto operator<=>(Bytes, Bytes) = default;
};

constexpr Bytes kibibytes(qint64 count)
{
    return {count * 1024};
}

constexpr Bytes mebibytes(qint64 count)
{
    return kibibytes(count * 1024);
}

/// "5", "0.5", "500ms", "2 s", "1m". A bare number is seconds. Accepts 1 ms to `ceiling`.
Expected<Milliseconds> parseDuration(const QString& text, Milliseconds ceiling);
/// "131072", "128M", "128 MB", "1g". A bare number is KiB, and all units are binary.
Expected<Bytes> parseSize(const QString& text, Bytes floor, Bytes ceiling);

/// Exact, as a policy file spells them: "5s", "128M".
QString spell(Milliseconds duration);
QString spell(Bytes size);

/// Rounded for reading: "1.8 s", "41.2 MiB".
QString describe(Microseconds duration);
QString describe(Bytes size);

} // namespace arifos
