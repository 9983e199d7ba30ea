#pragma once

#include "engine/language/language.h"

namespace arifos {

/// The packages called `names` that Debian or "npm install --global" has installed, and those that they
/// depend on. Only their package.json is read.
PackageSet findNodePackages(const QString& interpreter, const QStringList& names);

} // namespace arifos
