#include "app/cli/program_file.h"
#include "app/cli/verbs.h"
#include "engine/model/record_codec.h"
#include "engine/report/trace_text.h"

namespace arifos::cli {

namespace {

Expected<int> check(const Arguments& arguments, Terminal& terminal)
{
    JailPool pool;
    auto program = loadProgram(pool, arguments, terminal);
    if (!program)
        return failure(program.error());
    RunRequest& request = program->request;

    request.task = Task::Check;
    const RunRecord result = pool.run(request, {.stop = stopOnInterrupt()});
    if (result.problem && result.problem->code == HostProblem::Code::Policy)
        return failure(result.problem->cause);
    program->listIntake(arguments, terminal.err);
    if (arguments.has("json")) {
        terminal.out.json(toJson(result));
        return exitStatus(result);
    }
    for (const Finding& finding : result.findings)
        terminal.out.line(program->format(finding));
    if (arguments.has("effects")) {
        for (const QString& line : traceLines(result.trace, {}, request.program))
            terminal.out.line(line);
    }
    const bool toldByFindings = result.verdict == Verdict::SyntaxError || result.verdict == Verdict::Rejected;
    if (result.verdict != Verdict::Ok && !toldByFindings)
        terminal.say(verdictWithSummary(result).local());
    return exitStatus(result);
}

} // namespace

Verb checkVerb()
{
    return {
        .name = "check",
        .operands = "FILE",
        .summary = "Report syntax errors, bans and third-party imports. Runs nothing.",
        .options =
            programOptions() << Option{"effects", {}, "Also list what the text can do. JSON always has that."}
                             << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. Each finding is printed as\n"
            "file:line:column: severity: message, with lines numbered as in FILE.\n\n"
            "Exit status: 0 without an error, 1 for a syntax error, 126 for a ban or a third-party import,\n"
            "137 when the check needs more than the memory limit, 125 when it could not be made.",
        .act = check};
}

} // namespace arifos::cli
