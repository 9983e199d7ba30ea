#pragma once

#include "engine/jail/plan.h"
#include "engine/model/request.h"

namespace arifos {

/// Puts words to a finding of the guest's.
Finding withMessage(Finding finding, const QString& file, const JailPlan& plan);

/// The warnings that need no jail, for each of the program's sources.
QList<Finding> findInText(const RunRequest& request);

/// Warnings for characters that a reviewer cannot see, or that reorder what they see.
QList<Finding> findHiddenCharacters(const QByteArray& code);

} // namespace arifos
