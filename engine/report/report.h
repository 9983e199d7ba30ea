#pragma once

#include "engine/audit/audit.h"
#include "engine/review/review.h"

namespace arifos {

struct Report {
    /// Self-contained. It holds the receipt too, behind a link.
    QString html;
    /// The text of receipt.json. Empty when there is none, and the first page then says why.
    QByteArray receipt;
};

// Each reads the history, and signs with the user's key, which is made if need be.

Report auditReport(const Audit& audit);
/// Of the round in view, by its current records. Fails without one.
Expected<Report> reviewReport(const QString& name, const Review& review);

} // namespace arifos
