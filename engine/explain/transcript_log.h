#pragma once

#include "engine/jail/guest_line.h"
#include "engine/model/transcript.h"

namespace arifos {

/// Adds what the stand-ins say, within bounds that no flood can pass. False for a line that is not theirs.
bool addToTranscript(Transcript& transcript, const GuestLine& line, const QStringList& sources);

} // namespace arifos
