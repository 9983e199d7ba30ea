#pragma once

#include "engine/intake/intake.h"

class QWidget;

namespace arifos {

/// Lets the user choose one of `programs`, or several to join. Returns at once, and calls back only if the
/// user confirms.
void pickBlocks(QWidget* parent, const QList<Block>& programs,
                const std::function<void(const Block& program)>& done);

void pickOne(QWidget* parent, const QString& question, const QStringList& choices,
             const std::function<void(qsizetype index)>& done);

} // namespace arifos
