#include "engine/supervisor/verdict.h"

#include "engine/base/text.h"

#include <QRegularExpression>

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

Phrase at(const Place& place, const RunRecord& record, const Phrase& text)
{
    if (place.line == 0)
        return text;
    const Program& program = record.request.program;
    return program.modules().isEmpty() ? Phrase::tr("%1 (line %2)").arg(text, place.line)
                                       : text + " (" + program.describe(place) + ")";
}

Phrase atError(const RunRecord& record, const Phrase& text)
{
    return at(record.errorPlace, record, text);
}

Phrase andMore(const Phrase& first, qsizetype count)
{
    return count > 1 ? Phrase::tr("%1, and %2 more").arg(first, QString::number(count - 1)) : first;
}

Judgement memoryLimit(const RunRecord& record)
{
    const QString limit = describe(record.policy().memory);
    if (!record.ran)
        return {Verdict::MemoryLimit,
                Phrase::tr("Did not run: parsing the text needs more than the %1 memory limit.").arg(limit)};
    return {Verdict::MemoryLimit,
            Phrase::tr("%1; hold less at once, or raise the limit.")
                .arg(atError(record, Phrase::tr("Needed more than the %1 memory limit").arg(limit)))};
}

bool isNearMemoryLimit(const RunRecord& record)
{
    return record.peakMemory.count > record.policy().memory.count / 10 * 7;
}

/// Native libraries print these and end the process, without an error that the guest could see.
bool libraryRanOutOfMemory(const RunRecord& record)
{
    static const QRegularExpression lastWords(
        R"((?:OpenBLAS.*(?:[Mm]emory allocation|malloc).* failed|GNU MP: Cannot (?:re)?allocate|libgomp: Out of memory|)"
        R"(memory allocation of \d+ bytes failed|cannot allocate memory for thread-local data|what\(\): +std::bad_alloc).*\s*$)");
    return decodeUtf8(record.err.right(1024)).contains(lastWords);
}

/// The line in which the standard library reported a failed test or assertion; empty without one.
QString printedFailure(const RunRecord& record)
{
    const QString& pattern = record.language().failedTestReport;
    const QByteArray ends = record.err.right(65536) + '\n' + record.out.right(65536);
    if (pattern.isEmpty() ||
        !(ends.contains("FAILED") || ends.contains("Failed") || ends.contains("Assertion")))
        return {};
    return inertLine(
        QRegularExpression(pattern, QRegularExpression::MultilineOption).match(decodeUtf8(ends)).captured(1),
        120);
}

std::optional<Judgement> judgeFindings(const RunRecord& record)
{
    QList<Finding> errors = record.findings;
    errors.removeIf([](const Finding& finding) { return finding.severity != Finding::Severity::Error; });
    if (errors.isEmpty())
        return std::nullopt;
    const Finding& first = errors.constFirst();
    if (first.rule == Finding::Rule::TooComplex && isNearMemoryLimit(record))
        return memoryLimit(record);
    const Phrase what = andMore(at({first.file, first.line}, record, first.message), errors.size());
    if (first.rule == Finding::Rule::Syntax || first.rule == Finding::Rule::TooComplex)
        return Judgement{Verdict::SyntaxError,
                         Phrase::tr("Did not run, because it does not parse: %1.").arg(what)};
    return Judgement{Verdict::Rejected, Phrase::tr("Did not run: %1.").arg(what)};
}

Judgement judgeSignal(const RunRecord& record, const Ending& ending)
{
    const int signal = WTERMSIG(ending.waitStatus);
    const QByteArray lastWords = record.err.right(16384);
    const QList<QByteArray>& aborts = record.language().outOfMemoryAborts;
    const bool fault = signal == SIGABRT || signal == SIGTRAP || signal == SIGILL || signal == SIGSEGV;
    if (fault && !ending.claims.abortedOnPurpose &&
        (libraryRanOutOfMemory(record) ||
         std::any_of(aborts.begin(), aborts.end(), [&](auto& text) { return lastWords.contains(text); })))
        return memoryLimit(record);

    // With no address space left, even the stack cannot grow.
    if (signal == SIGSEGV && isNearMemoryLimit(record)) {
        return {Verdict::MemoryLimit,
                Phrase::tr("Died of signal SIGSEGV while holding %1 of the %2 memory "
                           "limit; recurse less, or raise the limit.")
                    .arg(describe(record.peakMemory), describe(record.policy().memory))};
    }

    const char* abbreviation = sigabbrev_np(signal);
    const QString name = abbreviation != nullptr ? "SIG" + QString(abbreviation) : QString::number(signal);
    if (!record.ran)
        return {Verdict::Crashed, Phrase::tr("Did not run: the parser died of signal %1.").arg(name)};
    if (signal == SIGSYS) {
        return {
            Verdict::Crashed,
            Phrase::tr(
                "Died of signal SIGSYS, which the kernel sends for a system call of another architecture.")};
    }
    if (signal == SIGSEGV) {
        return {Verdict::Crashed, Phrase::tr("Died of signal SIGSEGV; recursion too deep for the %1 stack is "
                                             "the usual cause, so recurse less, or raise the policy's stack.")
                                      .arg(describe(record.policy().stack))};
    }
    return {Verdict::Crashed, Phrase::tr("Died of signal %1, which no limit sent.").arg(name)};
}

