#pragma once

#include "engine/policy/policy.h"

namespace arifos {

/// Supermax, the other policies that ship, then those that the user has saved.
QStringList policyNames();
/// A shipped policy cannot be replaced or removed.
bool isShippedPolicy(const QString& name);

Expected<Policy> policyNamed(const QString& name);
/// What --policy takes. A shipped name always means that policy; otherwise a file goes before a saved name.
Expected<Policy> loadPolicy(const QString& fileOrName);

/// Saves under the policy's own name, replacing an earlier one.
Expected<void> savePolicy(const Policy& policy);
Expected<void> removePolicy(const QString& name);

} // namespace arifos
