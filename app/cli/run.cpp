#include "app/cli/live_run.h"
#include "app/cli/program_file.h"
#include "app/cli/verbs.h"

namespace arifos::cli {
namespace {

Expected<int> run(const Arguments& arguments, Terminal& terminal)
{
    JailPool pool;
    return loadProgram(pool, arguments, terminal).and_then([&](const ProgramFile& program) {
        return runLive(pool, program, arguments, terminal);
    });
}

} // namespace

Verb runVerb()
{
    return {
        .name = "run",
        .operands = "FILE",
        .summary = "Run a program, or the one in a model's reply.",
        .options = programOptions() + liveRunOptions(),
        .details =
            "FILE may be - for stdin. The program gets the caller's stdin, and its output streams through.\n"
            "For any verdict but ok, stderr ends with the verdict and its reason.\n\n" +
            exitStatusHelp(),
        .act = run};
}

} // namespace arifos::cli
