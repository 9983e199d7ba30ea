#pragma once

#include "engine/tuning/tuning.h"

class QWidget;

namespace arifos {

class PolicyState;

/// Finds the tightest limits that `trials` pass under, and offers to apply them.
void openFit(QWidget* parent, JailPool& pool, const QList<Trial>& trials, PolicyState& state);
/// Runs `trials` under `policy` or else each under its own, and lists each verdict that flips. `skipped` has
/// the reason for each record that was asked for and cannot be run.
void openReplay(QWidget* parent, JailPool& pool, const QList<Trial>& trials,
                const std::optional<Policy>& policy, const QStringList& skipped = {});

} // namespace arifos
