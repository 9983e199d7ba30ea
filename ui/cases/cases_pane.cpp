#include "ui/cases/cases_pane.h"

#include "engine/base/text.h"
#include "engine/review/naming.h"
#include "ui/cases/cases_model.h"
#include "ui/cases/cases_table.h"
#include "ui/cases/input_files_bar.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace arifos {
namespace {

constexpr double kFirstTolerance = 1e-6;
constexpr int kStatusWidth = 24;

} // namespace

CasesPane::CasesPane(ReviewSession& session, QAction* keep)
    : m_session(session), m_model(new CasesModel(session, this)),
      m_table(named(new CasesTable(m_model), "cases", tr("Cases"))),
      m_comparison(named(new QComboBox, "comparison", tr("How the result is compared"))),
      m_tolerance(named(new QLineEdit, "tolerance", tr("How far each number may be off"))),
      m_remove(makeAction(this, "removeCase", tr("Remove case"), "remove", {QKeySequence::Delete},
                          [this] { removeChosen(); })),
      m_allColumns(
          makeAction(this, "allColumns", tr("Show all columns"), {}, {}, [this] { layOutColumns(); }))
{
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_allColumns->setCheckable(true);
    m_fileActions = {
        makeAction(this, "caseArguments", tr("Edit its arguments"), "edit", {}, [this] { editArguments(); }),
        makeAction(this, "caseFiles", tr("Add files to it…"), "file", {},
                   [this] { addFiles(chooseInputFiles(this)); }),
        makeAction(this, "caseFolder", tr("Add a folder to it…"), "open", {},
                   [this] { addFiles(chooseInputFolder(this)); }),
        makeAction(this, "caseWithoutFiles", tr("Remove its files"), {}, {}, [this] { removeFiles(); })};
    m_table->addActions(QList{keep} + m_fileActions + QList{m_remove, m_allColumns});
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->horizontalHeader()->setStretchLastSection(true);
    fillWith(this, {m_table, makeTools(keep)});
    setFocusProxy(m_table);

    const auto chooseAnew = [this] {
        refresh();
        emit caseChosen();
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this, chooseAnew] {
        // The cursor also moves when its row is being removed, and then the rows are not yet settled.
        QMetaObject::invokeMethod(this, chooseAnew, Qt::QueuedConnection);
    });
    connect(m_table, &CasesTable::clicked, this, chooseAnew);
    connect(m_model, &CasesModel::rowsInserted, this, [this, chooseAnew] {
        m_table->scrollToBottom();
        chooseAnew();
    });
    connect(&session, &ReviewSession::changed, this, &CasesPane::refresh);
    refresh();
}

QWidget* CasesPane::makeTools(QAction* keep)
{
    // In the order of Comparison::Kind.
    m_comparison->addItems({tr("By lines"), tr("Exactly"), tr("By tokens"), tr("Within ±")});
    m_tolerance->setFixedWidth(m_tolerance->fontMetrics().horizontalAdvance("0.000001"));
    for (QWidget* field : QList<QWidget*>{m_comparison, m_tolerance})
        field->setToolTip(field->accessibleName());
    connect(m_comparison, &QComboBox::activated, this, &CasesPane::applyComparison);
    connect(m_tolerance, &QLineEdit::editingFinished, this, &CasesPane::applyComparison);

    auto* menu = new QMenu(this);
    menu->addActions(m_fileActions + QList{m_remove, m_allColumns});
    auto* button = named(new QToolButton, "moreForCases", tr("More"));
    button->setText(tr("More"));
    button->setAutoRaise(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QWidget* tools = inRow({buttonFor(keep), m_comparison, m_tolerance, nullptr, button}, 2);
    tools->layout()->setSpacing(4);
    return tools;
}

qsizetype CasesPane::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < m_model->newCaseRow() ? row : m_model->newCaseRow() - 1;
}

void CasesPane::choose(qsizetype index)
{
    // Moving the cursor would end an edit.
    if (m_table->indexWidget(m_table->currentIndex()) != nullptr)
        return;
    const QSignalBlocker quiet(m_table->selectionModel());
    int column = CasesModel::Code;
    while (m_table->isColumnHidden(column))
        ++column;
    m_table->setCurrentIndex(m_model->index(static_cast<int>(index), column));
    m_table->scrollTo(m_table->currentIndex());
    m_table->viewport()->update();
    refresh();
}

