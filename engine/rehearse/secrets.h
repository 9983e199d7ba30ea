#pragma once

#include "engine/review/rehearsal.h"

namespace arifos::rehearse {

/// Adds where each secret went in this run. Gives those that have thereby reached a second host, or the
/// output. The first host may be that of an earlier run.
QList<Hazard> followSecrets(const RunRecord& record, QMap<QString, QStringList>& reached,
                            QMap<QString, QString>& firstHosts);

} // namespace arifos::rehearse
