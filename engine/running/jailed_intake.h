#pragma once

#include "engine/intake/intake.h"
#include "engine/pool/jail_pool.h"

namespace arifos {

/// Intake, with a jail to answer whether a text parses. Blocks.
Intake takeInWithJail(JailPool& pool, const QString& text, const Origin& origin, const Policy& policy,
                      const StopEvent& stop);

} // namespace arifos
