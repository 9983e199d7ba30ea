#include "app/cli/live_run.h"

#include "app/cli/outputs.h"
#include "app/cli/recorder.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/model/record_codec.h"
#include "engine/report/report.h"
#include "engine/report/trace_text.h"
#include "engine/review/difference.h"
#include "engine/review/naming.h"
#include "engine/review/tracing.h"
#include "engine/running/runner.h"
#include "engine/signing/statements.h"
#include "engine/tuning/remedy.h"

#include <QEventLoop>

#include <unistd.h>

namespace arifos::cli {
namespace {

bool isPolicyFault(const RunRecord& result)
{
    return result.problem && result.problem->code == HostProblem::Code::Policy;
}

/// The next step, for a run that wanted something.
void advise(const RunRecord& result, const ProgramFile& program, Terminal& terminal)
{
    const auto remedy = remedyFor(result, result.policy());
    if (result.verdict == Verdict::Error && !program.samples.isEmpty() && !result.request.trial.needsFiles())
        terminal.say(Tr::tr("the reply has a sample (%1). Try: --sample")
                         .arg(labelOf(program.samples.first()).local()));
    else if (std::any_of(result.findings.begin(), result.findings.end(), [](auto& each) {
                 return each.rule == Finding::Rule::ThirdParty && each.subject == "pytest";
             }))
        terminal.say(Tr::tr("the verb \"test\" runs pytest's tests without the package"));
    else if (remedy && remedy->step == Remedy::Step::Install)
        terminal.say(remedy->title);
    else if (remedy && !remedy->options.isEmpty() && program.name != kCodeName)
        terminal.say(Tr::tr("try: %1").arg(remedy->options));
}

void listChanges(const RunRecord& result, Terminal& terminal)
{
    constexpr qsizetype kMaxLines = 20;
    for (const Change& change : result.changes.mid(0, kMaxLines))
        terminal.say(change.sentence().local());
    if (result.changes.size() > kMaxLines)
        terminal.say(Tr::tr("in all: %1").arg(describe(result.changes)));
}

void listTrace(const RunRecord& result, const RunRecord& traced, Terminal& terminal)
{
    terminal.say(Tr::tr("reported from inside:"));
    if (const auto difference = differenceOf(result, traced); result.ran && difference)
        terminal.err.line("  " + difference->sentence.local());
    for (const QString& line : traceLines(traced.trace, traced.trace.coverage, result.request.program))
        terminal.err.line("  " + line);
}

/// The second run or, where there can be none, the check, which still knows the effects.
RunRecord trace(JailPool& pool, const RunRecord& result, const Arguments& arguments)
{
    RunRequest check = result.request;
    check.task = Task::Check;
    RunRecord traced = pool.run(tracedRequest(result).value_or(check), {.stop = stopOnInterrupt()});
    if (isDeniedOnlyWhenWatched(result, traced))
        Recorder(arguments).record(traced);
    return traced;
}

/// Fails where `option` names a file that --out has just saved.
Expected<void> spareWhatCameOut(const RunRecord& result, const Arguments& arguments, const QString& option)
{
    for (const QString& path : arguments.has("out") ? contentsOf(result.changes).keys() : QStringList()) {
        if (isSameFile(arguments.value("out") + '/' + path, arguments.value(option)))
            return unwritable(arguments.value(option), Phrase::tr("another option writes there too"));
    }
    return {};
}

Expected<void> takeOut(const RunRecord& result, const Arguments& arguments, Terminal& terminal)
{
    const auto saved =
        saveTree(arguments.value("out"), treeOf(result.changes), arguments.has("overwrite"))
            .and_then([](const QStringList& left) -> Expected<void> {
                if (left.isEmpty())
                    return {};
                return failure(
                    Tr::tr("Not saved, because something else is there: %1. --overwrite replaces it.")
                        .arg(inertLine(left.join(", "))));
            });
    const auto whole = checkAllInTree(result.changes);
    if (!saved && !whole)
        terminal.say(whole.error().message.local());
    return saved ? whole : saved;
}

Expected<void> writeReport(const RunRecord& result, const SharedRecord& traced, const ProgramFile& program,
                           const Arguments& arguments)
{
    Review review = Review::of(result);
    review.source = arguments.value("source");
    if (traced && traced->request.task == Task::Trace)
        review.addTrace(result.id, traced);
    return reviewReport(program.name, review).and_then([&](const Report& report) {
        return saveOutput(arguments, "report", report.html.toUtf8());
    });
}

Expected<void> saveReceipt(const RunRecord& result, const Arguments& arguments)
{
    return receiptOf(result, arguments.value("source")).and_then([&](const QJsonObject& receipt) {
        return saveOutput(arguments, "receipt", receiptText(receipt));
    });
}

void explain(const RunRecord& result, const SharedRecord& traced, const ProgramFile& program,
             Terminal& terminal)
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
    std::set<QString> named;
    for (const Act& act : result.trace.transcript.acts) {
        if (act.isUnanswered && (act.isCall() || act.kind == Act::Kind::Other) &&
            named.insert(act.text()).second)
            terminal.err.line(program.format(act.place) + ": " +
                              Phrase::tr("Nothing in the world answers %1.").arg(act.text()).local());
    }
    if (result.policy().files)
        listChanges(result, terminal);
    if (traced)
        listTrace(result, *traced, terminal);
    advise(result, program, terminal);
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
    return historyOptions() << noStdinOption() << reportOption() << receiptOption() << jsonOption();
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
    const SharedRecord traced =
        arguments.has("trace") ? std::make_shared<RunRecord>(trace(pool, result, arguments)) : nullptr;
    const auto saved = arguments.has("out") ? takeOut(result, arguments, terminal) : Expected<void>();
    const auto reported = spareWhatCameOut(result, arguments, "report").and_then([&] {
        return arguments.has("report") ? writeReport(result, traced, program, arguments) : Expected<void>();
    });
    const auto vouched = spareWhatCameOut(result, arguments, "receipt").and_then([&] {
        return arguments.has("receipt") ? saveReceipt(result, arguments) : Expected<void>();
    });
    if (arguments.has("json")) {
        QJsonObject record = traced ? tracedJson(result, *traced) : toJson(result);
        if (!program.samples.isEmpty())
            record.insert("samples", jsonArray(program.samples, std::mem_fn(&Case::toJson)));
        terminal.out.json(record);
    } else {
        explain(result, traced, program, terminal);
    }
    return saved.and_then([&] { return reported; }).and_then([&] { return vouched; }).map([&] {
        return exitStatus(result);
    });
}

} // namespace arifos::cli
