#pragma once

#include "engine/run/tuning.h"

class QWidget;

namespace arifos {

class PolicyState;

/// Finds the tightest limits that `trials` pass under, and offers to apply them.
void openFit(QWidget* parent, const QList<Trial>& trials, PolicyState& state);
/// Runs `trials` under `policy`, and lists each verdict that flips.
void openReplay(QWidget* parent, const QList<Trial>& trials, const Policy& policy);

} // namespace arifos
