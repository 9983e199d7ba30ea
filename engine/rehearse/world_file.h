#pragma once

#include "engine/model/world.h"

namespace arifos {

/// A world, a HAR file or a cassette of vcrpy. The credentials in those two are left out.
Expected<World> worldFromText(const QString& text);
/// An error names the file.
Expected<World> readWorld(const QString& path);

} // namespace arifos
