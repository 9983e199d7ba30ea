#pragma once

#include "engine/pool/jail_pool.h"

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

Examination examine(JailPool& pool, const Policy& policy, const Language& language, const StopEvent& stop);

} // namespace arifos
