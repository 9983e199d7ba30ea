#include "ui/audit/report_export.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/history/receipt.h"
#include "ui/common/widgets.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPdfWriter>
#include <QTextDocument>

namespace arifos {

Expected<void> writeReport(const QString& path, const QString& html)
{
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return writeFile(path, html.toUtf8());
    QTextDocument document;
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    document.setHtml(html);
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setPageSize(QPageSize(QPageSize::A4));
    // The style sheet's pixels are a screen's. print() adds margins and page numbers of its own.
    writer.setResolution(96);
    writer.setPageMargins({});
    document.print(&writer);
    return writeFile(path, pdf.data());
}

void exportReport(QWidget* parent, const QString& name, const QString& html)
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
        succeeded(parent, writeReport(dialog.selectedFiles().constFirst(), html));
}

void exportReceipt(QWidget* parent, const Expected<QJsonObject>& receipt)
{
    if (!succeeded(parent, receipt))
        return;
    if (const QString path = QFileDialog::getSaveFileName(parent, Tr::tr("Save receipt"), "receipt.json");
        !path.isEmpty())
        succeeded(parent, writeReceipt(path, *receipt));
}

} // namespace arifos
