#pragma once

#include "engine/review/assessment.h"

namespace arifos {

/// From a place in the program to the one in the file that a repository has. No place gives the program's own
/// file.
using Locate = std::function<Place(const Place&)>;

/// The reasons, as SARIF 2.1.0.
QByteArray sarifOf(const Review& review, const Assessment& assessment, const Locate& locate);
/// The tests and cases, as JUnit XML.
QByteArray junitOf(const Review& review, const Assessment& assessment, const Locate& locate);

} // namespace arifos
