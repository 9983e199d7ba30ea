#pragma once

#include "engine/intake/intake.h"
#include "engine/supervisor/jail_pool.h"

namespace arifos {

/// Intake, with a jail to answer whether a text parses. Blocks.
Intake takeInWithJail(JailPool& pool, const QString& text, const Language* known, const Policy& policy,
                      const StopEvent& stop);

/// The notes for `block`, which was made of `blocksTaken` of the programs in `intake`.
IntakeNotes notesOn(const Block& block, const Intake& intake, qsizetype blocksTaken);

} // namespace arifos
