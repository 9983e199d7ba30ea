#pragma once

#include "app/cli/program_file.h"

namespace arifos::cli {

/// What findings call a program that was given as an argument.
inline constexpr const char* kCodeName = "<code>";

/// Those that runLive goes by, apart from those that only `run` has.
QList<Option> liveRunOptions();
/// The table of a run's exit statuses, for a help text.
QString exitStatusHelp();

/// Runs `program` with the caller's stdin, and reports it as text or as a record. Returns the exit status.
Expected<int> runLive(JailPool& pool, const ProgramFile& program, const Arguments& arguments,
                      Terminal& terminal);

} // namespace arifos::cli
