#pragma once

#include "engine/jail/plan.h"
#include "engine/model/finding.h"

namespace arifos {

/// Puts words to a finding of the guest's.
Finding withMessage(Finding finding, const JailPlan& plan);

/// Warnings for characters that a reviewer cannot see, or that reorder what they see.
QList<Finding> findHiddenCharacters(const QByteArray& code);

} // namespace arifos
