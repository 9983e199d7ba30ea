#pragma once

#include "engine/history/entry.h"

namespace arifos {

// Records that wait beside the history, a file each, because another program held it when they were made.

/// `entry` has its time.
Expected<void> putAside(const Entry& entry);
/// Their files, oldest first.
QStringList waitingFiles();
/// Nothing for a file that is damaged, newer or gone.
std::optional<Entry> waitingEntry(const QString& path);

} // namespace arifos
