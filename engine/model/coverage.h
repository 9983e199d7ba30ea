#pragma once

#include "engine/model/program.h"

#include <QJsonObject>

#include <map>
#include <set>

namespace arifos {

/// A piece of a statement that need not run when the statement does.
struct Part {
    Place place;
    /// In characters, from 1. The end is just past the last one.
    int column = 0;
    int endLine = 0;
    int endColumn = 0;
    /// "operand", "arm", "optional-call", "lambda", "element" or "statement". Empty for the site of an
    /// effect.
    QString kind = {};
    /// That effect's subject.
    QString effect = {};
    /// The first line of the statement that holds it.
    int statement = 0;

    /// On one line.
    [[nodiscard]] QString textIn(const Program& program) const;

    friend bool operator==(const Part&, const Part&) = default;
    /// In the order of the text, and each before those inside it.
    friend bool operator<(const Part& a, const Part& b)
    {
        return std::tie(a.place, a.column, b.endLine, b.endColumn, a.kind, a.effect) <
               std::tie(b.place, b.column, a.endLine, a.endColumn, b.kind, b.effect);
    }
};

/// Which statements ran, each by its first line, and which of their parts.
struct Coverage {
    std::set<Place> statements = {};
    /// Some of `statements`.
    std::set<Place> executed = {};
    /// False when nothing was measured, which is not the same as having no statements.
    bool isKnown = false;
    /// Each with whether it ran. Nothing in a record from before parts were counted.
    std::optional<std::map<Part, bool>> parts = {};

    [[nodiscard]] QList<Place> missed() const;
    /// Those that never ran although what is around them did. Sites of effects are not among them.
    [[nodiscard]] QList<Part> missedParts() const;
    /// Adds what another run of the same program executed.
    void join(const Coverage& other);

    /// "statements" and "executed" as counts, "missed" and "missed_parts". Null when it is not known.
    [[nodiscard]] QJsonValue toSummaryJson() const;
    [[nodiscard]] QJsonValue toJson() const;
    static Coverage fromJson(const QJsonValue& value);

    friend bool operator==(const Coverage&, const Coverage&) = default;
};

/// "5 of 8 statements ran", with how many of their parts did not.
Phrase describe(const Coverage& coverage);
/// "5-8, 12" or, for several files, "a.py: 5-8; b.py: 2". A range spans no statement that ran.
QString missedRanges(const Coverage& coverage, const Program& program);

/// Statements of one file that never ran, with none between them that did.
QList<QList<Place>> missedRuns(const Coverage& coverage);

/// `fields`, with "file" and "line".
QJsonObject placed(const Place& place, QJsonObject fields = {});
Place placeIn(const QJsonObject& object);

} // namespace arifos
