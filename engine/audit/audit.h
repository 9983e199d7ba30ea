#pragma once

#include "engine/audit/probe.h"

#include <QDateTime>
#include <QJsonObject>

namespace arifos {

struct Floor {
    QString id;
    QString claim;
};

QList<Floor> floors();

struct Audit {
    /// Every probe for `policy`, floor by floor, none performed yet.
    explicit Audit(const Policy& policy);

    Policy policy;
    QDateTime started = QDateTime::currentDateTimeUtc();
    QList<Probe> probes;
    /// By the probe's index.
    QList<std::optional<ProbeResult>> results;

    /// Of all probes, or of one floor's.
    [[nodiscard]] qsizetype count(std::optional<ProbeResult::Status> status, const QString& floor = {}) const;
    [[nodiscard]] bool passed(const QString& floor = {}) const
    {
        return count(ProbeResult::Status::Passed, floor) == count({}, floor);
    }
    [[nodiscard]] bool isComplete() const
    {
        return std::all_of(results.begin(), results.end(), [](auto& result) { return result.has_value(); });
    }
    /// "83 of 85 passed, 1 failed, 1 inconclusive".
    [[nodiscard]] QString tally(const QString& floor = {}) const;
};

/// Performs the probes, several at a time. Blocks. `report` is called from other threads, one call at a time.
Expected<void> performProbes(JailPool& pool, const Audit& audit, const StopEvent& stop,
                             const std::function<void(qsizetype index, const ProbeResult&)>& report);

/// "passed", "failed" or "inconclusive".
QString nameOf(ProbeResult::Status status);
/// The same, for people.
QString titleOf(ProbeResult::Status status);
QJsonObject toJson(const Audit& audit);

} // namespace arifos
