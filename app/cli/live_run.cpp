#include "app/cli/live_run.h"

#include "app/cli/recorder.h"
#include "engine/audit/report.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/run/findings.h"
#include "engine/run/record.h"
#include "engine/run/runner.h"

#include <QEventLoop>

#include <unistd.h>

namespace arifos::cli {
namespace {

void explain(const Result& result, const ProgramFile& program, Terminal& terminal)
{
    // On a terminal the two streams share a line.
    if (result.verdict != Verdict::Ok && terminal.out.isTerminal() && terminal.err.isTerminal() &&
        !result.out.isEmpty() && !result.out.endsWith('\n') && result.err.isEmpty())
        terminal.err.write("\n");
    for (const Finding& finding : result.findings) {
        // The interpreter has shown a syntax error in its own way, and the summary names it.
        if (finding.rule != "syntax")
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

Expected<int> runLive(ProgramFile program, const Arguments& arguments, Terminal& terminal)
{
    RunRequest& request = program.request;
    const QString& name = program.name;
    request.inputFd = STDIN_FILENO;
    const bool asJson = arguments.has("json");

    // The run has a thread of its own, so a reader that stalls this one never stalls the supervisor.
    StopFlag& stop = stopOnInterrupt();
    Runner runner(stop);
    QEventLoop loop;
    if (!asJson) {
        QObject::connect(&runner, &Runner::output, &loop, [&](Stream stream, const QByteArray& bytes) {
            (stream == Stream::Out ? terminal.out : terminal.err).relay(bytes);
            if (terminal.out.error() != 0)
                stop = true;
        });
    }
    Result result;
    QObject::connect(&runner, &Runner::finished, &loop, [&](const Result& finished) {
        result = finished;
        loop.quit();
    });
    if (!asJson)
        listRepairs(request.repairs, name, terminal.err);
    runner.start(request);
    Recorder recorder(arguments, terminal);
    recorder.warmUp();
    loop.exec();
    if (result.problem && result.problem->id == HostProblem::kPolicy)
        return failure(result.problem->cause);

    if (result.verdict == Verdict::Stopped && terminal.out.error() != 0)
        result.summary = Phrase::tr("Stopped, because stdout takes no more output.");
    terminal.out.finishRelay();
    terminal.err.finishRelay();
    recorder.record(request, result);
    Expected<void> reported;
    if (arguments.has("report"))
        reported = writeFile(arguments.value("report"),
                             reviewReport({name, request, result, arguments.value("source")}).toUtf8());
    if (asJson)
        terminal.out.json(toJson(result));
    else
        explain(result, program, terminal);
    return reported.map([&] { return exitStatus(result); });
}

} // namespace arifos::cli
