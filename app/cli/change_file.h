#pragma once

#include "app/cli/program_file.h"

namespace arifos::cli {

QList<Option> changeOptions();
/// loadProgram(), with --base and --patch. It writes --save-patch.
Expected<ProgramFile> loadProgramOrChange(JailPool& pool, const Arguments& arguments, Terminal& terminal);
/// The arguments with the policy that a change gets, where none is named.
Arguments withPolicyOfChange(Arguments arguments, Terminal& terminal);

} // namespace arifos::cli