bool wroteToAFullDevice(const RunRecord& record)
{
    const QList<FileAccess>& files = record.activity.files;
    return std::any_of(files.begin(), files.end(), [](const FileAccess& file) {
        return file.forWriting && (file.path == "/dev/full" || file.path == "/dev/zero");
    });
}

Judgement judgeFailure(const RunRecord& record, const Ending& ending)
{
    if (!ending.claims.uncaught && libraryRanOutOfMemory(record))
        return memoryLimit(record);
    if (!ending.claims.uncaught)
        return {Verdict::Error, Phrase::tr("Exited with status %1.").arg(WEXITSTATUS(ending.waitStatus))};

    using enum guest::Uncaught::Cause;
    const auto cause = ending.claims.uncaught->cause;
    if (cause == Memory || (cause == Internal && isNearMemoryLimit(record)))
        return memoryLimit(record);
    const bool tmpWasFull = record.peakTmp >= record.policy().tmpSize;
    if ((cause == Tmp && !wroteToAFullDevice(record)) || (cause == TmpQuoted && tmpWasFull)) {
        return {Verdict::TmpLimit, Phrase::tr("%1; write less, or raise the limit.")
                                       .arg(atError(record, Phrase::tr("Needed more than the %1 of /tmp")
                                                                .arg(describe(record.policy().tmpSize))))};
    }
    const Phrase what = atError(record, ending.claims.uncaught->text);
    if (cause == MissingFile)
        return {
            Verdict::Error,
            Phrase::tr(
                "Ended by %1; the jail has no host files, so give it as an input file, or the data on stdin.")
                .arg(what)};
    if (cause == InputEnded)
        return {Verdict::Error,
                Phrase::tr("Ended by %1; it asked for more input than it was given.").arg(what)};
    return {Verdict::Error, Phrase::tr("Ended by %1.").arg(what)};
}

/// A check that could not look for bans has not found that there are none.
Judgement judgeCheck(const RunRecord& record)
{
    const QList<Finding>& findings = record.findings;
    if (std::none_of(findings.begin(), findings.end(),
                     [](auto& each) { return each.rule == Finding::Rule::Unchecked; })) {
        return {Verdict::Ok, findings.isEmpty() ? Phrase::tr("The check found nothing.")
                                                : Phrase::tr("The check found only warnings.")};
    }
    if (isNearMemoryLimit(record)) {
        return {Verdict::MemoryLimit,
                Phrase::tr("Not checked for bans: that needs more than the %1 memory limit.")
                    .arg(describe(record.policy().memory))};
    }
    return {Verdict::JailFailure,
            Phrase::tr("Not checked for bans: the text is too deeply nested, or its syntax too new.")};
}

/// What failed in a program that then exited 0 all the same; empty when nothing did.
Phrase survivedFailure(const RunRecord& record, const Ending& ending)
{
    if (record.failedAssertions > 0) {
        const auto& [line, text, file] = ending.claims.firstAssertion;
        const Program& program = record.request.program;
        return andMore(Phrase::tr("console.assert failed on %1")
                               .arg(program.describe({program.sources().value(file), line})) +
                           (text.isEmpty() ? text : " (" + text + ')'),
                       record.failedAssertions);
    }
    const auto& uncaught = ending.claims.uncaught;
    const QString line =
        uncaught && uncaught->text.startsWith("AssertionError") ? uncaught->text : printedFailure(record);
    return line.isEmpty() ? Phrase() : Phrase::tr("a test failed (%1)").arg(line);
}

Judgement judgeSuccess(const RunRecord& record, const Ending& ending)
{
    if (record.request.task == Task::Check)
        return judgeCheck(record);
    if (record.caseUnfinished)
        return {Verdict::Ok,
                Phrase::tr("Exited with status 0 before the case's lines had run to their end.")};
    const QString time = describe(record.wall);
    if (const Phrase failed = survivedFailure(record, ending); !failed.isEmpty())
        return {Verdict::Ok, Phrase::tr("Ran to completion in %1, but %2.").arg(time, failed)};
    if (record.out.isEmpty() && record.err.isEmpty())
        return {Verdict::Ok, Phrase::tr("Ran to completion in %1 and printed nothing.").arg(time)};
    return {Verdict::Ok, Phrase::tr("Ran to completion in %1.").arg(time)};
}

