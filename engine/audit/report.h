#pragma once

#include "engine/audit/audit.h"
#include "engine/run/review_case.h"

namespace arifos {

/// One program as it was reviewed.
struct Review {
    QString name;
    RunRequest request;
    Result result;
    QString source = {};
    /// "Accepted" or "Rejected" in the reader's language, with any comment; empty before a decision.
    QString decision = {};
    CaseResults cases = {};
};

// Self-contained HTML, plain enough for QTextDocument to print. Each reads the history's head.
QString auditReport(const Audit& audit);
QString reviewReport(const Review& review);

} // namespace arifos
