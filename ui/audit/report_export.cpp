#include "ui/audit/report_export.h"

#include "engine/base/files.h"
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

Expected<void> saveWithKey(const QString& path, const QJsonObject& receipt)
{
    const QString keyPath = QFileInfo(path).dir().absoluteFilePath("key.pem");
    return SigningKey::loadOrMake().and_then([&](const SigningKey& key) -> Expected<void> {
        const QByteArray pem = key.publicKey().toPem();
        if (QFileInfo(path).fileName() == "key.pem" ||
            (QFileInfo::exists(keyPath) && readFile(keyPath, pem.size()) != pem))
            return failure(
                Phrase::tr("Nothing was saved: %1 would be replaced. Choose another folder.").arg(keyPath));
        return saveAs(keyPath, pem).and_then([&] { return saveAs(path, receiptText(receipt)); });
    });
}

void exportReceiptWithKey(QWidget* parent, const Expected<QJsonObject>& receipt)
{
    if (!succeeded(parent, receipt))
        return;
    if (const QString path = QFileDialog::getSaveFileName(parent, Tr::tr("Save receipt"), "receipt.json");
        !path.isEmpty())
        succeeded(parent, saveWithKey(path, *receipt));
}

} // namespace arifos
