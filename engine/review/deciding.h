#pragma once

#include "engine/review/assessment.h"

namespace arifos {

/// Hold and Reject need a program, and Accept all that is due.
bool mayDecide(const Review& review, const Assessment& assessment, Decision::Choice choice);

/// The decision on the program alone, with the evidence as it stands. Fails where none may be made.
Expected<Decision> decide(const Review& review, Decision::Choice choice, const QString& reviewer,
                          const QDateTime& time);

/// Of the user id, which unlike the environment is not the caller's to choose.
QString loginName();

/// How the evidence of the one differs from that of the other. Who decided what does not count.
QList<Phrase> differencesBetween(const Decision& then, const Decision& now);

} // namespace arifos
