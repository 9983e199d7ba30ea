#pragma once

#include "engine/jail/guest_link.h"
#include "engine/run/result.h"

namespace arifos {

/// How a run that reached its jail came to an end.
struct Ending {
    enum class Cause { ByItself, Deadline, Memory, Output, TmpEntries, Stop, JailLost };

    /// What the guest says of a running program. It can make a verdict worse, never better.
    struct Hearsay {
        /// "memory", "internal", "tmp", "missing-file", "input-ended" or "other"; empty without an uncaught
        /// error.
        QString errorCause;
        QString errorText;
        Phrase firstAssertion;
        bool abortedOnPurpose = false;
    };

    Task task = Task::Run;
    /// The first cause wins.
    Cause cause = Cause::ByItself;
    int waitStatus = 0;
    /// The guest got to the end of its check.
    bool checked = false;
    Hearsay hearsay;
};

/// Fills in the verdict, the summary, and the exit code or signal, from the rest of `result`.
void conclude(Result& result, const Ending& ending);
/// Makes `result` a jail_failure.
void failWith(Result& result, const HostProblem& problem);

} // namespace arifos
