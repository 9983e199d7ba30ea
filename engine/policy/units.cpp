#include "engine/policy/units.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace arifos {
namespace {

struct Unit {
    const char* spellings;
    double factor;
};

constexpr double kKi = 1024;
constexpr std::array kTimeUnits{Unit{"|s|sec|secs|second|seconds", 1000}, Unit{"ms", 1},
                                Unit{"m|min|mins|minute|minutes", 60'000}, Unit{"h|hour", 3'600'000}};
constexpr std::array kSizeUnits{Unit{"|k|kb|ki|kib", kKi}, Unit{"b", 1}, Unit{"m|mb|mi|mib", kKi* kKi},
                                Unit{"g|gb|gi|gib", kKi* kKi* kKi}};

std::optional<double> readQuantity(const QString& text, std::span<const Unit> units)
{
    const QString typed = text.trimmed().toLower();
    qsizetype digits = 0;
    while (digits < typed.size() && ((typed[digits] >= '0' && typed[digits] <= '9') || typed[digits] == '.'))
        ++digits;
    bool readable = false;
    const double number = typed.first(digits).toDouble(&readable);
    const QString unit = typed.sliced(digits).trimmed();
    for (const Unit& candidate : units) {
        if (readable && QString(candidate.spellings).split('|').contains(unit))
            return number * candidate.factor;
    }
    return std::nullopt;
}

QString rounded(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return QString::number(std::round(value * scale) / scale, 'g', 10);
}

} // namespace

Expected<Milliseconds> parseDuration(const QString& text, Milliseconds ceiling)
{
    const auto value = readQuantity(text, kTimeUnits);
    if (value && *value >= 1 && *value <= static_cast<double>(ceiling.count()))
        return Milliseconds(std::llround(*value));
    return failure(Tr::tr("\"%1\" is not a time from 1ms to %2. Write seconds (5, 0.5) or add a unit "
                          "(500ms, 2s, 1m).")
                       .arg(inertLine(text, 40), spell(ceiling)));
}

Expected<Bytes> parseSize(const QString& text, Bytes floor, Bytes ceiling)
{
    const auto value = readQuantity(text, kSizeUnits);
    if (value && *value >= static_cast<double>(floor.count) && *value <= static_cast<double>(ceiling.count))
        return Bytes{std::llround(*value)};
    return failure(Tr::tr("\"%1\" is not a size from %2 to %3. Write KiB (131072) or add a unit "
                          "(128M, 128 MB, 1g).")
                       .arg(inertLine(text, 40), spell(floor), spell(ceiling)));
}

QString spell(Milliseconds duration)
{
    const qint64 count = duration.count();
    if (count % 3'600'000 == 0)
        return QString::number(count / 3'600'000) + 'h';
    if (count % 1000 == 0)
        return QString::number(count / 1000) + 's';
    return QString::number(count) + "ms";
}

QString spell(Bytes size)
{
    qint64 count = size.count;
    int unit = 0;
    for (; unit < 3 && count % 1024 == 0; ++unit)
        count /= 1024;
    return QString::number(count) + "BKMG"[unit];
}

QString describe(Microseconds duration)
{
    const double milliseconds = static_cast<double>(duration.count()) / 1000;
    if (milliseconds < 999.5)
        return rounded(milliseconds, milliseconds < 10 ? 1 : 0) + " ms";
    return rounded(milliseconds / 1000, 2) + " s";
}

QString describe(Bytes size)
{
    constexpr std::array names{" B", " KiB", " MiB", " GiB"};
    auto value = static_cast<double>(size.count);
    size_t unit = 0;
    for (; unit + 1 < names.size() && value >= kKi; ++unit)
        value /= kKi;
    return rounded(value, 1) + names.at(unit);
}

} // namespace arifos
