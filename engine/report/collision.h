#pragma once

#include "engine/history/entry.h"

// The lines that arifOS's monitoring reads.

namespace arifos {

/// Nothing for what the monitoring leaves out. What it says of stderr needs the entry's whole content.
std::optional<QJsonObject> toCollision(const Entry& entry);

/// Sends that line where ARIFOS_TELEMETRY says, if anywhere.
Expected<void> emitCollision(const Entry& entry);

} // namespace arifos
