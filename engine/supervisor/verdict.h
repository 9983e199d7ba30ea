#pragma once

#include "engine/model/record.h"

namespace arifos {

/// How a run that reached its jail came to an end. None of it is the running program's word.
struct Ending {
    enum class Cause { ByItself, Deadline, Memory, Output, TmpEntries, MountsChanged, Stop, JailLost };

    /// The first cause wins.
    Cause cause = Cause::ByItself;
    int waitStatus = 0;
    /// The guest got to the end of its check.
    bool checked = false;
    bool wasDenied = false;
    /// How long the supervisor did not run, as after Ctrl+Z.
    Microseconds suspended = {};
};

/// Fills in the verdict, and the exit code or signal.
void conclude(RunRecord& record, const Ending& ending);

} // namespace arifos
