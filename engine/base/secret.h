#pragma once

#include <QString>

// Where the signing key is. Everything that puts host files into a jail asks here, to keep it out.

namespace arifos {

/// It need not exist.
QString signingKeyPath();
/// Whether the key is, or would be made, at or below the canonical path `folder`.
bool holdsSigningKey(const QString& folder);
/// Under any of its names.
bool isSigningKey(const QString& path);

} // namespace arifos
