#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "engine/run/request.h"

namespace arifos::cli {

/// Runs `request` with the caller's stdin, and reports it as text or as a record. Returns the exit status.
/// `name` stands for the program in findings.
Expected<int> runLive(RunRequest request, const QString& name, const Arguments& arguments,
                      Terminal& terminal);

} // namespace arifos::cli
