#include "engine/supervisor/verdict.h"

#include <sys/wait.h>

namespace arifos {
namespace {

Verdict verdictOfExit(const RunRecord& record, const Ending& ending)
{
    if (WIFSIGNALED(ending.waitStatus))
        return Verdict::Crashed;
    // A check that could not look for bans has not found that there are none.
    const bool isWholeCheck = record.request.task == Task::Check && ending.checked &&
                              std::none_of(record.findings.begin(), record.findings.end(),
                                           [](auto& each) { return each.rule == Finding::Rule::Unchecked; });
    if (!record.ran && !isWholeCheck)
        return Verdict::JailFailure;
    return WEXITSTATUS(ending.waitStatus) == 0 ? Verdict::Ok : Verdict::Error;
}

Verdict verdictOf(const RunRecord& record, const Ending& ending)
{
    for (const Finding& finding : record.ran ? QList<Finding>() : record.findings) {
        if (finding.severity == Finding::Severity::Error)
            return finding.rule == Finding::Rule::Syntax || finding.rule == Finding::Rule::TooComplex
                       ? Verdict::SyntaxError
                       : Verdict::Rejected;
    }
    if (ending.wasDenied)
        return Verdict::Violation;
    switch (ending.cause) {
    case Ending::Cause::ByItself:
        return verdictOfExit(record, ending);
    case Ending::Cause::Deadline:
        return Verdict::Timeout;
    case Ending::Cause::Memory:
        return Verdict::MemoryLimit;
    case Ending::Cause::Output:
        return Verdict::OutputLimit;
    case Ending::Cause::TmpEntries:
        return Verdict::TmpLimit;
    case Ending::Cause::Stop:
        return Verdict::Stopped;
    case Ending::Cause::JailLost:
        return record.ran ? Verdict::Crashed : Verdict::JailFailure;
    case Ending::Cause::MountsChanged:
        break;
    }
    return Verdict::JailFailure;
}

} // namespace

void conclude(RunRecord& record, const Ending& ending)
{
    record.verdict = verdictOf(record, ending);
    if (!record.ran && record.verdict != Verdict::Crashed)
        return;
    if (WIFSIGNALED(ending.waitStatus))
        record.signal = WTERMSIG(ending.waitStatus);
    else
        record.exitCode = WEXITSTATUS(ending.waitStatus);
}

} // namespace arifos
