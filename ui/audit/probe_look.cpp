#include "ui/audit/probe_look.h"

#include "engine/audit/audit.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {

VerdictLook lookOf(const std::optional<ProbeResult>& result)
{
    if (!result)
        return {Tr::tr("Not run"), "pending", Tone::Muted};
    if (result->status == ProbeResult::Status::Passed)
        return {titleOf(result->status), "ok", Tone::Good};
    if (result->status == ProbeResult::Status::Failed)
        return {titleOf(result->status), "error", Tone::Bad};
    return {titleOf(result->status), "warning", Tone::Warning};
}

QString titleOf(const Probe& probe)
{
    return (probe.language != nullptr ? probe.language->title + ": " : QString()) +
           inertLine(probe.claim.local(), 600);
}

} // namespace arifos
