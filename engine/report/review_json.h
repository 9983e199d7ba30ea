#pragma once

#include "engine/review/assessment.h"

namespace arifos {

/// What `review --json` and `test --json` print.
QJsonObject reviewJson(const Review& review, const Assessment& assessment);

} // namespace arifos
