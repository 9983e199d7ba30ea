#pragma once

#include "engine/base/error.h"

#include <QJsonObject>

class QWidget;

namespace arifos {

/// As PDF when `path` ends in .pdf, and otherwise as HTML.
Expected<void> writeReport(const QString& path, const QString& html);
/// Asks where to.
void exportReport(QWidget* parent, const QString& name, const QString& html);

/// Asks where to save it, or shows why there is none.
void exportReceipt(QWidget* parent, const Expected<QJsonObject>& receipt);

} // namespace arifos
