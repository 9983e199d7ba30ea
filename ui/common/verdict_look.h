#pragma once

#include "engine/run/result.h"
#include "ui/common/theme.h"

namespace arifos {

/// How a verdict is shown: always in words and with an icon, never by colour alone.
struct VerdictLook {
    QString title;
    QString icon;
    Tone tone;
};

VerdictLook lookOf(Verdict verdict);
/// For a case that ended ok and printed something else than expected.
VerdictLook wrongOutputLook();

} // namespace arifos
