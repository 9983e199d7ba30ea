#include "engine/model/verdict.h"

#include "engine/base/json.h"
#include "engine/base/tr.h"

#include <array>

namespace arifos {
namespace {

constexpr std::array kVerdicts{"ok",           "error",   "syntax_error", "rejected",
                               "violation",    "timeout", "memory_limit", "tmp_limit",
                               "output_limit", "crashed", "stopped",      "jail_failure"};

} // namespace

QList<Verdict> allVerdicts()
{
    QList<Verdict> all;
    for (size_t number = 0; number < kVerdicts.size(); ++number)
        all += static_cast<Verdict>(number);
    return all;
}

QString nameOf(Verdict verdict)
{
    return kVerdicts.at(static_cast<size_t>(verdict));
}

std::optional<Verdict> verdictNamed(const QString& name)
{
    return enumNamed<Verdict>(kVerdicts, name);
}

QString titleOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Ok:
        return Tr::tr("OK");
    case Verdict::Error:
        return Tr::tr("Error");
    case Verdict::SyntaxError:
        return Tr::tr("Syntax error");
    case Verdict::Rejected:
        return Tr::tr("Blocked");
    case Verdict::Violation:
        return Tr::tr("Violation");
    case Verdict::Timeout:
        return Tr::tr("Timeout");
    case Verdict::MemoryLimit:
        return Tr::tr("Memory limit");
    case Verdict::TmpLimit:
        return Tr::tr("/tmp limit");
    case Verdict::OutputLimit:
        return Tr::tr("Output limit");
    case Verdict::Crashed:
        return Tr::tr("Crashed");
    case Verdict::Stopped:
        return Tr::tr("Stopped");
    case Verdict::JailFailure:
        break;
    }
    return Tr::tr("Jail failure");
}

bool isLimit(Verdict verdict)
{
    return verdict == Verdict::Timeout || verdict == Verdict::MemoryLimit || verdict == Verdict::TmpLimit ||
           verdict == Verdict::OutputLimit;
}

bool isAboutTheProgram(Verdict verdict)
{
    return verdict != Verdict::Stopped && verdict != Verdict::JailFailure;
}

} // namespace arifos