void CasesPane::beginNewCase()
{
    const QModelIndex cell = m_model->index(m_model->newCaseRow(), 0);
    m_table->setFocus();
    m_table->setCurrentIndex(cell);
    if (m_table->indexWidget(cell) == nullptr)
        m_table->edit(cell);
}

void CasesPane::applyComparison()
{
    if (chosen() < 0)
        return;
    Case trial = m_session.review().cases()[chosen()];
    const auto kind = static_cast<Comparison::Kind>(m_comparison->currentIndex());
    Expected<Comparison> comparison = Comparison{kind};
    if (kind == Comparison::Kind::Tolerance) {
        bool isNumber = true;
        const double typed =
            m_tolerance->isHidden() ? kFirstTolerance : m_tolerance->text().toDouble(&isNumber);
        comparison = isNumber ? Comparison::fromJson(typed) : failure(QString());
    }
    m_tolerance->setModified(false);
    if (comparison) {
        trial.compare = *comparison;
        m_session.setCase(chosen(), trial);
    } else {
        refresh();
        showError(this, {tr("The tolerance has to be a number from 0 up, such as 0.001 or 1e-9.")});
    }
}

void CasesPane::removeChosen()
{
    const qsizetype index = chosen();
    if (confirm(this, tr("Remove \"%1\"?").arg(labelOf(m_session.review().cases()[index]).local()),
                tr("Remove")))
        m_session.removeCase(index);
}

void CasesPane::addFiles(const QList<InputFile>& inputs)
{
    const auto files = readInputFiles(inputs, m_session.review().policy);
    if (chosen() < 0 || !succeeded(this, files) || files->isEmpty())
        return;
    Case trial = m_session.review().cases()[chosen()];
    trial.files.insert(*files);
    // A draft with a case that cannot be read would not open.
    if (succeeded(this, checkPaths(trial.files.keys())))
        m_session.setCase(chosen(), trial);
}

void CasesPane::removeFiles()
{
    Case trial = m_session.review().cases().value(chosen());
    const QString names = inertLine((trial.files.keys() + trial.expectedFiles.keys()).join(", "));
    trial.files = trial.expectedFiles = {};
    if (!names.isEmpty() && confirm(this, tr("Remove \"%1\"?").arg(names), tr("Remove")))
        m_session.setCase(chosen(), trial);
}

void CasesPane::editArguments()
{
    if (m_table->isColumnHidden(CasesModel::Arguments))
        m_allColumns->trigger();
    m_table->setCurrentIndex(m_model->index(static_cast<int>(chosen()), CasesModel::Arguments));
    m_table->edit(m_table->currentIndex());
}

void CasesPane::resizeEvent(QResizeEvent* /*event*/)
{
    layOutColumns();
}

void CasesPane::layOutColumns()
{
    const auto shares = m_model->widthShares(m_allColumns->isChecked());
    const int total = std::accumulate(shares.begin(), shares.end(), 0);
    m_table->setColumnWidth(CasesModel::Status, kStatusWidth);
    for (int column = CasesModel::Name; column <= CasesModel::Result; ++column) {
        m_table->setColumnHidden(column, shares.at(column) == 0);
        m_table->setColumnWidth(column,
                                (width() - m_table->verticalScrollBar()->sizeHint().width() - kStatusWidth) *
                                    shares.at(column) / total);
    }
}

void CasesPane::refresh()
{
    layOutColumns();
    const Comparison comparison = m_session.review().cases().value(chosen()).compare;
    m_comparison->setEnabled(chosen() >= 0);
    for (QAction* action : std::as_const(m_fileActions))
        action->setEnabled(chosen() >= 0);
    m_comparison->setCurrentIndex(static_cast<int>(comparison.kind));
    m_tolerance->setVisible(comparison.kind == Comparison::Kind::Tolerance);
    if (!m_tolerance->isModified())
        m_tolerance->setText(QString::number(comparison.tolerance, 'g', QLocale::FloatingPointShortest));
    const int row = m_table->currentIndex().row();
    m_remove->setEnabled(row >= 0 && row < m_model->newCaseRow());
}

} // namespace arifos