Judgement judgeTimeout(const RunRecord& record, const Ending& ending)
{
    const QString limit = describe(record.policy().timeout);
    // A program that was busy throughout has not waited for the supervisor.
    if (ending.suspended.count() > 0 && record.cpu < record.wall * 9 / 10) {
        return {Verdict::Timeout, Phrase::tr("Killed at the %1 time limit, but the sandbox itself was "
                                             "suspended for %2, and a program waits for it; run it again.")
                                      .arg(limit, describe(ending.suspended))};
    }
    return {Verdict::Timeout,
            (record.ran
                 ? Phrase::tr("Killed at the %1 time limit; look for an endless loop or a wait for input, "
                              "or raise the limit.")
                 : Phrase::tr("Did not run: the %1 time limit ended during the check."))
                .arg(limit)};
}

Judgement judgeEnding(const RunRecord& record, const Ending& ending)
{
    const Policy& policy = record.policy();
    switch (ending.cause) {
    case Cause::Stop:
        return {Verdict::Stopped, record.ran ? Phrase::tr("Stopped after %1.").arg(describe(record.wall))
                                             : Phrase::tr("Stopped before it started.")};
    case Cause::Deadline:
        return judgeTimeout(record, ending);
    case Cause::Memory:
        return memoryLimit(record);
    case Cause::Output:
        return {Verdict::OutputLimit,
                Phrase::tr("Printed more than the %1 output limit; print less, or raise the limit.")
                    .arg(describe(policy.output))};
    case Cause::TmpEntries:
        return {Verdict::TmpLimit,
                Phrase::tr("Made more than %1 files and folders in /tmp; make fewer.").arg(kMostTmpEntries)};
    case Cause::MountsChanged:
        return {Verdict::JailFailure, Phrase::tr("Ended, because the host changed the mounts below a folder "
                                                 "that the jail shows; run it again.")};
    case Cause::JailLost:
        if (!record.ran)
            return {Verdict::JailFailure, Phrase::tr("Did not run: the jail was killed from outside.")};
        return {Verdict::Crashed, Phrase::tr("The jail was killed from outside, and the program with it.")};
    case Cause::ByItself:
        break;
    }
    if (WIFSIGNALED(ending.waitStatus))
        return judgeSignal(record, ending);
    if (!record.ran && !(ending.checked && record.request.task == Task::Check))
        return {Verdict::JailFailure, Phrase::tr("Did not run: the interpreter ended during the check.")};
    return WEXITSTATUS(ending.waitStatus) == 0 ? judgeSuccess(record, ending) : judgeFailure(record, ending);
}

Judgement judge(const RunRecord& record, const Ending& ending)
{
    if (const auto found = record.ran ? std::nullopt : judgeFindings(record))
        return *found;
    if (const QList<Denial>& denials = record.activity.denials; !denials.isEmpty())
        return {Verdict::Violation,
                Phrase::tr("Denied: it %1.").arg(andMore(denials.first().detail, denials.size()))};
    return judgeEnding(record, ending);
}

} // namespace

void conclude(RunRecord& record, const Ending& ending)
{
    record.caseUnfinished = record.ran && record.request.caseStart() && !ending.claims.caseEnded;
    const Judgement judgement = judge(record, ending);
    if (judgement.verdict == Verdict::Ok && record.failedAssertions == 0 &&
        !survivedFailure(record, ending).isEmpty())
        record.failedAssertions = 1;
    record.verdict = judgement.verdict;
    record.summary = judgement.summary;
    if (record.verdict == Verdict::JailFailure && ending.cause == Cause::MountsChanged) {
        record.problem = HostProblem{HostProblem::Code::ReadBack, record.summary, {}};
    } else if (record.verdict == Verdict::JailFailure) {
        const bool wasUnchecked =
            ending.checked && ending.cause == Cause::ByItself && record.request.task == Task::Check;
        record.problem = HostProblem{
            wasUnchecked ? HostProblem::Code::Unchecked : HostProblem::Code::JailLost, record.summary, {}};
    }
    if (!record.ran && record.verdict != Verdict::Crashed)
        return;
    if (WIFSIGNALED(ending.waitStatus))
        record.signal = WTERMSIG(ending.waitStatus);
    else
        record.exitCode = WEXITSTATUS(ending.waitStatus);
}

void failWith(RunRecord& record, const HostProblem& problem)
{
    record.verdict = Verdict::JailFailure;
    record.summary = problem.sentence();
    record.problem = problem;
}

} // namespace arifos
