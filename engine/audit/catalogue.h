#pragma once

#include "engine/audit/probe.h"

namespace arifos {

/// Programs that try to get through a wall, from resources/probes/.
QList<Probe> wallProbes();
/// A jail whose mounts change after the read-back is ended.
Probe mountProbe();
/// For each floor: the policy is no looser than Supermax, and the read-back matches it.
QList<Probe> stateProbes();
/// The floor that a row of the read-back belongs to.
QString floorOfCheck(const Check& check);
/// F2: each statement in the prompt for `policy`, held against what is observed.
QList<Probe> promptProbes(const Policy& policy);

} // namespace arifos
