#pragma once

#include "engine/intake/sections.h"

namespace arifos {

/// The path that a reply's `lines` give the block which starts on `firstLine`: by a comment on that line, by
/// the fence's title, or by the line that introduces it. Empty without one that has one of `extensions`.
QString fileNameOf(const QStringList& lines, int firstLine, const QStringList& extensions);

/// The line of text above the block that starts on `firstLine`, and above its fence.
QString introductionOf(const QStringList& lines, int firstLine);

} // namespace arifos
