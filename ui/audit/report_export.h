#pragma once

#include "engine/report/report.h"

class QWidget;

namespace arifos {

/// As PDF when `path` ends in .pdf, and otherwise as HTML.
Expected<void> writeReport(const QString& path, const Report& report);
/// Asks where to.
void exportReport(QWidget* parent, const QString& name, const Report& report);

/// Asks where to save it, or shows why there is none.
void exportReceipt(QWidget* parent, const Expected<QJsonObject>& receipt);
/// The same, with the public key as key.pem beside it.
void exportReceiptWithKey(QWidget* parent, const Expected<QJsonObject>& receipt);
/// Saves nothing if another key.pem is there.
Expected<void> saveWithKey(const QString& path, const QJsonObject& receipt);

} // namespace arifos
