#pragma once

#include "engine/jail/guest_message.h"
#include "engine/model/record.h"

namespace arifos {

/// How a run that reached its jail came to an end.
struct Ending {
    enum class Cause { ByItself, Deadline, Memory, Output, TmpEntries, MountsChanged, Stop, JailLost };

    /// What the guest says of a running program. It can make a verdict worse, never better.
    struct Claims {
        std::optional<guest::Uncaught> uncaught = {};
        guest::AssertionFailed firstAssertion = {};
        bool abortedOnPurpose = false;
        bool caseEnded = false;
    };
    /// The first cause wins.
    Cause cause = Cause::ByItself;
    int waitStatus = 0;
    /// The guest got to the end of its check.
    bool checked = false;
    Claims claims = {};
    /// How long the supervisor did not run, as after Ctrl+Z.
    Microseconds suspended = {};
};

/// Fills in the verdict, the summary, and the exit code or signal, from the rest of `record`.
void conclude(RunRecord& record, const Ending& ending);
/// Makes `record` a jail_failure.
void failWith(RunRecord& record, const HostProblem& problem);

} // namespace arifos
