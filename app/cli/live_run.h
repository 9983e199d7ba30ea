#pragma once

#include "app/cli/program_file.h"

namespace arifos::cli {

/// Runs `program` with the caller's stdin, and reports it as text or as a record. Returns the exit status.
Expected<int> runLive(ProgramFile program, const Arguments& arguments, Terminal& terminal);

} // namespace arifos::cli
