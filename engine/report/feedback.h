#pragma once

#include "engine/review/review.h"

namespace arifos {

/// A short text that tells the model what happened to its program, in each case that failed, and what to
/// respect. It goes by the current records, and is empty without one.
QString feedbackFor(const Review& review);
/// The same text, had the round had that comment.
QString withComment(QString feedback, const QString& comment);

} // namespace arifos
