#include "app/cli/card.h"
#include "app/cli/change_file.h"
#include "app/cli/outputs.h"
#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/report/report.h"
#include "engine/report/review_json.h"

#include <unistd.h>

namespace arifos::cli {
namespace {

Expected<int> performReview(const Arguments& given, Terminal& terminal)
{
    const Arguments arguments = withPolicyOfChange(given, terminal);
    // Nobody would know to type.
    const int inputFd = isatty(STDIN_FILENO) != 0 || arguments.has("no-stdin") ? -1 : STDIN_FILENO;
    const auto reviewed = budgetOfReview(arguments).and_then([&](Milliseconds time) {
        return reviewProgram(arguments, {Scope::Everything, inputFd, time}, terminal);
    });
    if (!reviewed)
        return failure(reviewed.error());
    if (stopOnInterrupt())
        return 130;
    const auto& [program, review, assessment] = *reviewed;
    if (arguments.has("json"))
        terminal.out.json(reviewJson(review, assessment));
    else
        printCard(review, assessment, program, terminal.out);
    const auto write = [&](const Report& report) {
        return saveOutput(arguments, "report", report.html.toUtf8());
    };
    const auto written = saveForCi(*reviewed, arguments).and_then([&] {
        return arguments.has("report")
                   ? reviewReport(reviewed->program.name, reviewed->review).and_then(write)
                   : Expected<void>();
    });
    const int status =
        assessment.has(Reason::Kind::JailFailed) ? kUsageStatus : statusOf(assessment.colour());
    return written.map([&] { return status; });
}

} // namespace

Verb reviewVerb()
{
    return {
        .name = "review",
        .operands = "FILE",
        .summary = "Run all that is due, and say how far the program can be trusted.",
        .options = programOptions() << changeOptions() << casesOption() << budgetOption() << historyOptions()
                                    << noStdinOption() << reportOption() << ciOptions() << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. It runs the program, its tests and its "
            "cases,\n"
            "sees what ran, tries mutants, and explores. The program gets the caller's stdin, unless that is "
            "a\nterminal. With --base or --patch, a folder is a project: its own tests run before and after "
            "the change,\nand only the changed lines are on trial.\n\n"
            "Exit status: 0 for green, 1 for red, 2 for amber, 130 when stopped, 125 for bad usage or a "
            "jail\n"
            "that failed.",
        .act = performReview};
}

} // namespace arifos::cli
