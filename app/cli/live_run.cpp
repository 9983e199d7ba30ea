#include "app/cli/live_run.h"

#include "app/cli/recorder.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/model/record_codec.h"
#include "engine/report/report.h"
#include "engine/review/runner.h"

#include <QEventLoop>

#include <unistd.h>

namespace arifos::cli {
namespace {

bool isPolicyFault(const RunRecord& result)
{
    return result.problem && result.problem->code == HostProblem::Code::Policy;
}

void explain(const RunRecord& result, const ProgramFile& program, Terminal& terminal)
{
    // On a terminal the two streams share a line.
    if (result.verdict != Verdict::Ok && terminal.out.isTerminal() && terminal.err.isTerminal() &&
        !result.out.isEmpty() && !result.out.endsWith('\n') && result.err.isEmpty())
        terminal.err.write("\n");
    for (const Finding& finding : result.findings) {
        // The interpreter has shown a syntax error in its own way, and the summary names it.
        if (finding.rule != Finding::Rule::Syntax)
            terminal.err.line(program.format(finding));
    }
    if (result.activity.denials.size() > 1) {
        for (const Denial& denial : result.activity.denials)
            terminal.say(Tr::tr("denied: %1").arg(denial.detail.local()));
    }
    if (!result.passed())
        terminal.say(verdictWithSummary(result).local());
}

/// Relays the output unless it goes into JSON, and records the run as soon as it ends.
RunRecord runAndRecord(JailPool& pool, const RunRequest& request, const Arguments& arguments,
                       Terminal& terminal)
{
    // The run and the recording have threads of their own, so a reader that stalls this one stalls neither.
    const StopEvent& stop = stopOnInterrupt();
    Runner runner(pool);
    QEventLoop loop;
    std::atomic<bool> readerHasLeft = false;
    if (!arguments.has("json")) {
        QObject::connect(&runner, &Runner::output, &loop, [&](Stream stream, const QByteArray& bytes) {
            (stream == Stream::Out ? terminal.out : terminal.err).relay(bytes);
            if (terminal.out.error() != 0 && !stop) {
                readerHasLeft = true;
                stop.trigger();
            }
        });
    }
    QObject::connect(&runner, &Runner::finished, &loop, &QEventLoop::quit);
    runner.start(request, arguments.has("no-stdin") ? -1 : STDIN_FILENO, stop);

    Recorder recorder(arguments);
    RunRecord result;
    std::thread recording([&, run = runner.handle()] {
        recorder.warmUp();
        result = run ? run->await() : RunRecord();
        if (result.verdict == Verdict::Stopped && readerHasLeft)
            result.summary = Phrase::tr("Stopped, because stdout takes no more output.");
        if (!isPolicyFault(result))
            recorder.record(result);
    });
    loop.exec();
    recording.join();
    terminal.out.finishRelay();
    terminal.err.finishRelay();
    recorder.warn(terminal);
    return result;
}

} // namespace

QList<Option> liveRunOptions()
{
    return historyOptions() << Option{"no-stdin", {}, "Give the program no input, and leave stdin alone."}
                            << reportOption() << jsonOption();
}

QString exitStatusHelp()
{
    return "Exit status:\n"
           "  0      ok                   126    rejected, violation\n"
           "  own    error                137    timeout, memory_limit, tmp_limit, output_limit\n"
           "  1      syntax_error         128+N  crashed by signal N\n"
           "  130    stopped              125    jail_failure, bad usage, bad policy, unreadable file\n"
           "A program can return any status itself, so the verdict in --json is the authority.";
}

Expected<int> runLive(JailPool& pool, const ProgramFile& program, const Arguments& arguments,
                      Terminal& terminal)
{
    program.listIntake(arguments, terminal.err);
    const RunRecord result = runAndRecord(pool, program.request, arguments, terminal);
    if (isPolicyFault(result))
        return failure(result.summary);
    Expected<void> reported;
    if (arguments.has("report")) {
        Review review = Review::of(result);
        review.source = arguments.value("source");
        reported = reviewReport(program.name, review).and_then([&](const QString& html) {
            return writeFile(arguments.value("report"), html.toUtf8());
        });
    }
    if (arguments.has("json"))
        terminal.out.json(toJson(result));
    else
        explain(result, program, terminal);
    return reported.map([&] { return exitStatus(result); });
}

} // namespace arifos::cli
