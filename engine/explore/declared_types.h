#pragma once

#include "engine/model/program.h"

namespace arifos::explore {

/// From the name of each interface, alias and enum to the type that it stands for.
using TypeNames = QMap<QString, QString>;

TypeNames typeNamesIn(const Program& program);

/// A literal of a TypeScript type. Empty for one that has none, such as a class or a function.
QString sampleOfType(const QString& type, const TypeNames& names);

} // namespace arifos::explore
