#pragma once

#include "engine/model/record.h"

namespace arifos {

struct Sample {
    Microseconds elapsed{};
    Bytes memory;
    Bytes tmp;
};

/// The jail that a program is about to enter.
struct Admission {
    QStringList command;
    QList<Check> checks;
    Policy policy = {};
    qint64 bwrapPid = 0;
};

/// Hears of a run as it goes, on the thread that supervises it. None of these may block.
class RunObserver {
public:
    RunObserver() = default;
    Q_DISABLE_COPY_MOVE(RunObserver)
    virtual ~RunObserver() = default;

    virtual void onAdmitted(const Admission& /*admission*/) {}
    virtual void onOutput(Stream /*stream*/, const QByteArray& /*bytes*/) {}
    /// About 30 times a second.
    virtual void onSample(const Sample& /*sample*/) {}
    /// At most as often as samples.
    virtual void onActivity(const Activity& /*activity*/) {}
    /// Exactly once, and last.
    virtual void onFinished(const RunRecord& /*record*/) {}
};

} // namespace arifos
