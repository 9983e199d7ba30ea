#pragma once

#include "engine/run/review_case.h"

namespace arifos {

/// A short text that tells the model what happened to its program and what to respect.
/// `tried` is the case that the result belongs to, if any; `comment` is the reviewer's.
QString feedbackFor(const Result& result, const ReviewCase* tried, const QString& comment);

} // namespace arifos
