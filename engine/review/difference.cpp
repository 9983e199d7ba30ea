#include "engine/review/difference.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos {
namespace {

using Likeness = std::function<bool(const QString&, const QString&)>;

/// Without what differs in any run: the addresses of objects, and the durations in Node's test report.
QString steadyPartOf(const QByteArray& bytes)
{
    static const QRegularExpression address(R"( at 0x[0-9a-f]{6,}\b)");
    static const QRegularExpression duration(R"(duration_ms:? [\d.]+|\([\d.]+ms\))");
    QString text = QString::fromLatin1(bytes).remove(address);
    return bytes.contains("duration_ms") ? text.remove(duration) : text;
}

QString withoutNumbers(QString text)
{
    static const QRegularExpression number(R"( *+\d[\d.,]*+(?:e[-+]?\d++)?)");
    return text.replace(number, "0");
}

bool differOnlyInNumbers(const QString& one, const QString& other)
{
    return withoutNumbers(one) == withoutNumbers(other);
}

/// As two passwords or ids do, in the same text.
bool differOnlyInTokens(const QString& one, const QString& other)
{
    // Two shorter words, such as PASS and FAIL, may mean something.
    constexpr qsizetype kShortestToken = 8;
    static const QRegularExpression space(R"(\s+)");
    const QStringList these = one.split(space);
    const QStringList those = other.split(space);
    return std::equal(these.begin(), these.end(), those.begin(), those.end(), [&](auto& a, auto& b) {
        return (a.size() == b.size() && a.size() >= kShortestToken) || differOnlyInNumbers(a, b);
    });
}

QString changedPaths(const RunRecord& record)
{
    QStringList paths;
    for (const Change& change : record.changes)
        paths += change.path;
    return paths.join('\n');
}

/// Empty where all is alike.
Phrase whatDiffers(const RunRecord& judged, const RunRecord& traced, const Likeness& areAlike)
{
    if (judged.verdict != traced.verdict || judged.exitCode != traced.exitCode ||
        judged.errorPlace != traced.errorPlace || judged.failedAssertions != traced.failedAssertions)
        return Phrase::tr("The second run ended in another way (%1)").arg(verdictWithSummary(traced));
    const auto differ = [&](const QByteArray& first, const QByteArray& second, const Likeness& also) {
        if (first == second)
            return false;
        const QString one = steadyPartOf(first);
        const QString other = steadyPartOf(second);
        // Where a limit cuts a run off is chance.
        const qsizetype most = isLimit(judged.verdict) ? std::min(one.size(), other.size()) : -1;
        return !areAlike(one.left(most), other.left(most)) && !also(one, other);
    };
    // Diagnostics often hold times and columns.
    if (differ(judged.out, traced.out, std::equal_to()) ||
        (!isLimit(judged.verdict) && differ(judged.err, traced.err, differOnlyInNumbers)))
        return Phrase::tr("The second run printed something else");
    if (!isLimit(judged.verdict) && !areAlike(changedPaths(judged), changedPaths(traced)))
        return Phrase::tr("The second run changed other files");
    return {};
}

/// The first line with a match. One in a case's lines has no place.
std::optional<Place> firstUse(const RunRequest& request, const QString& pattern)
{
    const Language& language = request.program.language();
    const QRegularExpression use(QString(R"(^(?!\h*%1).*?(?:%2))").arg(language.lineComment, pattern),
                                 QRegularExpression::MultilineOption);
    for (const QString& path : request.program.sources()) {
        const QString text = decodeUtf8(request.program.textOf(path));
        if (const qsizetype at = text.indexOf(use); at >= 0)
            return Place{path, static_cast<int>(text.first(at).count('\n')) + 1};
    }
    return decodeUtf8(request.trial.lines(language)).contains(use) ? std::optional(Place()) : std::nullopt;
}

} // namespace

std::optional<Difference> differenceOf(const RunRecord& judged, const RunRecord& traced)
{
    const Phrase what = whatDiffers(judged, traced, std::equal_to());
    if (what.isEmpty())
        return std::nullopt;
    const auto clock = firstUse(judged.request, judged.language().readsClock);
    const auto entropy = firstUse(judged.request, judged.language().drawsEntropy);
    if (clock && whatDiffers(judged, traced, differOnlyInNumbers).isEmpty())
        return Difference{Phrase::tr("%1, in numbers only: the program reads the clock.").arg(what), true,
                          *clock};
    if (entropy && whatDiffers(judged, traced, differOnlyInTokens).isEmpty())
        return Difference{
            Phrase::tr("%1, of the same shape: the program draws on the system's randomness.").arg(what),
            true, *entropy};
    if (entropy)
        return Difference{Phrase::tr("%1: the program may depend on the system's randomness.").arg(what),
                          false, *entropy};
    if (clock)
        return Difference{Phrase::tr("%1: the program may depend on the clock.").arg(what), false, *clock};
    return Difference{
        Phrase::tr("%1: the program is unsteady, or behaves differently when watched.").arg(what)};
}

} // namespace arifos
