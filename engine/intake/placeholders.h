#pragma once

#include "engine/model/finding.h"
#include "engine/model/program.h"

namespace arifos {

/// Warnings for comments that stand in the place of code, such as "# ... rest of the code unchanged".
QList<Finding> findPlaceholders(const Program& program);

} // namespace arifos
