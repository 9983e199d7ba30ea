#include "ui/common/verdict_look.h"

#include "engine/base/tr.h"

namespace arifos {

VerdictLook lookOf(Verdict verdict)
{
    const QString title = titleOf(verdict);
    if (isLimit(verdict))
        return {title, verdict == Verdict::Timeout ? "clock" : "warning", Tone::Warning};
    switch (verdict) {
    case Verdict::Ok:
        return {title, "ok", Tone::Good};
    case Verdict::Rejected:
    case Verdict::Violation:
        return {title, "blocked", Tone::Bad};
    case Verdict::Stopped:
        return {title, "stop", Tone::Muted};
    case Verdict::JailFailure:
        return {title, "warning", Tone::Bad};
    default:
        return {title, "error", Tone::Bad};
    }
}

VerdictLook lookOf(const RunRecord& record)
{
    if (record.passed())
        return {titleOf(record), "ok", Tone::Good};
    return record.outcome == Outcome::Failed
               ? VerdictLook{titleOf(record), lookOf(record.verdict).icon, lookOf(record.verdict).tone}
               : VerdictLook{titleOf(record), "error", Tone::Bad};
}

VerdictLook wrongOutputLook()
{
    return {Tr::tr("Wrong output"), "error", Tone::Bad};
}

} // namespace arifos
