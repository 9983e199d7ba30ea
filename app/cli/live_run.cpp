#include "app/cli/live_run.h"

#include "app/cli/recorder.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/model/record_codec.h"
#include "engine/report/entry_text.h"
#include "engine/report/report.h"
#include "engine/review/runner.h"

#include <QEventLoop>

#include <unistd.h>

namespace arifos::cli {
namespace {

void explain(const RunRecord& result, const ProgramFile& program, Terminal& terminal)
{
    // On a terminal the two streams share a line.
    if (result.verdict != Verdict::Ok && terminal.out.isTerminal() && terminal.err.isTerminal() &&
        !result.out.isEmpty() && !result.out.endsWith('\n') && result.err.isEmpty())
        terminal.err.write("\n");
    for (const Finding& finding : result.findings) {
        // The interpreter has shown a syntax error in its own way, and the summary names it.
        if (finding.rule != Finding::Rule::Syntax)
            terminal.err.line(formatFinding(program.name, finding, program.linesBefore));
    }
    if (result.activity.denials.size() > 1) {
        for (const Denial& denial : result.activity.denials)
            terminal.say(Tr::tr("denied: %1").arg(denial.detail.local()));
    }
    if (result.verdict != Verdict::Ok)
        terminal.say(verdictWithSummary(result).local());
}

} // namespace

QList<Option> liveRunOptions()
{
    return historyOptions() << reportOption() << jsonOption();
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
    const RunRequest& request = program.request;
    const QString& name = program.name;
    const bool asJson = arguments.has("json");

    // The run has a thread of its own, so a reader that stalls this one never stalls the supervisor.
    const StopEvent& stop = stopOnInterrupt();
    Runner runner(pool);
    QEventLoop loop;
    if (!asJson) {
        QObject::connect(&runner, &Runner::output, &loop, [&](Stream stream, const QByteArray& bytes) {
            (stream == Stream::Out ? terminal.out : terminal.err).relay(bytes);
            if (terminal.out.error() != 0)
                stop.trigger();
        });
    }
    RunRecord result;
    QObject::connect(&runner, &Runner::finished, &loop, [&](const RunRecord& finished) {
        result = finished;
        loop.quit();
    });
    if (!asJson)
        listRepairs(request.intake.repairs, name, terminal.err);
    runner.start(request, STDIN_FILENO, stop);
    Recorder recorder(arguments, terminal);
    recorder.warmUp();
    loop.exec();
    if (result.problem && result.problem->code == HostProblem::Code::Policy)
        return failure(result.problem->cause);

    if (result.verdict == Verdict::Stopped && terminal.out.error() != 0)
        result.summary = Phrase::tr("Stopped, because stdout takes no more output.");
    terminal.out.finishRelay();
    terminal.err.finishRelay();
    recorder.record(result);
    Expected<void> reported;
    if (arguments.has("report")) {
        Review review = Review::of(result);
        review.source = arguments.value("source");
        reported = reviewReport(name, review).and_then([&](const QString& html) {
            return writeFile(arguments.value("report"), html.toUtf8());
        });
    }
    if (asJson)
        terminal.out.json(toJson(result));
    else
        explain(result, program, terminal);
    return reported.map([&] { return exitStatus(result); });
}

} // namespace arifos::cli
