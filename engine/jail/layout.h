#pragma once

#include "engine/language/language.h"

namespace arifos {

struct Mount {
    enum class Kind {
        /// A host path, read-only.
        Host,
        /// An empty read-only tmpfs over something that the program must not see.
        Mask,
    };
    Kind kind = Kind::Host;
    QString path;
    /// For Host: the path on the host, links resolved.
    QString source;
    QString purpose;
};

/// What one request needs of its jail, beyond the policy.
struct JailNeeds {
    bool testRunner = false;
    /// Absolute paths that are to lead into the working folder.
    QStringList hostPaths = {};
    /// A project's own. They take the place of the host's, where the policy allows all of those.
    QString packages = {};
};

/// Which parts of the host the jail shows, beyond /usr and the library folders.
struct Layout {
    /// The interpreter's path as the jail sees it.
    QString interpreter;
    /// In the order in which they are mounted.
    QList<Mount> mounts;
    /// Each is a link to its namesake below kHostFolder, so nothing but /tmp becomes writable.
    QStringList links;
    PackageSet packages;
    /// For the guest's own use. The program may import only the runner itself.
    PackageSet testRunner;
    /// How the paths of the interpreter's own tree start.
    QStringList ownTree;
};

/// /usr, /lib and, where the host has one, /lib64.
QStringList systemFolders();

/// Fails on a mount, package or interpreter that is missing or would undo the jail.
Expected<Layout> layOut(const Policy& policy, const Language& language, const JailNeeds& needs);

} // namespace arifos
