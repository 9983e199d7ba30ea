#pragma once

#include "engine/history/entry.h"

namespace arifos {

/// An entry as it was read, with the fields that earlier releases did not store. The store itself never
/// changes, because its hashes cover what was written.
Entry migrated(Entry entry);

} // namespace arifos
