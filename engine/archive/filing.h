#pragma once

#include "engine/history/entry.h"
#include "engine/history/writer.h"
#include "engine/review/review.h"

// Putting a review into the history, so that it can be found and opened again.

namespace arifos {

struct Filing {
    /// Without it, the history gets nothing of the program's text, input or output.
    bool keepsContent = false;
    /// What the program is called, where its text does not tell.
    QString name = {};
};

/// Of a run that was made for the round in view.
Entry runEntry(const RunRecord& record, const Review& review, const Filing& filing);
/// Records a run under `policy`, and only then tells the monitoring.
Expected<void> fileRun(HistoryWriter& history, const Entry& entry, const Policy& policy);

/// Signs and records it with the review as it stands, and leaves the feedback for an agent that submitted the
/// program. Gives the receipt.
Expected<QJsonObject> fileDecision(const Decision& decision, const Review& review, const Filing& filing);

/// The review that was filed with a decision, which must be whole. Nothing where none was, or it is damaged.
std::optional<Review> reviewFiledWith(const Entry& decision);

} // namespace arifos
