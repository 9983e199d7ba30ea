#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/review.h"

namespace arifos {

/// The most that any of some runs used.
struct Usage {
    Microseconds time{};
    Bytes memory;
    Bytes tmp;
    Bytes output;
    /// Memory that was asked for and refused shows in no peak.
    bool wantedMoreMemory = false;

    void add(const RunRecord& record);
};

/// Of those of a review's latest records in which the program ran. Nothing without one.
std::optional<Usage> usageOf(const Review& review);

/// A program with its input, to be run under one policy or another.
struct Trial {
    QString name;
    RunRequest request;
    /// What it got last time, if it has run.
    std::optional<Verdict> before = {};
    bool passedBefore = false;

    [[nodiscard]] bool flipsTo(const RunRecord& now) const
    {
        return before != now.verdict || passedBefore != now.passed();
    }
};

/// The cases or, without any, the program with `input`.
QList<Trial> trialsOf(const Review& review, const QString& name, const Case& input);
/// The same and the program's own tests, each named after the program.
QList<Trial> trialsToReplay(const Review& review, const QString& name, const Case& input);

using TrialObserver = std::function<void(qsizetype index, const RunRecord& record)>;

/// Runs all of `trials` in parallel, each for its own purpose, under `policy` or else its own. `observe` is
/// called in order, from other threads.
void runTrials(JailPool& pool, const QList<Trial>& trials, const std::optional<Policy>& policy,
               const StopEvent& stop, const TrialObserver& observe);

struct Fit {
    Policy policy;
    /// "name: reason" for each trial that fails whatever the limits.
    QStringList stillFailing;
};

/// `policy` with the tightest limits that end no trial, plus a margin, proved by a last run. A limit that
/// ends one now is raised first. A trial that fails for another reason has to go on failing in the same way.
Expected<Fit> fitLimits(JailPool& pool, const QList<Trial>& trials, const Policy& policy,
                        const StopEvent& stop);

} // namespace arifos
