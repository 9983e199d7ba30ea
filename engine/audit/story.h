#pragma once

#include "engine/audit/probe.h"

// The audit as it is told to an audience.

namespace arifos {

/// One part of the policy that can stop a program.
struct Guard {
    enum class Kind { Identity, Mounts, Environment, Filter, Bans, Time, Memory, Tmp, Output };

    Kind kind = Kind::Identity;
    QString title;
    /// Its flags as they are handed over, or else its value.
    QString words;
};

QList<Guard> guardsOf(const JailPlan& plan);
/// Those that the record shows at work.
QList<Guard::Kind> guardsBehind(const RunRecord& run);
/// Nothing unless the probe passed.
QList<Guard::Kind> guardsBehind(const Probe& probe, const ProbeResult& result);

struct StoryStep {
    QString probeId;
    /// What the hostile program wants, in plain words.
    QString title;
    /// What it means when the control gets through, and when the probe passes.
    QString unjailed = {};
    QString jailed = {};
};

QList<StoryStep> story();

} // namespace arifos
