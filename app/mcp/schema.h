#pragma once

#include "engine/base/error.h"

#include <QJsonObject>

namespace arifos::mcp {

/// Holds `value` against the few keywords of JSON Schema that the tools' inputs use, so that the limits which
/// an agent is told are the ones that hold. `name` is what the error calls it.
Expected<void> checkAgainst(const QJsonObject& schema, const QJsonValue& value, const QString& name);

} // namespace arifos::mcp
