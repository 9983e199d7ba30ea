#include "ui/audit/report_export.h"

#include "engine/base/saving.h"
#include "engine/base/tr.h"
#include "engine/signing/receipt.h"
#include "ui/audit/pdf.h"
#include "ui/common/widgets.h"

#include <QFileDialog>

namespace arifos {

Expected<void> writeReport(const QString& path, const Report& report)
{
    return saveAs(path, path.endsWith(".pdf", Qt::CaseInsensitive) ? pdfOf(report) : report.html.toUtf8());
}

void exportReport(QWidget* parent, const QString& name, const Report& report)
{
    QFileDialog dialog(parent, Tr::tr("Export report"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({"PDF (*.pdf)", "HTML (*.html)"});
    dialog.setDefaultSuffix("pdf");
    dialog.selectFile(name);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(' ', 0, 0).toLower());
    });
    if (dialog.exec() == QDialog::Accepted)
        succeeded(parent, writeReport(dialog.selectedFiles().constFirst(), report));
}

void exportReceipt(QWidget* parent, const Expected<QJsonObject>& receipt)
{
    if (!succeeded(parent, receipt))
        return;
    if (const QString path = QFileDialog::getSaveFileName(parent, Tr::tr("Save receipt"), "receipt.json");
        !path.isEmpty())
        succeeded(parent, saveAs(path, receiptText(*receipt)));
}

} // namespace arifos
