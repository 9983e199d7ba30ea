#include "app/cli/program_file.h"
#include "app/cli/verbs.h"
#include "engine/run/executor.h"
#include "engine/run/findings.h"
#include "engine/run/record.h"

namespace arifos::cli {

Expected<int> checkVerb(const Arguments& arguments, Terminal& terminal)
{
    auto program = loadProgram(arguments);
    if (!program)
        return failure(program.error().message);
    RunRequest& request = program->request;

    request.task = Task::Check;
    const Result result = Executor().execute(request, stopOnInterrupt());
    if (result.problem && result.problem->id == HostProblem::kPolicy)
        return failure(result.problem->cause);
    if (arguments.has("json")) {
        terminal.out.json(toJson(result));
        return exitStatus(result);
    }
    listRepairs(result.repairs, program->name, terminal.err);
    for (const Finding& finding : result.findings)
        terminal.out.line(formatFinding(program->name, finding, program->linesBefore));
    const bool toldByFindings = result.verdict == Verdict::SyntaxError || result.verdict == Verdict::Rejected;
    if (result.verdict != Verdict::Ok && !toldByFindings)
        terminal.say(verdictWithSummary(result).local());
    return exitStatus(result);
}

} // namespace arifos::cli
