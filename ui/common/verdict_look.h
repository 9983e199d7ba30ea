#pragma once

#include "engine/model/record.h"
#include "ui/common/theme.h"

namespace arifos {

/// How a verdict is shown: always in words and with an icon, never by colour alone.
struct VerdictLook {
    QString title;
    QString icon;
    Tone tone;
};

VerdictLook lookOf(Verdict verdict);
/// Its verdict's look, unless that is ok and the run did not pass.
VerdictLook lookOf(const RunRecord& record);
/// For a record of the history that says only that much.
VerdictLook wrongOutputLook();

} // namespace arifos
