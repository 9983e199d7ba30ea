#pragma once

#include "engine/intake/sections.h"
#include "engine/model/case.h"

namespace arifos {

/// How a reply says that its program is to be run.
struct Samples {
    /// The files that its command lines start.
    QStringList scripts = {};
    /// Its arguments and its sample data. They expect nothing.
    QList<Case> cases = {};
};

/// `code` is that of all the reply's programs.
Samples samplesIn(const QStringList& lines, const QList<Section>& sections, const QString& code);

} // namespace arifos
