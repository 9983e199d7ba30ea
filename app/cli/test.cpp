#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/report/review_json.h"
#include "engine/report/trace_text.h"
#include "engine/review/test_rows.h"

#include <unistd.h>

namespace arifos::cli {
namespace {

constexpr int kNoTestsStatus = 5;

void printRows(const Reviewed& reviewed, const QList<TestResult>& rows, Terminal& terminal)
{
    const auto& [file, review, assessment] = reviewed;
    const Program& program = review.program();
    for (const Finding& finding : review.currentTests() ? review.currentTests()->findings : QList<Finding>())
        terminal.err.line(file.format(finding));
    for (const TestResult& row : rows) {
        const QString place = row.passed() || row.place.line == 0
                                  ? QString()
                                  : " (" + program.describe(row.place).local() + ')';
        terminal.out.line((titleOf(row.state) + ' ').leftJustified(8) + row.name + place +
                          (row.message.isEmpty() ? row.message : ": " + row.message));
    }
    for (const QString& line :
         traceLines({.effects = assessment.traces.effects}, assessment.traces.coverage, program))
        terminal.out.line(line);
    terminal.say(nameOf(assessment.colour()) + ": " + inertLine(assessment.sentence(program).local(), 400));
    const auto passed = std::count_if(rows.begin(), rows.end(), std::mem_fn(&TestResult::passed));
    terminal.say(rows.isEmpty()
                     ? Tr::tr("no tests found")
                     : Tr::tr("%1 of %2 passed, as reported from inside").arg(passed).arg(rows.size()));
}

Expected<int> test(const Arguments& arguments, Terminal& terminal)
{
    const auto reviewed = reviewProgram(arguments, {Scope::Tests, STDIN_FILENO}, terminal);
    if (!reviewed)
        return failure(reviewed.error());
    const SharedRecord tests = reviewed->review.currentTests();
    if (stopOnInterrupt() || !tests)
        return 130;
    const QList<TestResult> rows = testRowsOf(reviewed->review);
    if (arguments.has("json"))
        terminal.out.json(reviewJson(reviewed->review, reviewed->assessment));
    else
        printRows(*reviewed, rows, terminal);
    if (tests->verdict == Verdict::Rejected || tests->verdict == Verdict::JailFailure)
        return exitStatus(*tests);
    if (rows.isEmpty())
        return kNoTestsStatus;
    return reviewed->assessment.failed() ? 1 : 0;
}

} // namespace

Verb testVerb()
{
    return {.name = "test",
            .operands = "FILE",
            .summary = "Run the program's own tests, and show what they leave unexercised.",
            .options = programOptions() << casesOption() << historyOptions() << jsonOption(),
            .details =
                "FILE may be a model's reply, a folder, or - for stdin. It runs pytest, unittest, doctests,\n"
                "node:test, and tests written for Jest or Vitest.\n\n"
                "Exit status: 0 when there is a test and none failed, 1 when one did, 5 when there is none,\n"
                "126 when the check blocks the program, 130 when stopped, 125 for bad usage.",
            .act = test};
}

} // namespace arifos::cli
