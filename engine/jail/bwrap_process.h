#pragma once

#include "engine/base/descriptor.h"
#include "engine/jail/start_watch.h"
#include "engine/launcher/protocol.h"

#include <QProcess>

namespace arifos {

/// The descriptors that a jail starts with, by the number that each gets inside. -1 is none.
using InheritedDescriptors = std::array<int, protocol::kDescriptorCount>;

/// One bwrap. The thread that starts it must outlive it: --die-with-parent watches that thread.
class BwrapProcess {
public:
    BwrapProcess() = default;
    Q_DISABLE_COPY_MOVE(BwrapProcess)
    ~BwrapProcess() { reap(); }

    /// Started by root, it first becomes uid and gid 65534 with no groups.
    Expected<void> start(const QStringList& command, const InheritedDescriptors& descriptors);
    /// From now on it is the launcher that ends the jail when the supervisor dies.
    void noteLauncherRuns() { m_watch.end(); }
    /// Gives it a moment to end by itself, then kills its process group.
    void reap();
    [[nodiscard]] qint64 pid() const { return m_process.processId(); }

    /// After reap(); 0 for one that was killed or never started.
    [[nodiscard]] int exitStatus() const
    {
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : 0;
    }

private:
    StartWatch m_watch;
    QProcess m_process;
};

} // namespace arifos
