#pragma once

#include "engine/policy/policy.h"

#include <QJsonObject>

// The values of a policy's `env` may be secrets, so what is stored holds their hashes. To run it again, they
// are kept apart, encrypted under a secret that only the user's signing key gives.

namespace arifos {

QString variablesFolder();
Expected<void> keepValuesOf(const Policy& policy);
/// A value that this host does not have stays hidden, and no jail is built with it.
Policy withValuesBack(Policy policy);

// The same for each "policy" at any depth of a stored object.

QJsonObject withValuesPutAway(const QJsonObject& stored);
QJsonObject withValuesBack(const QJsonObject& stored);

} // namespace arifos
