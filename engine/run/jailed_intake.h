#pragma once

#include "engine/intake/intake.h"
#include "engine/jail/jail.h"
#include "engine/run/result.h"

namespace arifos {

/// Intake, with a jail to answer whether a text parses. Blocks.
Intake takeInWithJail(const QString& text, const Language* known, const Policy& policy, const StopFlag& stop);

/// A warning for each install command that came with a program.
QList<Finding> installWarnings(const QStringList& installs);

} // namespace arifos
