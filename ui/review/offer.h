#pragma once

#include "engine/review/assessment.h"
#include "engine/tuning/remedy.h"

namespace arifos {

/// The one thing that the card offers to do about a reason. At most one of the ways is set.
struct Offer {
    /// Empty where there is nothing to do but read.
    QString title = {};
    /// The name of one of the window's actions.
    QString action = {};
    std::optional<Remedy> remedy = {};
    /// To be added.
    QList<Case> cases = {};
    /// The index of a case whose result is to be expected.
    qsizetype caseToKeep = -1;

    /// It is for the person to do, outside the window.
    [[nodiscard]] bool isAdvice() const { return remedy && remedy->step == Remedy::Step::Install; }
};

Offer offerFor(const Reason& reason, const Review& review, const Assessment& assessment);

} // namespace arifos
