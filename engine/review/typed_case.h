#pragma once

#include "engine/review/review.h"

namespace arifos {

/// A new case from what a reviewer typed: a call, lines of code, or else input.
Case caseFromTyped(const QString& text, const Language& language);

/// The program runs before a case's call does, and needs what it needed in the last plain run: that run's
/// arguments and files and, if the case is no input itself, its input.
Case startingLikeLastRun(Case trial, const Review& review);

/// A case's appended lines and its call, as one text to edit.
QString codeOf(const Case& trial);
/// The inverse. A last line that is an expression, and prints nothing by itself, becomes the call.
Case withCode(Case trial, const QString& code, const Language& language);

/// The inverse of expectationOf(). "ValueError" alone is an error too, unless the case may print that.
/// `last` is the case's latest result, or null.
Case withExpectation(Case trial, const QString& typed, const SharedRecord& last);

/// The record's case, expecting what it gave: its output, its files, and its error or status. Nothing where
/// that cannot be expected, as of a denial or a limit.
std::optional<Case> expectingResult(const RunRecord& record);

} // namespace arifos
