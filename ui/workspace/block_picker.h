#pragma once

#include "engine/intake/intake.h"

class QWidget;

namespace arifos {

/// Lets the user choose one of `programs`, or several to join. Returns at once, and calls back only if the
/// user confirms.
void pickBlocks(QWidget* parent, const QList<Block>& programs,
                const std::function<void(const Block& program)>& done);

/// Asks which of a program's files is to be started. `done` is not called when the user cancels.
void pickEntry(QWidget* parent, const QStringList& paths,
               const std::function<void(const QString& entry)>& done);

} // namespace arifos
