#pragma once

#include "engine/jail/call_listener.h"
#include "engine/jail/guest_line.h"
#include "engine/model/record.h"
#include "engine/supervisor/working_folder.h"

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

/// Is told what a program does, to put it into words. Neither the walls nor the verdict rest on that.
class RunLog {
public:
    virtual ~RunLog() = default;

    virtual void denied(const HeldCall& call, Microseconds at) = 0;
    virtual void deniedWrite(const HeldCall& call, const QString& path, Microseconds at) = 0;
    virtual void deniedName(const QString& ban, Microseconds at) = 0;
    virtual void opened(const FileAccess& file) = 0;
    /// Each line of the guest's.
    virtual void heard(const GuestLine& line) = 0;
    /// The working folder at the start and at the end.
    virtual void left(const QList<FolderEntry>& before, const QList<FolderEntry>& after) = 0;
    /// As often as a sample is due.
    virtual void tick() = 0;
};

} // namespace arifos
