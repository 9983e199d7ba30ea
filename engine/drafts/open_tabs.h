#pragma once

#include "engine/history/entry.h"

namespace arifos {

// `forget` does not reach the window's open tabs.

/// Whether an open tab holds this run, or its program.
bool isInADraft(const Entry& entry);
/// Whether any open tab holds a program.
bool anyDraftHoldsCode();
/// What to tell someone who has forgotten such a run.
QString draftWarning();

} // namespace arifos
