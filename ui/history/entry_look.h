#pragma once

#include "engine/history/entry.h"
#include "ui/common/verdict_look.h"

namespace arifos {

VerdictLook lookOf(const Entry& entry);
/// In the reader's time zone.
QString localTimeOf(const Entry& entry);

} // namespace arifos
