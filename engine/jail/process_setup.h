#pragma once

#include <cstddef>

namespace arifos {

/// Makes this process fit to supervise jails, however it was started. Call it first thing in main().
///
/// It fills closed standard descriptors, holds the descriptor numbers that a jail is given so that nothing
/// else can take them, raises the soft limit on descriptors, restores SIGCHLD, unblocks all signals, and
/// ignores SIGPIPE, SIGTTIN and SIGXFSZ.
void prepareProcess();

bool isProcessPrepared();

} // namespace arifos
