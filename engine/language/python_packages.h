#pragma once

#include "engine/language/language.h"

namespace arifos {

/// The installed distributions called `names`, and those that they require.
/// Only their metadata is read: no Python runs outside the jail.
PackageSet findPythonPackages(const QString& interpreter, const QStringList& names);

} // namespace arifos
