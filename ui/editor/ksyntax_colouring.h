#pragma once

#include "ui/editor/colouring.h"

namespace arifos {

/// False too when the product was built without the library.
bool hasKSyntaxDefinition(const Language& language);
/// Null without a definition.
std::unique_ptr<Colouring> colourWithKSyntax(QsciScintilla& editor, const Language& language);

} // namespace arifos
