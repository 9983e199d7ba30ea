#include "ui/history/history_dialogs.h"

#include "engine/base/saving.h"
#include "engine/base/tr.h"
#include "engine/signing/keys.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace arifos {
namespace {

QDialogButtonBox* openDialog(QWidget* parent, const QString& title, const QList<QWidget*>& column, QSize size)
{
    auto* dialog = new QDialog(parent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    fillWith(dialog, column + QList{inRow({buttons}, 8)});
    dialog->resize(size);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
    return buttons;
}

PlainLabel* paragraph(const QString& text, Tone tone = Tone::Plain)
{
    auto* label = new PlainLabel(text, tone);
    label->setWordWrap(true);
    label->setContentsMargins(12, 10, 12, 0);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

void showKey(QWidget* parent)
{
    const auto key = SigningKey::loadOrMake().map(&SigningKey::publicKey);
    if (!succeeded(parent, key))
        return;
    QDialogButtonBox* buttons = openDialog(
        parent, Tr::tr("Your signing key"),
        {paragraph(Tr::tr("Your decisions and receipts are signed with the key that has this fingerprint:")),
         named(paragraph(key->fingerprint(), Tone::Accent), "fingerprint", {}),
         paragraph(Tr::tr("With its public half, anyone can check them, and nobody can sign."))},
        {560, 170});
    QObject::connect(buttons->addButton(Tr::tr("Export the public key…"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, buttons, [buttons, pem = key->toPem()] {
                         if (const QString path = QFileDialog::getSaveFileName(
                                 buttons, Tr::tr("Export the public key"), "key.pem");
                             !path.isEmpty())
                             succeeded(buttons, saveAs(path, pem));
                     });
}

void showStats(QWidget* parent, const QList<SourceStats>& stats)
{
    auto* table =
        named(new RowView(SourceStats::headings(), {12, 7, 13, 9, 9, 0}, Tr::tr("Nothing has run yet.")),
              "stats", Tr::tr("Sources"));
    QList<Row> rows;
    for (const SourceStats& each : stats)
        rows += Row{each.cells()};
    table->wrapText();
    table->rows().setRows(rows);
    openDialog(parent, Tr::tr("Sources"),
               {table, paragraph(Tr::tr("Each program counts once, by the latest decision on it. Rounds is "
                                        "the mean number of answers until one was accepted."),
                                 Tone::Muted)},
               {860, 340});
}

} // namespace arifos
