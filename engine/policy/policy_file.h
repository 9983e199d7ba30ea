#pragma once

#include "engine/policy/policy.h"

#include <QJsonObject>

namespace arifos {

/// Reads the text of a policy file. A key that is left out keeps its Supermax value.
Expected<Policy> parsePolicy(const QByteArray& text);
Expected<Policy> readPolicy(const QString& path);
/// Writes every key, atomically.
Expected<void> writePolicy(const QString& path, const Policy& policy);

/// Every key, in the format that parsePolicy reads.
QJsonObject toJson(const Policy& policy);
/// SHA-256 of the compact form of toJson, whose keys are sorted.
QString sha256(const Policy& policy);

} // namespace arifos
