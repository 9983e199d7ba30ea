#include "engine/run/result.h"

#include <array>

namespace arifos {

QList<Verdict> allVerdicts()
{
    QList<Verdict> all;
    for (int number = 0; number <= static_cast<int>(Verdict::JailFailure); ++number)
        all += static_cast<Verdict>(number);
    return all;
}

std::optional<Verdict> verdictNamed(const QString& name)
{
    for (const Verdict verdict : allVerdicts()) {
        if (nameOf(verdict) == name)
            return verdict;
    }
    return std::nullopt;
}

QString nameOf(Verdict verdict)
{
    constexpr std::array names{"ok",           "error",   "syntax_error", "rejected",
                               "violation",    "timeout", "memory_limit", "tmp_limit",
                               "output_limit", "crashed", "stopped",      "jail_failure"};
    return names.at(static_cast<size_t>(verdict));
}

QString nameOf(Denial::Kind kind)
{
    constexpr std::array names{"network", "process", "thread", "write", "memory", "syscall", "ban"};
    return names.at(static_cast<size_t>(kind));
}

QString nameOf(Finding::Severity severity)
{
    return severity == Finding::Severity::Error ? "error" : "warning";
}

Phrase witnessOf(const Denial& denial)
{
    return denial.kind == Denial::Kind::Ban ? Phrase::tr("guard") : Phrase::tr("kernel");
}

Phrase verdictWithSummary(const Result& result)
{
    return nameOf(result.verdict) + ": " + result.summary;
}

int exitStatus(const Result& result)
{
    switch (result.verdict) {
    case Verdict::Ok:
        return 0;
    case Verdict::Error:
        return result.exitCode.value_or(1);
    case Verdict::SyntaxError:
        return 1;
    case Verdict::Rejected:
    case Verdict::Violation:
        return 126;
    case Verdict::Timeout:
    case Verdict::MemoryLimit:
    case Verdict::TmpLimit:
    case Verdict::OutputLimit:
        return 137;
    case Verdict::Crashed:
        return 128 + result.signal.value_or(0);
    case Verdict::Stopped:
        return 130;
    case Verdict::JailFailure:
        break;
    }
    return kUsageStatus;
}

} // namespace arifos
