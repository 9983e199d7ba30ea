#include "engine/run/verdict.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sys/wait.h>

namespace arifos {
namespace {

using Cause = Ending::Cause;

struct Judgement {
    Verdict verdict;
    Phrase summary;
};

Phrase atLine(const Phrase& text, int line)
{
    return line > 0 ? Phrase::tr("%1 (line %2)").arg(text, QString::number(line)) : text;
}

Phrase andMore(const Phrase& first, qsizetype count)
{
    return count > 1 ? Phrase::tr("%1, and %2 more").arg(first, QString::number(count - 1)) : first;
}

Judgement memoryLimit(const Result& result)
{
    const QString limit = describe(result.policy.memory);
    if (!result.ran)
        return {Verdict::MemoryLimit,
                Phrase::tr("Did not run: parsing the text needs more than the %1 memory limit.").arg(limit)};
    return {
        Verdict::MemoryLimit,
        Phrase::tr("%1; hold less at once, or raise the limit.")
            .arg(atLine(Phrase::tr("Needed more than the %1 memory limit").arg(limit), result.errorLine))};
}

bool isNearMemoryLimit(const Result& result)
{
    return result.peakMemory.count > result.policy.memory.count / 10 * 7;
}

std::optional<Judgement> judgeFindings(const Result& result)
{
    QList<Finding> errors = result.findings;
    errors.removeIf([](const Finding& finding) { return finding.severity != Finding::Severity::Error; });
    if (errors.isEmpty())
        return std::nullopt;
    const Finding& first = errors.constFirst();
    if (first.rule == "too-complex" && isNearMemoryLimit(result))
        return memoryLimit(result);
    const Phrase what = andMore(atLine(first.message, first.line), errors.size());
    if (first.rule == "syntax" || first.rule == "too-complex")
        return Judgement{Verdict::SyntaxError,
                         Phrase::tr("Did not run, because it does not parse: %1.").arg(what)};
    return Judgement{Verdict::Rejected, Phrase::tr("Did not run: %1.").arg(what)};
}

Judgement judgeSignal(const Result& result, const Ending& ending)
{
    const int signal = WTERMSIG(ending.waitStatus);
    const QByteArray lastWords = result.err.right(16384);
    const QList<QByteArray>& aborts = result.language->outOfMemoryAborts;
    const bool fault = signal == SIGABRT || signal == SIGTRAP || signal == SIGILL || signal == SIGSEGV;
    if (fault && !ending.hearsay.abortedOnPurpose &&
        std::any_of(aborts.begin(), aborts.end(), [&](auto& text) { return lastWords.contains(text); }))
        return memoryLimit(result);

    // With no address space left, even the stack cannot grow.
    if (signal == SIGSEGV && isNearMemoryLimit(result)) {
        return {Verdict::MemoryLimit, Phrase::tr("Died of signal SIGSEGV while holding %1 of the %2 memory "
                                                 "limit; recurse less, or raise the limit.")
                                          .arg(describe(result.peakMemory), describe(result.policy.memory))};
    }

    const char* abbreviation = sigabbrev_np(signal);
    const QString name = abbreviation != nullptr ? "SIG" + QString(abbreviation) : QString::number(signal);
    if (!result.ran)
        return {Verdict::Crashed, Phrase::tr("Did not run: the parser died of signal %1.").arg(name)};
    if (signal == SIGSYS) {
        return {
            Verdict::Crashed,
            Phrase::tr(
                "Died of signal SIGSYS, which the kernel sends for a system call of another architecture.")};
    }
    if (signal == SIGSEGV)
        return {Verdict::Crashed,
                Phrase::tr("Died of signal SIGSEGV; recursion too deep for the stack is the usual cause.")};
    return {Verdict::Crashed, Phrase::tr("Died of signal %1, which no limit sent.").arg(name)};
}

bool wroteToAFullDevice(const Result& result)
{
    const QList<FileAccess>& files = result.activity.files;
    return std::any_of(files.begin(), files.end(), [](const FileAccess& file) {
        return file.forWriting && (file.path == "/dev/full" || file.path == "/dev/zero");
    });
}

Judgement judgeFailure(const Result& result, const Ending& ending)
{
    const QString& cause = ending.hearsay.errorCause;
    if (cause == "memory" || (cause == "internal" && isNearMemoryLimit(result)))
        return memoryLimit(result);
    if (cause == "tmp" && !wroteToAFullDevice(result)) {
        return {Verdict::TmpLimit,
                Phrase::tr("%1; write less, or raise the limit.")
                    .arg(atLine(
                        Phrase::tr("Needed more than the %1 of /tmp").arg(describe(result.policy.tmpSize)),
                        result.errorLine))};
    }
    if (cause.isEmpty())
        return {Verdict::Error, Phrase::tr("Exited with status %1.").arg(WEXITSTATUS(ending.waitStatus))};

    const Phrase what = atLine(ending.hearsay.errorText, result.errorLine);
    if (cause == "missing-file")
        return {Verdict::Error,
                Phrase::tr("Ended by %1; the jail has no host files, so give the data on stdin.").arg(what)};
    if (cause == "input-ended")
        return {Verdict::Error,
                Phrase::tr("Ended by %1; it asked for more input than it was given.").arg(what)};
    return {Verdict::Error, Phrase::tr("Ended by %1.").arg(what)};
}

Judgement judgeSuccess(const Result& result, const Ending& ending)
{
    if (ending.task == Task::Check) {
        return {Verdict::Ok, result.findings.isEmpty() ? Phrase::tr("The check found nothing.")
                                                       : Phrase::tr("The check found only warnings.")};
    }
    const QString time = describe(result.wall);
    if (result.failedAssertions > 0) {
        return {Verdict::Ok, Phrase::tr("Ran to completion in %1, but %2.")
                                 .arg(time, andMore(ending.hearsay.firstAssertion, result.failedAssertions))};
    }
    if (result.out.isEmpty() && result.err.isEmpty())
        return {Verdict::Ok, Phrase::tr("Ran to completion in %1 and printed nothing.").arg(time)};
    return {Verdict::Ok, Phrase::tr("Ran to completion in %1.").arg(time)};
}

Judgement judgeEnding(const Result& result, const Ending& ending)
{
    const Policy& policy = result.policy;
    switch (ending.cause) {
    case Cause::Stop:
        return {Verdict::Stopped, result.ran ? Phrase::tr("Stopped after %1.").arg(describe(result.wall))
                                             : Phrase::tr("Stopped before it started.")};
    case Cause::Deadline:
        return {
            Verdict::Timeout,
            (result.ran
                 ? Phrase::tr("Killed at the %1 time limit; look for an endless loop or a wait for input, "
                              "or raise the limit.")
                 : Phrase::tr("Did not run: the %1 time limit ended during the check."))
                .arg(describe(policy.timeout))};
    case Cause::Memory:
        return memoryLimit(result);
    case Cause::Output:
        return {Verdict::OutputLimit,
                Phrase::tr("Printed more than the %1 output limit; print less, or raise the limit.")
                    .arg(describe(policy.output))};
    case Cause::TmpEntries:
        return {Verdict::TmpLimit,
                Phrase::tr("Made more than %1 files and folders in /tmp; make fewer.").arg(kMostTmpEntries)};
    case Cause::JailLost:
        if (!result.ran)
            return {Verdict::JailFailure, Phrase::tr("Did not run: the jail was killed from outside.")};
        return {Verdict::Crashed, Phrase::tr("The jail was killed from outside, and the program with it.")};
    case Cause::ByItself:
        break;
    }
    if (WIFSIGNALED(ending.waitStatus))
        return judgeSignal(result, ending);
    if (!result.ran && !(ending.checked && ending.task == Task::Check))
        return {Verdict::JailFailure, Phrase::tr("Did not run: the interpreter ended during the check.")};
    return WEXITSTATUS(ending.waitStatus) == 0 ? judgeSuccess(result, ending) : judgeFailure(result, ending);
}

Judgement judge(const Result& result, const Ending& ending)
{
    if (const auto found = result.ran ? std::nullopt : judgeFindings(result))
        return *found;
    if (const QList<Denial>& denials = result.activity.denials; !denials.isEmpty())
        return {Verdict::Violation,
                Phrase::tr("Denied: it %1.").arg(andMore(denials.first().detail, denials.size()))};
    return judgeEnding(result, ending);
}

} // namespace

void conclude(Result& result, const Ending& ending)
{
    const Judgement judgement = judge(result, ending);
    result.verdict = judgement.verdict;
    result.summary = judgement.summary;
    if (result.verdict == Verdict::JailFailure)
        result.problem = HostProblem{"jail-lost", result.summary, {}};
    if (!result.ran && result.verdict != Verdict::Crashed)
        return;
    if (WIFSIGNALED(ending.waitStatus))
        result.signal = WTERMSIG(ending.waitStatus);
    else
        result.exitCode = WEXITSTATUS(ending.waitStatus);
}

void failWith(Result& result, const HostProblem& problem)
{
    result.verdict = Verdict::JailFailure;
    result.summary = problem.sentence();
    result.problem = problem;
}

} // namespace arifos
