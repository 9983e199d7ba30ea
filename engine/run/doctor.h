#pragma once

#include "engine/jail/jail.h"
#include "engine/run/result.h"

namespace arifos {

/// Whether this host can run one language, found out by running a program in it.
struct Examination {
    const Language* language = nullptr;
    /// Empty when all is well.
    std::optional<HostProblem> problem;
    QString interpreterVersion;
    qsizetype rowsReadBack = 0;
    int landlockAbi = 0;
};

Examination examine(const Policy& policy, const Language& language, const StopFlag& stop);

/// "0.8.0"; empty when bwrap does not say.
QString bwrapVersion();

} // namespace arifos
