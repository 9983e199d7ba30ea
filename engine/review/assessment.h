#pragma once

#include "engine/review/compared_tests.h"
#include "engine/review/reason.h"
#include "engine/review/trace_summary.h"

namespace arifos {

/// The one judgement of a review. All that any front end says of it follows from `reasons`.
struct Assessment {
    /// What the read-back showed, in every current record.
    enum class Jail { NotObserved, AsDeclared, NotAsDeclared };
    enum class Accepting {
        Refused,
        /// Not before the runs that are due.
        AfterDueRuns,
        Overrides,
        Allowed,
    };

    /// The worst first. Green has none.
    QList<Reason> reasons = {};
    /// The record that says most; a stale one only where that is a reason.
    SharedRecord record = {};
    /// Whether any current record counts.
    bool hasEvidence = false;
    bool hasDueRuns = false;

    Jail jail = Jail::NotObserved;
    Tally cases = {};
    Tally tests = {};
    TraceSummary traces = {};
    /// Only of a change.
    std::optional<ComparedTests> compared = {};
    /// A policy of the current records that is looser than Supermax.
    std::optional<Policy> looserPolicy = {};

    [[nodiscard]] Colour colour() const
    {
        return reasons.isEmpty() ? Colour::Green : reasons.first().colour();
    }
    [[nodiscard]] bool has(Reason::Kind kind) const;
    /// Whether a run, test or case has not passed.
    [[nodiscard]] bool failed() const;
    /// There is a test or a case, and each has checked something and passed.
    [[nodiscard]] bool passed() const;
    [[nodiscard]] Accepting accepting() const;

    /// A few words, and a sentence.
    [[nodiscard]] QString title() const;
    [[nodiscard]] Phrase sentence(const Program& program) const;
    /// "colour" and "reasons".
    [[nodiscard]] QJsonObject toJson() const;
};

Assessment assess(const Review& review);

} // namespace arifos
