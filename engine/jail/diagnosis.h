#pragma once

#include "engine/jail/plan.h"
#include "engine/model/check.h"

#include <optional>

namespace arifos {

/// The programs that `plan` needs and the host lacks.
std::optional<HostProblem> findMissingProgram(const JailPlan& plan);

bool isSetuid(const QString& program);

/// The code for the exit status of bwrap, or of the launcher's child before it became the interpreter.
ErrorCode codeOfExit(int status);

/// Explains a jail that failed with `error`, having printed `printed`. It goes by what failed and not by
/// version numbers, because distributions backport. `settings` is where the kernel's sysctls are read.
HostProblem diagnose(const Error& error, const QString& printed = {},
                     const QString& settings = QStringLiteral("/proc/sys"));

} // namespace arifos
