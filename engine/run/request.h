#pragma once

#include "engine/jail/guest_link.h"
#include "engine/run/result.h"

namespace arifos {

struct RunRequest {
    QByteArray code;
    const Language* language = &python();
    Policy policy = {};
    Task task = Task::Run;
    /// The program's stdin is these bytes, then whatever `inputFd` gives. The caller keeps `inputFd` open.
    QByteArray input = {};
    int inputFd = -1;
    /// What intake did to the text, and what it noticed, for the record.
    QList<Repair> repairs = {};
    QList<Finding> notes = {};
    /// The output that a case should give.
    std::optional<QString> expected = {};
};

enum class Stream { Out, Err };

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
};

} // namespace arifos
