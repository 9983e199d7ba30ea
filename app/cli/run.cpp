#include "app/cli/live_run.h"
#include "app/cli/program_file.h"
#include "app/cli/verbs.h"

namespace arifos::cli {

Expected<int> runVerb(const Arguments& arguments, Terminal& terminal)
{
    return loadProgram(arguments).and_then(
        [&](const ProgramFile& program) { return runLive(program, arguments, terminal); });
}

} // namespace arifos::cli
