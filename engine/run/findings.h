#pragma once

#include "engine/jail/guest_link.h"
#include "engine/run/result.h"

namespace arifos {

/// Puts words to the guest's line "finding RULE SEVERITY LINE COLUMN LENGTH SUBJECT".
Finding findingFrom(const GuestMessage& message, const JailPlan& plan);

/// Warnings for characters that a reviewer cannot see, or that reorder what they see.
QList<Finding> findHiddenCharacters(const QByteArray& code);

/// "file:line:column: severity: message", for a program that starts `linesBefore` lines into the file.
QString formatFinding(const QString& file, const Finding& finding, int linesBefore);

} // namespace arifos
