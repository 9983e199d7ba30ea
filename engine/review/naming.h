#pragma once

#include "engine/model/record.h"

namespace arifos {

// What programs and cases are called. All of it is inert, and on one line.

/// The function or class that the program is about. Empty without one.
QString mainDefinition(const Program& program);

/// The start of `bytes`, with its line ends drawn.
QString excerptOf(const QByteArray& bytes, qsizetype longest);
/// Its name or, without one, what it does.
Phrase labelOf(const Case& trial);
/// "expected 2, got 3", or the summary.
Phrase whyFailed(const RunRecord& record);

/// The output or value that a case expects, then its ending, as they are typed.
QByteArray expectationOf(const Case& trial);
/// What a run that ended by itself gave, in the same form.
QByteArray resultOf(const RunRecord& record);

} // namespace arifos
