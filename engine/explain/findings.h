#pragma once

#include "engine/model/request.h"

namespace arifos {

/// Puts words to a finding of the guest's.
Phrase messageOf(const Finding& finding, const RunRequest& request);

/// The warnings that need no jail, for each of the program's sources.
QList<Finding> findInText(const RunRequest& request);

/// The jail runs a text as it is shown. This warns of a file in which the interpreter, outside, would read
/// another program or none.
QList<Finding> findMisreading(const Program& program, const QString& file);

/// Warnings for characters that a reviewer cannot see, or that reorder what they see.
QList<Finding> findHiddenCharacters(const QByteArray& code);

} // namespace arifos
