#pragma once

#include "engine/history/history.h"

namespace arifos {

/// How the programs of one source have fared.
struct SourceStats {
    /// In lower case. Empty for records without one.
    QString source;
    QMap<QString, qint64> runsByVerdict = {};
    /// Programs, by the latest decision on each.
    qint64 accepted = 0;
    /// Those of the accepted that the gate would refuse, for want of a signature that holds.
    qint64 acceptedUnsigned = 0;
    qint64 rejected = 0;
    qint64 held = 0;
    /// Of each accepted one whose round is known.
    QList<qint64> rounds = {};

    [[nodiscard]] qint64 runs() const;
    /// Of those accepted or rejected.
    [[nodiscard]] std::optional<double> acceptedShare() const;
    [[nodiscard]] std::optional<double> meanRounds() const;

    /// The source, its runs, their verdicts, the share and the rounds, for people.
    [[nodiscard]] QStringList cells() const;
    static QStringList headings();
    [[nodiscard]] QJsonObject toJson() const;
};

/// The source with the most runs first.
Expected<QList<SourceStats>> statsOf(const History& history);

} // namespace arifos
