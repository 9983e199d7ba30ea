#pragma once

#include "engine/jail/jail.h"
#include "engine/model/check.h"

#include <optional>

namespace arifos {

/// Explains a jail that failed with `error`, having printed `printed`. It goes by what failed and not by
/// version numbers, because distributions backport. `settings` is where the kernel's sysctls are read.
HostProblem diagnose(const Error& error, const QString& printed = {},
                     const QString& settings = QStringLiteral("/proc/sys"));

/// The same for one whose build has failed.
HostProblem diagnose(const Jail& jail);

/// "0.8.0"; empty when the bwrap on PATH does not say.
QString bwrapVersion();

} // namespace arifos
