#include "engine/explain/summary.h"

#include "engine/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sys/wait.h>

namespace arifos {
namespace {

using Cause = Ending::Cause;

struct Summary {
    Phrase words;
    /// The limit behind a failure that no limit was seen to cause.
    std::optional<Verdict> limit = {};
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

Summary memoryLimit(const RunRecord& record)
{
    const QString limit = describe(record.policy().memory);
    if (!record.ran)
        return {Phrase::tr("Did not run: parsing the text needs more than the %1 memory limit.").arg(limit),
                Verdict::MemoryLimit};
    return {Phrase::tr("%1; hold less at once, or raise the limit.")
                .arg(atError(record, Phrase::tr("Needed more than the %1 memory limit").arg(limit))),
            Verdict::MemoryLimit};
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

Summary ofFindings(const RunRecord& record)
{
    QList<Finding> errors = record.findings;
    errors.removeIf([](const Finding& finding) { return finding.severity != Finding::Severity::Error; });
    const Finding first = errors.value(0);
    if (first.rule == Finding::Rule::TooComplex && isNearMemoryLimit(record))
        return memoryLimit(record);
    const Phrase what = andMore(at({first.file, first.line}, record, first.message), errors.size());
    return {(record.verdict == Verdict::SyntaxError
                 ? Phrase::tr("Did not run, because it does not parse: %1.")
                 : Phrase::tr("Did not run: %1."))
                .arg(what)};
}

Summary ofSignal(const RunRecord& record, int signal, const Claims& claims)
{
    const QByteArray lastWords = record.err.right(16384);
    const QList<QByteArray>& aborts = record.language().outOfMemoryAborts;
    const bool fault = signal == SIGABRT || signal == SIGTRAP || signal == SIGILL || signal == SIGSEGV;
    if (fault && !claims.abortedOnPurpose &&
        (libraryRanOutOfMemory(record) ||
         std::any_of(aborts.begin(), aborts.end(), [&](auto& text) { return lastWords.contains(text); })))
        return memoryLimit(record);
    // With no address space left, even the stack cannot grow.
    if (signal == SIGSEGV && isNearMemoryLimit(record)) {
        return {Phrase::tr("Died of signal SIGSEGV while holding %1 of the %2 memory "
                           "limit; recurse less, or raise the limit.")
                    .arg(describe(record.peakMemory), describe(record.policy().memory)),
                Verdict::MemoryLimit};
    }
    const char* abbreviation = sigabbrev_np(signal);
    const QString name = abbreviation != nullptr ? "SIG" + QString(abbreviation) : QString::number(signal);
    if (!record.ran)
        return {Phrase::tr("Did not run: the parser died of signal %1.").arg(name)};
    if (signal == SIGSYS)
        return {Phrase::tr(
            "Died of signal SIGSYS, which the kernel sends for a system call of another architecture.")};
    if (signal == SIGSEGV) {
        return {Phrase::tr("Died of signal SIGSEGV; recursion too deep for the %1 stack is "
                           "the usual cause, so recurse less, or raise the policy's stack.")
                    .arg(describe(record.policy().stack))};
    }
    return {Phrase::tr("Died of signal %1, which no limit sent.").arg(name)};
}

bool wroteToAFullDevice(const RunRecord& record)
{
    const QList<FileAccess>& files = record.activity.files;
    return std::any_of(files.begin(), files.end(), [](const FileAccess& file) {
        return file.forWriting && (file.path == "/dev/full" || file.path == "/dev/zero");
    });
}

Summary ofError(const RunRecord& record, int status, const Claims& claims)
{
    if (!claims.uncaught)
        return libraryRanOutOfMemory(record) ? memoryLimit(record)
                                             : Summary{Phrase::tr("Exited with status %1.").arg(status)};
    using enum Claims::Uncaught::Cause;
    const auto cause = claims.uncaught->cause;
    if (cause == Memory || (cause == Internal && isNearMemoryLimit(record)))
        return memoryLimit(record);
    const bool tmpWasFull = record.peakTmp >= record.policy().tmpSize;
    if ((cause == Tmp && !wroteToAFullDevice(record)) || (cause == TmpQuoted && tmpWasFull)) {
        return {Phrase::tr("%1; write less, or raise the limit.")
                    .arg(atError(record, Phrase::tr("Needed more than the %1 of /tmp")
                                             .arg(describe(record.policy().tmpSize)))),
                Verdict::TmpLimit};
    }
    const Phrase what = atError(record, claims.uncaught->text);
    if (cause == MissingFile)
        return {
            Phrase::tr(
                "Ended by %1; the jail has no host files, so give it as an input file, or the data on stdin.")
                .arg(what)};
    if (cause == InputEnded)
        return {Phrase::tr("Ended by %1; it asked for more input than it was given.").arg(what)};
    return {Phrase::tr("Ended by %1.").arg(what)};
}

/// What failed in a program that then exited 0 all the same; empty when nothing did.
Phrase survivedFailure(const RunRecord& record, const Claims& claims)
{
    if (claims.failedAssertions > 0) {
        return andMore(Phrase::tr("console.assert failed on %1")
                               .arg(record.request.program.describe(claims.assertionPlace)) +
                           (claims.assertionText.isEmpty() ? QString() : " (" + claims.assertionText + ')'),
                       claims.failedAssertions);
    }
    const auto& uncaught = claims.uncaught;
    const QString line =
        uncaught && uncaught->text.startsWith("AssertionError") ? uncaught->text : printedFailure(record);
    return line.isEmpty() ? Phrase() : Phrase::tr("a test failed (%1)").arg(line);
}

Phrase ofSuccess(const RunRecord& record, const Claims& claims)
{
    if (record.request.task == Task::Check)
        return record.findings.isEmpty() ? Phrase::tr("The check found nothing.")
                                         : Phrase::tr("The check found only warnings.");
    if (record.caseUnfinished)
        return Phrase::tr("Exited with status 0 before the case's lines had run to their end.");
    const QString time = describe(record.wall);
    if (const Phrase failed = survivedFailure(record, claims); !failed.isEmpty())
        return Phrase::tr("Ran to completion in %1, but %2.").arg(time, failed);
    if (record.out.isEmpty() && record.err.isEmpty())
        return Phrase::tr("Ran to completion in %1 and printed nothing.").arg(time);
    return Phrase::tr("Ran to completion in %1.").arg(time);
}

Phrase ofTimeout(const RunRecord& record, const Ending& ending)
{
    const QString limit = describe(record.policy().timeout);
    // A program that was busy throughout has not waited for the supervisor.
    if (ending.suspended.count() > 0 && record.cpu < record.wall * 9 / 10) {
        return Phrase::tr("Killed at the %1 time limit, but the sandbox itself was "
                          "suspended for %2, and a program waits for it; run it again.")
            .arg(limit, describe(ending.suspended));
    }
    return (record.ran
                ? Phrase::tr("Killed at the %1 time limit; look for an endless loop or a wait for input, "
                             "or raise the limit.")
                : Phrase::tr("Did not run: the %1 time limit ended during the check."))
        .arg(limit);
}

bool couldNotLookForBans(const RunRecord& record, const Ending& ending)
{
    return ending.checked && ending.cause == Cause::ByItself && record.request.task == Task::Check;
}

Summary ofJailFailure(const RunRecord& record, const Ending& ending)
{
    if (ending.cause == Cause::MountsChanged)
        return {Phrase::tr(
            "Ended, because the host changed the mounts below a folder that the jail shows; run it again.")};
    if (ending.cause == Cause::JailLost)
        return {Phrase::tr("Did not run: the jail was killed from outside.")};
    if (!couldNotLookForBans(record, ending))
        return {Phrase::tr("Did not run: the interpreter ended during the check.")};
    if (isNearMemoryLimit(record))
        return {Phrase::tr("Not checked for bans: that needs more than the %1 memory limit.")
                    .arg(describe(record.policy().memory)),
                Verdict::MemoryLimit};
    return {Phrase::tr("Not checked for bans: the text is too deeply nested, or its syntax too new.")};
}

Summary summaryOf(const RunRecord& record, const Ending& ending, const Claims& claims)
{
    const QList<Denial>& denials = record.activity.denials;
    switch (record.verdict) {
    case Verdict::Ok:
        return {ofSuccess(record, claims)};
    case Verdict::Error:
        return ofError(record, WEXITSTATUS(ending.waitStatus), claims);
    case Verdict::SyntaxError:
    case Verdict::Rejected:
        return ofFindings(record);
    case Verdict::Violation:
        return {Phrase::tr("Denied: it %1.").arg(andMore(denials.value(0).detail, denials.size()))};
    case Verdict::Timeout:
        return {ofTimeout(record, ending)};
    case Verdict::MemoryLimit:
        return memoryLimit(record);
    case Verdict::TmpLimit:
        return {Phrase::tr("Made more than %1 files and folders in /tmp; make fewer.").arg(kMaxTmpEntries)};
    case Verdict::OutputLimit:
        return {Phrase::tr("Printed more than the %1 output limit; print less, or raise the limit.")
                    .arg(describe(record.policy().output))};
    case Verdict::Crashed:
        return ending.cause == Cause::JailLost
                   ? Summary{Phrase::tr("The jail was killed from outside, and the program with it.")}
                   : ofSignal(record, WTERMSIG(ending.waitStatus), claims);
    case Verdict::Stopped:
        return {record.ran ? Phrase::tr("Stopped after %1.").arg(describe(record.wall))
                           : Phrase::tr("Stopped before it started.")};
    case Verdict::JailFailure:
        break;
    }
    return ofJailFailure(record, ending);
}

} // namespace

void summarize(RunRecord& record, const Ending& ending, const Claims& claims)
{
    record.caseUnfinished =
        record.ran && record.request.caseStart() && !claims.caseEnded && record.request.task != Task::Test;
    record.error = claims.uncaught ? claims.uncaught->raised : Raised();
    record.leftAtLine = claims.leftAtLine;
    record.errorPlace = claims.uncaught ? claims.uncaught->place : Place();
    record.assertionPlace = claims.assertionPlace;
    record.failedAssertions = claims.failedAssertions;
    if (record.verdict == Verdict::Ok && claims.failedAssertions == 0 &&
        !survivedFailure(record, claims).isEmpty())
        record.failedAssertions = 1;
    const Summary summary = summaryOf(record, ending, claims);
    record.summary = summary.words;
    record.verdict = summary.limit.value_or(record.verdict);
    if (record.verdict != Verdict::JailFailure)
        return;
    using enum HostProblem::Code;
    const HostProblem::Code code = couldNotLookForBans(record, ending) ? Unchecked : JailLost;
    record.problem = {ending.cause == Cause::MountsChanged ? ReadBack : code, record.summary};
}

void failWith(RunRecord& record, const HostProblem& problem)
{
    record.verdict = Verdict::JailFailure;
    record.summary = problem.sentence();
    record.problem = problem;
}

} // namespace arifos
