#include "ui/common/verdict_look.h"

#include "engine/base/tr.h"

namespace arifos {

VerdictLook lookOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Ok:
        return {Tr::tr("OK"), "ok", Tone::Good};
    case Verdict::Error:
        return {Tr::tr("Error"), "error", Tone::Bad};
    case Verdict::SyntaxError:
        return {Tr::tr("Syntax error"), "error", Tone::Bad};
    case Verdict::Rejected:
        return {Tr::tr("Rejected"), "blocked", Tone::Bad};
    case Verdict::Violation:
        return {Tr::tr("Violation"), "blocked", Tone::Bad};
    case Verdict::Timeout:
        return {Tr::tr("Timeout"), "clock", Tone::Warning};
    case Verdict::MemoryLimit:
        return {Tr::tr("Memory limit"), "warning", Tone::Warning};
    case Verdict::TmpLimit:
        return {Tr::tr("/tmp limit"), "warning", Tone::Warning};
    case Verdict::OutputLimit:
        return {Tr::tr("Output limit"), "warning", Tone::Warning};
    case Verdict::Crashed:
        return {Tr::tr("Crashed"), "error", Tone::Bad};
    case Verdict::Stopped:
        return {Tr::tr("Stopped"), "stop", Tone::Muted};
    case Verdict::JailFailure:
        break;
    }
    return {Tr::tr("Jail failure"), "warning", Tone::Bad};
}

VerdictLook wrongOutputLook()
{
    return {Tr::tr("Wrong output"), "error", Tone::Bad};
}

} // namespace arifos
