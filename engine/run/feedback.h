#pragma once

#include "engine/run/review_case.h"

namespace arifos {

/// A short text that tells the model what happened to its program and what to respect.
/// `comment` is the reviewer's.
QString feedbackFor(const Result& result, const QString& comment);
/// The same for a set of cases, which is not empty: it goes by the first that failed.
QString feedbackFor(const CaseResults& cases, const QString& comment);

} // namespace arifos
