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

} // namespace arifos
