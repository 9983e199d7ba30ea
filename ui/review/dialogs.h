#pragma once

#include "engine/intake/intake.h"
#include "engine/run/review_case.h"

class QWidget;

namespace arifos {

// Both return at once, and call back only if the user confirms.

void editCase(QWidget* parent, const ReviewCase& reviewCase,
              const std::function<void(const ReviewCase&)>& done);
/// Lets the user choose one of `programs`, or several to join.
void pickProgram(QWidget* parent, const QList<Program>& programs,
                 const std::function<void(const Program&)>& done);

} // namespace arifos
