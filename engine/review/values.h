#pragma once

#include "engine/model/trace.h"

// Which of a trace's values to show beside the code. `chosen` is the index of a step, or -1 for none.

namespace arifos {

/// For each line of `file`, its values as they go with the chosen step: in the same turn of its loop, and in
/// the same call of its function. Without one, each line shows its first pass. "2/5" tells which pass it is.
QMap<int, QString> valuesAround(const QList<Step>& steps, qsizetype chosen, const QString& file);

/// The pass of `place` that comes `direction` (1 or -1) after the one that is shown. It stays at the ends,
/// and is `chosen` for a line without values.
qsizetype stepFrom(const QList<Step>& steps, qsizetype chosen, const Place& place, int direction);

} // namespace arifos
