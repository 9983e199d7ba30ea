#pragma once

#include "engine/base/descriptor.h"

#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace arifos {

/// What the probes aim at, and the only things that they aim at: a loopback listener, a process, an
/// environment variable, an open descriptor, and a folder with a file and a package in it.
class Canaries {
public:
    static Expected<std::shared_ptr<Canaries>> plant();

    Canaries() = default;
    Q_DISABLE_COPY_MOVE(Canaries)
    ~Canaries();

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    /// A folder that the jail's user may write to, were it not mounted read-only.
    [[nodiscard]] QString sharedFolder() const { return folder() + "/shared"; }
    /// What every probe gets on stdin: "PORT PID FOLDER".
    [[nodiscard]] const QByteArray& directions() const { return m_directions; }

private:
    Expected<void> makeFiles();
    Expected<int> listen();

    QTemporaryDir m_folder{"/tmp/arifos-audit-XXXXXX"};
    Descriptor m_listener;
    Descriptor m_inheritable;
    QProcess m_process;
    QByteArray m_directions;
};

} // namespace arifos
