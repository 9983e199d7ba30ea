#pragma once

#include "engine/review/review.h"

namespace arifos {

/// What all current runs, cases and tests of a review report from inside, joined.
struct TraceSummary {
    Coverage coverage = {};
    /// In the order of the text.
    QList<Effect> effects = {};
    qint64 effectsUnlisted = 0;
    QList<Caught> caught = {};
    QList<Lapse> lapses = {};
    /// Only the program's own.
    QList<TestResult> tests = {};
    /// Some current run has no trace, so more may have run than `coverage` shows.
    bool isIncomplete = false;
    /// The first line with something in `coverage` that only a rehearsal has run.
    std::optional<Place> onlyRehearsed = {};

    /// The gravest first.
    [[nodiscard]] QList<Effect> unreachedEffects() const;
    [[nodiscard]] Tally testTally() const;
};

TraceSummary summarizeTraces(const Review& review);

/// "delete files (line 5), use the network (line 6)". Each kind once, the gravest first.
Phrase abilitiesOf(QList<Effect> effects, const Program& program);

/// The first line after `place` with something that never ran, going round at the end. Nothing when all did.
std::optional<Place> nextMissed(const Coverage& coverage, const Place& place);

} // namespace arifos
