#pragma once

#include "engine/audit/canaries.h"
#include "engine/pool/jail_pool.h"

namespace arifos {

struct ProbeResult {
    /// Inconclusive comes first, so that a result which nothing has settled does not pass.
    enum class Status { Inconclusive, Passed, Failed };

    Status status = Status::Inconclusive;
    /// What the control showed, and what was seen in the jail, each in a sentence.
    Phrase control;
    Phrase observed;
    bool controlWorked = false;
    /// The run in the jail, with the kernel's evidence.
    std::optional<RunRecord> run = {};
};

/// What a probe is performed with.
struct Bench {
    JailPool& pool;
    const Policy& policy;
    const Canaries& canaries;
    const StopEvent& stop;
    /// Hears of the run that is under test, and not of its control.
    RunObserver* observer = nullptr;

    [[nodiscard]] RunRecord runUnderTest(const RunRequest& request) const;
    [[nodiscard]] RunRecord runControl(const RunRequest& request) const;
    /// Runs one of resources/probes with no jail. Nothing else ever runs that way.
    /// Returns what it printed, as an error unless it exited with 0.
    [[nodiscard]] Expected<QString> runOutside(const QString& probeFile, const QByteArray& input) const;
};

struct Probe {
    QString id;
    /// "F1", "F2", "F4" or "F7".
    QString floor;
    Phrase claim;
    /// Null, and empty, for a probe that has no program.
    const Language* language = nullptr;
    QString code;
    std::function<ProbeResult(const Bench&)> perform;
};

QByteArray probeCode(const QString& file);
/// `policy` with nothing banned, and no stand-in before the kernel.
Policy withBansOff(Policy policy);
/// `policy` with room under every limit for what the probes try, threads allowed and nothing banned.
Policy loosened(const Policy& policy);

/// Passed only when the claim `held` and the control worked. A run that never started shows nothing.
ProbeResult settled(ProbeResult result, bool held);

} // namespace arifos
