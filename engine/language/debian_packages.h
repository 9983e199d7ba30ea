#pragma once

#include <QMap>
#include <QStringList>

namespace arifos {

/// Debian leaves what a Python package holds and needs to dpkg, and strips both from the package's metadata.
struct DebianPackage {
    /// Its files and folders at the top of kDebianPythonFolder.
    QStringList entries;
    /// The installed Python packages that it depends on.
    QStringList needs;
};

inline constexpr const char* kDebianPythonFolder = "/usr/lib/python3/dist-packages";

/// The installed ones, by their names such as "python3-yaml". Empty on a host without dpkg.
QMap<QString, DebianPackage> debianPythonPackages();

} // namespace arifos
