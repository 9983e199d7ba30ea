#include "app/cli/program_file.h"
#include "app/cli/recorder.h"
#include "app/cli/verbs.h"
#include "engine/base/tr.h"
#include "engine/report/trace_text.h"
#include "engine/review/trace_summary.h"
#include "engine/running/testing.h"

namespace arifos::cli {
namespace {

constexpr int kNoTestsStatus = 5;

void print(const Review& review, const QList<TestResult>& rows, Terminal& terminal)
{
    const Program& program = review.program();
    for (const TestResult& row : rows) {
        const QString place = row.passed() || row.place.line == 0
                                  ? QString()
                                  : " (" + program.describe(row.place).local() + ')';
        terminal.out.line((titleOf(row.state) + ' ').leftJustified(8) + row.name + place +
                          (row.message.isEmpty() ? row.message : ": " + row.message));
    }
    const TraceSummary traces = summarizeTraces(review);
    for (const QString& line : traceLines({.effects = traces.effects}, traces.coverage, program))
        terminal.out.line(line);
    const auto passed = std::count_if(rows.begin(), rows.end(), std::mem_fn(&TestResult::passed));
    terminal.say(rows.isEmpty()
                     ? Tr::tr("no tests found")
                     : Tr::tr("%1 of %2 passed, as reported from inside").arg(passed).arg(rows.size()));
}

Expected<int> test(const Arguments& arguments, Terminal& terminal)
{
    JailPool pool;
    const auto program = loadProgram(pool, arguments, terminal);
    auto made = program.and_then([&](const ProgramFile& file) { return file.review(arguments); });
    if (!made)
        return failure(made.error());
    Review& review = *made;

    program->listIntake(arguments, terminal.err);
    Recorder recorder(arguments);
    const StopEvent& stop = stopOnInterrupt();
    runTestsAndCases(pool, review, stop, [&](const RunRecord& record) { recorder.record(record); });
    recorder.warn(terminal);
    const SharedRecord tests = review.currentTests();
    if (stop || !tests)
        return 130;

    const QList<TestResult> rows = testRowsOf(review);
    if (arguments.has("json")) {
        terminal.out.json(testsJson(review));
    } else {
        for (const Finding& finding : tests->findings)
            terminal.err.line(program->format(finding));
        print(review, rows, terminal);
    }
    if (tests->verdict == Verdict::Rejected || tests->verdict == Verdict::JailFailure)
        return exitStatus(*tests);
    if (rows.isEmpty())
        return kNoTestsStatus;
    return std::all_of(rows.begin(), rows.end(), std::mem_fn(&TestResult::passed)) ? 0 : 1;
}

} // namespace

Verb testVerb()
{
    return {
        .name = "test",
        .operands = "FILE",
        .summary = "Run the program's own tests, and show what they leave unexercised.",
        .options = programOptions() << casesOption() << historyOptions() << jsonOption(),
        .details =
            "FILE may be a model's reply, a folder, or - for stdin. It finds unittest, test_ functions and\n"
            "doctests, common pytest use with no package, and node:test.\n\n"
            "Exit status: 0 when there is a test and all passed, 1 when one did not, 5 when there is none,\n"
            "126 when the check blocks the program, 130 when stopped, 125 for bad usage.",
        .act = test};
}

} // namespace arifos::cli
