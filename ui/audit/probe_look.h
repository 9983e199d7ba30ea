#pragma once

#include "engine/audit/probe.h"
#include "ui/common/verdict_look.h"

namespace arifos {

VerdictLook lookOf(const std::optional<ProbeResult>& result);
/// The claim, with the language if the probe has one.
QString titleOf(const Probe& probe);

} // namespace arifos
