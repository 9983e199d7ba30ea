#include "engine/report/stats.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/signing/decisions.h"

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
    if (acceptedUnsigned > 0)
        verdicts += Tr::tr("%1 accepted without a signature of yours").arg(acceptedUnsigned);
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
            {"accepted_unsigned", acceptedUnsigned},
            {"rejected", rejected},
            {"held", held},
            {"accepted_share", orNull(acceptedShare())},
            {"rounds_until_acceptance", orNull(meanRounds())}};
}

Expected<QList<SourceStats>> statsOf(const History& history)
{
    QMap<QString, SourceStats> bySource;
    const auto statsFor = [&](const Entry& entry) -> SourceStats& {
        SourceStats& stats = bySource[entry.source.toLower()];
        stats.source = entry.source.toLower();
        return stats;
    };
    const auto countRun = [&](const Entry& entry) {
        ++statsFor(entry).runsByVerdict[entry.verdict];
        return true;
    };
    const auto countDecision = [&](const LatestDecision& latest) {
        const Entry& entry = latest.entry;
        SourceStats& stats = statsFor(entry);
        if (entry.verdict != "accept") {
            ++(entry.verdict == "hold" ? stats.held : stats.rejected);
            return;
        }
        ++stats.accepted;
        stats.acceptedUnsigned += latest.signature ? 0 : 1;
        if (entry.body["round"].isDouble())
            stats.rounds += entry.body["round"].toInteger();
    };
    return history.each({.kind = "run"}, countRun)
        .and_then(
            [&] { return eachLatestDecision(history, ownKeys(), {.countsWaiting = false}, countDecision); })
        .map([&] {
            QList<SourceStats> all = bySource.values();
            std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.runs() > b.runs(); });
            return all;
        });
}

} // namespace arifos
