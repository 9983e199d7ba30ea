#pragma once

#include "engine/change/passages.h"
#include "engine/language/language.h"

// A block that has some of a file's definitions, with "the rest is unchanged" around them.

namespace arifos {

/// Whether `block` defines anything that `text` does.
bool sharesDefinition(const LinedText& text, const QStringList& block, const Language& language);
/// Whether it is meant to take the place of only a part of the text. Nothing where it could be either.
std::optional<bool> isPartOf(const LinedText& text, const QStringList& block, const Language& language);
/// With each definition in the place of its namesake, and the new ones added.
/// Methods go into the class that `introduction` names.
Expected<LinedText> withDefinitions(LinedText text, const QStringList& block, const Language& language,
                                    const QString& introduction);

} // namespace arifos
