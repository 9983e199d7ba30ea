#pragma once

#include "engine/base/error.h"

class QWidget;

namespace arifos {

/// As PDF when `path` ends in .pdf, and otherwise as HTML.
Expected<void> writeReport(const QString& path, const QString& html);
/// Asks where to.
void exportReport(QWidget* parent, const QString& name, const QString& html);

} // namespace arifos
