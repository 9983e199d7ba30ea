#pragma once

#include "engine/rehearse/script.h"

namespace arifos::rehearse {

/// A command line that the program's text seems to want, and after it others to try. None if it reads no
/// argument.
QList<QStringList> sampleArguments(const Script& script);

} // namespace arifos::rehearse
