#pragma once

#include "engine/audit/audit.h"
#include "engine/review/review.h"

namespace arifos {

// Self-contained HTML, plain enough for QTextDocument to print. Each reads the history's head.

QString auditReport(const Audit& audit);
/// Of the round in view, by its current records. Fails without one.
Expected<QString> reviewReport(const QString& name, const Review& review);

} // namespace arifos
