#pragma once

#include "engine/model/program.h"

#include <QJsonObject>

#include <set>

namespace arifos {

/// Which statements ran, each by its first line.
struct Coverage {
    std::set<Place> statements = {};
    /// Some of `statements`.
    std::set<Place> executed = {};
    /// False when nothing was measured, which is not the same as having no statements.
    bool isKnown = false;

    [[nodiscard]] QList<Place> missed() const;
    /// Adds what another run of the same program executed.
    void join(const Coverage& other);

    /// "statements" and "executed" as counts, and "missed". Null when it is not known.
    [[nodiscard]] QJsonValue toSummaryJson() const;
    [[nodiscard]] QJsonValue toJson() const;
    static Coverage fromJson(const QJsonValue& value);

    friend bool operator==(const Coverage&, const Coverage&) = default;
};

/// "5 of 8 statements ran".
Phrase describe(const Coverage& coverage);
/// "5-8, 12" or, for several files, "a.py: 5-8; b.py: 2". A range spans no statement that ran.
QString missedRanges(const Coverage& coverage, const Program& program);

/// Statements of one file that never ran, with none between them that did.
QList<QList<Place>> missedRuns(const Coverage& coverage);

/// `fields`, with "file" and "line".
QJsonObject placed(const Place& place, QJsonObject fields = {});
Place placeIn(const QJsonObject& object);

} // namespace arifos
