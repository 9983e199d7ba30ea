#include "ui/audit/probe_look.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {

VerdictLook lookOf(const std::optional<ProbeResult>& result)
{
    if (!result)
        return {Tr::tr("Not run"), "pending", Tone::Muted};
    if (result->status == ProbeResult::Status::Passed)
        return {Tr::tr("Passed"), "ok", Tone::Good};
    if (result->status == ProbeResult::Status::Failed)
        return {Tr::tr("Failed"), "error", Tone::Bad};
    return {Tr::tr("Inconclusive"), "warning", Tone::Warning};
}

QString titleOf(const Probe& probe)
{
    return (probe.language != nullptr ? probe.language->title + ": " : QString()) +
           inertLine(probe.claim, 600);
}

} // namespace arifos
