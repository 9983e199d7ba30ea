#pragma once

#include "engine/model/record.h"

// The second run, which is watched from inside, and what it adds to the one that was judged.

namespace arifos {

/// False for a run that cannot be repeated, or that says nothing about the program.
bool canBeTraced(const RunRecord& judged);
/// The same program and input, with room for the watching. Nothing where it cannot be traced.
std::optional<RunRequest> tracedRequest(const RunRecord& judged);

/// The policy of the second run after one that was well within the limits of `policy`.
Policy withRoomForTrace(const Policy& policy, const Program& program = {});

/// `policy` with the room that the program's own tests get, which are watched too.
Policy withRoomForTests(Policy policy, const Program& program);
/// `policy` with the room that such a run gets, and the inverse.
Policy policyFor(const RunRequest& request, const Policy& policy);
Policy policyBehind(const RunRequest& request);

/// Whether the kernel denied the second run something that the first never tried.
bool isDeniedOnlyWhenWatched(const RunRecord& judged, const RunRecord& traced);

/// What the program was doing when it was denied. Nothing when the trace does not show it.
std::optional<Action> actionBehind(const Denial& denial, const Trace& trace);

/// The public record of `judged`, with "effects", "coverage" and "trace". `traced` may be a check,
/// which has only effects.
QJsonObject tracedJson(const RunRecord& judged, const RunRecord& traced);

} // namespace arifos
