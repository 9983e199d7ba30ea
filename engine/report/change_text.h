#pragma once

#include "engine/review/assessment.h"

namespace arifos {

/// What a change is and does, each line with its heading: "Changes", "Fixes", "Breaks" and so on. None for
/// any other program.
QList<std::pair<QString, QString>> changeLines(const Review& review, const Assessment& assessment);
/// "fixes 2, breaks none". Empty until that is known.
QString describe(const ComparedTests& tests);
/// The tests that the change bears on, the worst first. The origin of each says how.
QList<TestResult> rowsOfChange(const ComparedTests& tests);
/// The "change" of `review --json`.
QJsonObject changeJson(const Review& review, const Assessment& assessment);

} // namespace arifos
