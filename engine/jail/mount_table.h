#pragma once

#include "engine/jail/jail_view.h"
#include "engine/jail/plan.h"
#include "engine/model/check.h"

namespace arifos {

struct DeclaredMount {
    QString path;
    /// The host path that it shows, or that it must not show.
    QString source;
    /// "host's, read-only", "tmpfs, writable", ...
    Phrase state;
    Check::Code code = Check::Code::Mount;
};

QList<DeclaredMount> declaredMounts(const JailPlan& plan);

/// The devices in the jail's /dev. Writing to them changes nothing on the host.
const QStringList& jailDevices();

/// The mounts that a jailed process can reach, from its mountinfo.
class MountTable {
public:
    explicit MountTable(const JailView& view);

    /// In the words of DeclaredMount::state.
    [[nodiscard]] Phrase stateOf(const DeclaredMount& mount) const;
    /// Every mount that `declared` does not account for, with its state.
    [[nodiscard]] QList<Phrase> beyond(const QList<DeclaredMount>& declared) const;

private:
    struct Entry {
        QString type;
        bool writable = false;
        bool isDevice = false;
        dev_t device = 0;
        ino_t inode = 0;
    };
    QMap<QString, Entry> m_entries;
};

} // namespace arifos
