#pragma once

#include "engine/jail/plan.h"

#include <optional>

namespace arifos {

/// Why no jail could be built or verified, and what to do about it.
struct HostProblem {
    /// The id of a policy that cannot be planned, which is the caller's fault and not the host's.
    static constexpr const char* kPolicy = "policy";

    /// For scripts, the same in every locale: "bwrap-missing", "apparmor", ...
    QString id;
    Phrase cause;
    Phrase fix;

    [[nodiscard]] Phrase sentence() const { return fix.isEmpty() ? cause : cause + " " + fix; }
};

/// The programs that `plan` needs and the host lacks.
std::optional<HostProblem> findMissingProgram(const JailPlan& plan);

/// Explains a jail that failed with `complaint`. It goes by what failed and not by version numbers,
/// because distributions backport. `settings` is where the kernel's sysctls are read.
HostProblem diagnose(const QString& complaint, const QString& settings = QStringLiteral("/proc/sys"));

} // namespace arifos
