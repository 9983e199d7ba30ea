#pragma once

#include "engine/jail/call_listener.h"
#include "engine/model/record.h"

namespace arifos {

/// A system call outside the allowlist, in plain words.
Denial describeDeniedCall(const HeldCall& call, Microseconds at);
/// The same for a call that would have changed `path`.
Denial describeDeniedWrite(const HeldCall& call, const QString& path, Microseconds at);

} // namespace arifos
