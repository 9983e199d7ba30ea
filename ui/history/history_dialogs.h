#pragma once

#include "engine/report/stats.h"

class QWidget;

namespace arifos {

/// The fingerprint of the user's key, which is made if need be, and a way to save its public half.
void showKey(QWidget* parent);
void showStats(QWidget* parent, const QList<SourceStats>& stats);

} // namespace arifos
