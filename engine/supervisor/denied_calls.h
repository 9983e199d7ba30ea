#pragma once

#include "engine/jail/call_listener.h"
#include "engine/model/record.h"

namespace arifos {

/// A system call outside the allowlist, in plain words.
Denial describeDeniedCall(const HeldCall& call);

} // namespace arifos
