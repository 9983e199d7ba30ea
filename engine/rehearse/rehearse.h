#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/rehearsal.h"

namespace arifos {

/// Runs the program against made-up worlds until its branches have run, and then fails each of its calls.
/// What the request's own world has, stays. Blocks. Without a scene, `blocked` gets the run that did not
/// start, if that is why.
Rehearsal rehearseProgram(JailPool& pool, const RunRequest& request, Milliseconds budget,
                          const StopEvent& stop, std::optional<RunRecord>* blocked = nullptr);

} // namespace arifos
