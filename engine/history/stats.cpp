#include "engine/history/stats.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {

qint64 SourceStats::runs() const
{
    return std::accumulate(runsByVerdict.begin(), runsByVerdict.end(), qint64{});
}

std::optional<double> SourceStats::acceptedShare() const
{
    return accepted + rejected > 0
               ? std::optional(static_cast<double>(accepted) / static_cast<double>(accepted + rejected))
               : std::nullopt;
}

std::optional<double> SourceStats::meanRounds() const
{
    return rounds.isEmpty() ? std::nullopt
                            : std::optional(std::accumulate(rounds.begin(), rounds.end(), 0.0) /
                                            static_cast<double>(rounds.size()));
}

QStringList SourceStats::headings()
{
    return {Tr::tr("Source"),  Tr::tr("Runs"),   Tr::tr("Accepted"),
            Tr::tr("On hold"), Tr::tr("Rounds"), Tr::tr("Verdicts")};
}

QStringList SourceStats::cells() const
{
    QStringList verdicts;
    for (const Verdict verdict : allVerdicts()) {
        if (const qint64 count = runsByVerdict.value(nameOf(verdict)); count > 0)
            verdicts += QString("%1 %2").arg(count).arg(nameOf(verdict));
    }
    const auto share = acceptedShare();
    const auto mean = meanRounds();
    return {source.isEmpty() ? Tr::tr("(none)") : inertLine(source, 40),
            QString::number(runs()),
            share ? QString("%1/%2 (%3%)").arg(accepted).arg(accepted + rejected).arg(qRound(100 * *share))
                  : "-",
            QString::number(held),
            mean ? QString::number(*mean, 'f', 1) : "-",
            verdicts.join(", ")};
}

QJsonObject SourceStats::toJson() const
{
    const auto orNull = [](std::optional<double> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    QJsonObject verdicts;
    for (auto each = runsByVerdict.begin(); each != runsByVerdict.end(); ++each)
        verdicts.insert(each.key(), each.value());
    return {{"source", source},
            {"runs", runs()},
            {"verdicts", verdicts},
            {"accepted", accepted},
            {"rejected", rejected},
            {"held", held},
            {"accepted_share", orNull(acceptedShare())},
            {"rounds_until_acceptance", orNull(meanRounds())}};
}

Expected<QList<SourceStats>> statsOf(const History& history)
{
    QMap<QString, SourceStats> bySource;
    QSet<QString> decided;
    const auto count = [&](const Entry& entry) {
        const QString hash = entry.body["program_sha256"].toString(entry.body["code_sha256"].toString());
        if (entry.kind == "forget" || (entry.kind == "decision" && decided.contains(hash)))
            return true;
        SourceStats& stats = bySource[entry.source.toLower()];
        stats.source = entry.source.toLower();
        if (entry.kind == "run") {
            ++stats.runsByVerdict[entry.verdict];
            return true;
        }
        decided += hash;
        ++(entry.verdict == "accept" ? stats.accepted
           : entry.verdict == "hold" ? stats.held
                                     : stats.rejected);
        if (entry.verdict == "accept" && entry.body["round"].isDouble())
            stats.rounds += entry.body["round"].toInteger();
        return true;
    };
    return history.each({}, count).map([&] {
        QList<SourceStats> all = bySource.values();
        std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.runs() > b.runs(); });
        return all;
    });
}

} // namespace arifos
