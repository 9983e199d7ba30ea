#include "ui/workspace/block_picker.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QListView>
#include <QPushButton>
#include <QTimer>

namespace arifos {

void pickBlocks(QWidget* parent, const QList<Block>& programs,
                const std::function<void(const Block& program)>& done)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("picker");
    dialog->setWindowTitle(Tr::tr("Choose a program"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(660, 460);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* list =
        named(new RowView({Tr::tr("Block"), Tr::tr("Program")}, {6, 0}, {}), "blocks", Tr::tr("Blocks"));
    auto* code = named(new TonedText, "blockPreview", Tr::tr("Preview"));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMaximumHeight(150);
    code->setFrameShape(QFrame::StyledPanel);
    QList<Row> rows;
    for (const Block& program : programs)
        rows += {{QString::number(rows.size() + 1), preview(program).local()}};
    list->rows().setRows(rows);
    auto* hint = new PlainLabel(
        Tr::tr("This answer holds %1 programs. Choose one, or several to join them.").arg(programs.size()));
    fillWith(dialog, {inRow({hint}, 8), list, code, inRow({buttons}, 8)});

    const auto chosen = [list, programs] {
        QList<Block> selected;
        for (int row = 0; row < programs.size(); ++row) {
            if (list->selectionModel()->isRowSelected(row))
                selected += programs[row];
        }
        return selected;
    };
    QPushButton* use = buttons->button(QDialogButtonBox::Ok);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, dialog, [=] {
        const auto program = joined(chosen());
        code->setPlainText(program ? inert(program->code.left(20'000)) : program.error().message.local());
        use->setText(chosen().size() > 1 ? Tr::tr("Join") : Tr::tr("Use"));
        use->setEnabled(program && !chosen().isEmpty());
    });
    QObject::connect(buttons->addButton(Tr::tr("Join &all"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, dialog, [=] {
                         list->selectAll();
                         use->click();
                     });
    QObject::connect(list, &RowView::doubleClicked, use, &QPushButton::click);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { joined(chosen()).map(done); });

    // The first block is often only a fragment.
    const auto longest = std::max_element(programs.begin(), programs.end(),
                                          [](auto& a, auto& b) { return a.code.size() < b.code.size(); });
    list->selectRow(static_cast<int>(longest - programs.begin()));
    dialog->open();
    list->setFocus();
}

void pickOne(QWidget* parent, const QString& question, const QStringList& choices,
             const std::function<void(qsizetype index)>& done)
{
    QStringList titles;
    for (const QString& choice : choices)
        titles += inert(choice);
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName("entryPicker");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose a program"));
    dialog->setLabelText(question);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(titles);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [=](const QString& title) { done(titles.indexOf(title)); });
    const auto open = [dialog] {
        dialog->open();
        auto* list = dialog->findChild<QListView*>();
        list->setCurrentIndex(list->model()->index(0, 0));
        list->setFocus();
    };
    // A window that comes up after its dialog takes the keyboard from it.
    parent->window()->isVisible() ? open() : QTimer::singleShot(0, dialog, open);
}

} // namespace arifos
