#pragma once

#include "engine/base/descriptor.h"

#include <sys/types.h>
#include <vector>

namespace arifos {

/// A tiny process that kills a starting bwrap's whole group if the supervisor dies first.
///
/// bwrap arms --die-with-parent just before it releases its own child. Killed between the two, it leaves that
/// child asleep for good. Once the launcher runs, its socket takes over, and this watch is ended.
class StartWatch {
public:
    StartWatch() = default;
    Q_DISABLE_COPY_MOVE(StartWatch)
    ~StartWatch() { end(); }

    Expected<void> begin();
    /// For the new process, between fork and exec, once it leads its own group.
    void enrol() const;
    void end();

private:
    DescriptorPair m_lifeline;
    int m_readEnd = -1;
    std::vector<char> m_stack;
    pid_t m_pid = 0;
};

} // namespace arifos
