#include "ui/review/dialogs.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"
#include "ui/review/input_pane.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace arifos {
namespace {

QDialog* makeDialog(QWidget* parent, const QString& name, const QString& title, QDialogButtonBox* buttons)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(660, 460);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return dialog;
}

} // namespace

void editCase(QWidget* parent, const ReviewCase& reviewCase,
              const std::function<void(const ReviewCase&)>& done)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QDialog* dialog = makeDialog(parent, "caseDialog", Tr::tr("Case"), buttons);
    auto* name = named(new QLineEdit(reviewCase.name), "caseName", Tr::tr("Name"));
    auto* appended = makeTextArea("caseAppended", Tr::tr("Code to append"),
                                  Tr::tr("Runs after the program, for example a call to its function."));
    auto* input = makeTextArea("caseInput", Tr::tr("Input"), Tr::tr("What the program reads on stdin."));
    auto* expected = makeTextArea("caseExpected", Tr::tr("Expected output"),
                                  Tr::tr("White space at the ends of lines does not count."));
    auto* compare = new QCheckBox(Tr::tr("Compare the output"));
    appended->setPlainText(reviewCase.appended);
    input->setPlainText(reviewCase.input);
    expected->setPlainText(reviewCase.expected.value_or(QString()));
    compare->setChecked(reviewCase.expected.has_value());
    QObject::connect(expected, &QPlainTextEdit::textChanged, compare,
                     [=] { compare->setChecked(!expected->document()->isEmpty()); });

    auto* form = new QFormLayout(dialog);
    for (QWidget* field : QList<QWidget*>{name, appended, input, expected})
        form->addRow(field->accessibleName(), field);
    form->addRow(QString(), compare);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Ok)->setToolTip(Tr::tr("Ctrl+Enter"));
    new QShortcut(Qt::CTRL | Qt::Key_Return, dialog, dialog, &QDialog::accept);

    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        // An editor changes line ends, so a field that was not touched keeps its text.
        const auto textOf = [](QPlainTextEdit* area, const QString& before) {
            return area->document()->isModified() ? exactText(*area) : before;
        };
        ReviewCase edited{
            name->text(), textOf(input, reviewCase.input), {}, textOf(appended, reviewCase.appended)};
        if (compare->isChecked())
            edited.expected = textOf(expected, reviewCase.expected.value_or(QString()));
        done(edited);
    });
    dialog->open();
    appended->setFocus();
}

void pickProgram(QWidget* parent, const QList<Program>& programs,
                 const std::function<void(const Program&)>& done)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QDialog* dialog = makeDialog(parent, "picker", Tr::tr("Choose a program"), buttons);
    auto* list =
        named(new RowView({Tr::tr("Block"), Tr::tr("Program")}, {6, 0}, {}), "blocks", Tr::tr("Blocks"));
    auto* code = named(new TonedText, "blockPreview", Tr::tr("Preview"));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setMaximumHeight(150);
    code->setFrameShape(QFrame::StyledPanel);
    QList<Row> rows;
    for (const Program& program : programs)
        rows += {{QString::number(rows.size() + 1), preview(program)}};
    list->rows().setRows(rows);
    auto* hint = new PlainLabel(
        Tr::tr("This answer holds %1 programs. Choose one, or several to join them.").arg(programs.size()));
    fillWith(dialog, {inRow({hint}, 8), list, code, inRow({buttons}, 8)});

    const auto chosen = [list, programs] {
        QList<Program> selected;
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

} // namespace arifos
