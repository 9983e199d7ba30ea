#pragma once

#include "engine/jail/jail.h"
#include "engine/run/request.h"

namespace arifos {

/// The one change to a policy that would lift a verdict.
struct Remedy {
    QString title;
    Policy policy;
};

/// Nothing for a verdict that no policy lifts. The change is made to `current`.
std::optional<Remedy> remedyFor(const Result& result, const Policy& current);

/// The most that any of some runs used.
struct Usage {
    Microseconds time{};
    Bytes memory;
    Bytes tmp;
    Bytes output;
    /// Memory that was asked for and refused shows in no peak.
    bool wantedMoreMemory = false;

    void add(const Result& result);
};

/// A program with its input, to be run under one policy or another.
struct Trial {
    QString name;
    RunRequest request;
    /// What it got last time, if it has run.
    std::optional<Verdict> before = {};
};

using TrialObserver = std::function<void(qsizetype index, const Result& result)>;

/// Runs all of `trials` under `policy`, in parallel. `observe` is called in order, from other threads.
void runTrials(const QList<Trial>& trials, const Policy& policy, const StopFlag& stop,
               const TrialObserver& observe);

/// `policy` with the tightest limits that every trial passes under, plus a margin, proved by a last run.
Expected<Policy> fitLimits(const QList<Trial>& trials, const Policy& policy, const StopFlag& stop);

} // namespace arifos
