#pragma once

#include "engine/policy/policy.h"

#include <QJsonObject>

namespace arifos {

/// Reads the text of a policy file. A key that is left out keeps its Supermax value.
Expected<Policy> parsePolicy(const QByteArray& text);
/// Reads a policy file, or Supermax by its name.
Expected<Policy> loadPolicy(const QString& fileOrName);

/// Every key, in the format that parsePolicy reads.
QJsonObject toJson(const Policy& policy);
/// SHA-256 of the compact form of toJson, whose keys are sorted.
QString sha256(const Policy& policy);

} // namespace arifos
