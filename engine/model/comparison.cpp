#include "engine/model/comparison.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace arifos {
namespace {

constexpr std::array kComparisons{"lines", "exact", "tokens"};

bool areClose(const QString& expected, const QString& got, double tolerance)
{
    // A double does not tell larger whole numbers apart.
    constexpr double kLargestExact = 9e15;
    // So that 1.1 is within 0.1 of 1.0, although neither is exact in binary.
    constexpr double kRounding = 1 + 1e-9;
    if (expected == got)
        return true;
    std::array<bool, 2> valid{};
    const double wanted = expected.toDouble(&valid[0]);
    const double found = got.toDouble(&valid[1]);
    return valid[0] && valid[1] && std::abs(wanted) < kLargestExact &&
           std::abs(wanted - found) <= tolerance * kRounding;
}

/// A number need not stand alone: those in "[0.5, 2]" count too.
bool matchWithin(const QString& expected, const QString& got, double tolerance)
{
    static const QRegularExpression number(R"((?<![\w.])[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)");
    auto wanted = number.globalMatch(expected);
    auto found = number.globalMatch(got);
    qsizetype expectedAt = 0;
    qsizetype gotAt = 0;
    while (wanted.hasNext() && found.hasNext()) {
        const QRegularExpressionMatch a = wanted.next();
        const QRegularExpressionMatch b = found.next();
        if (QStringView(expected).sliced(expectedAt, a.capturedStart() - expectedAt) !=
                QStringView(got).sliced(gotAt, b.capturedStart() - gotAt) ||
            !areClose(a.captured(), b.captured(), tolerance))
            return false;
        expectedAt = a.capturedEnd();
        gotAt = b.capturedEnd();
    }
    return QStringView(expected).sliced(expectedAt) == QStringView(got).sliced(gotAt);
}

} // namespace

bool Comparison::matches(const QByteArray& expected, const QByteArray& got) const
{
    switch (kind) {
    case Kind::Lines:
        // Decoding would make all bytes that are not text alike.
        if (decodeUtf8(expected).toUtf8() != expected)
            return comparableLines(QString::fromLatin1(expected)) ==
                   comparableLines(QString::fromLatin1(got));
        return expected == got || comparableLines(decodeUtf8(expected)) == comparableLines(decodeUtf8(got));
    case Kind::Tokens:
        return expected.simplified() == got.simplified();
    case Kind::Tolerance:
        return matchWithin(QString::fromLatin1(expected.simplified()), QString::fromLatin1(got.simplified()),
                           tolerance);
    case Kind::Exact:
        break;
    }
    return expected == got;
}

QJsonValue Comparison::toJson() const
{
    return kind == Kind::Tolerance ? QJsonValue(tolerance) : kComparisons.at(static_cast<size_t>(kind));
}

Expected<Comparison> Comparison::fromJson(const QJsonValue& value)
{
    if (value.isUndefined() || value.isNull() || value == "")
        return Comparison();
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    if (isNumber && number >= 0 && std::isfinite(number))
        return Comparison{Kind::Tolerance, number};
    if (const auto kind = enumNamed<Kind>(kComparisons, value.toString()))
        return Comparison{*kind};
    return failure(
        Phrase::tr("\"compare\" must be \"lines\", \"exact\", \"tokens\", or a tolerance such as 0.001."));
}

} // namespace arifos
