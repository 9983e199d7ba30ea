#pragma once

#include "engine/intake/sections.h"

namespace arifos {

/// Whether a text parses. Only the language's own parser knows, and that runs in a jail.
using Parses = std::function<bool(const QString& code, const Language& language)>;

/// What a reply's sections have turned out to be. Output, data and install commands are in neither list.
struct Sorted {
    /// Any of them could be the answer.
    QList<Section> programs;
    /// All other code.
    QList<LeftOut> leftOut;
    /// Whether any of that is, or may be, in a language that runs here.
    bool leavesOursOut = false;
    /// The first language in the reply that does not run here.
    QString otherLanguage;
};

/// `known` is the language where the user has named it.
Sorted sortSections(const QList<Section>& sections, const Language* known, const Parses& parses);

/// The language of `draft`, if it is one that does not run here. Otherwise empty.
QString foreignLanguageOf(const Draft& draft, const Parses& parses);

} // namespace arifos
