#include "ui/cases/cases_table.h"

#include "ui/cases/cases_model.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>

namespace arifos {
namespace {

constexpr int kMaxEditorLines = 6;

bool isEnter(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

/// Enter ends the edit, and Shift+Enter begins another line.
class LinesDelegate : public QStyledItemDelegate {
public:
    explicit LinesDelegate(QTableView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        QPlainTextEdit* area = makeTextArea("caseEditor", CasesTable::tr("Case"), {});
        area->setParent(parent);
        area->setToolTip(CasesTable::tr("Enter ends the edit. Shift+Enter begins another line."));
        area->setLineWrapMode(QPlainTextEdit::NoWrap);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->document()->setDocumentMargin(2);
        area->setPlainText(index.data(Qt::EditRole).toString());
        area->selectAll();
        connect(area, &QPlainTextEdit::blockCountChanged, area,
                [this, area, cell = QPersistentModelIndex(index)] { updateEditorGeometry(area, {}, cell); });
        return area;
    }

    /// The text is set once, above. A result that arrives in mid-edit must not replace what is being typed.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        // An editor changes line ends and bytes that are not text, so a cell that was not touched keeps its
        // own.
        if (auto& area = *qobject_cast<QPlainTextEdit*>(editor); area.document()->isModified()) {
            area.document()->setModified(false);
            model->setData(index, exactText(area));
        }
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& index) const override
    {
        const QRect room = m_view.viewport()->rect();
        const int lines = std::min(qobject_cast<QPlainTextEdit*>(editor)->blockCount(), kMaxEditorLines);
        QRect place = m_view.visualRect(index);
        place.setSize(QSize(std::max(place.width(), 2 * room.width() / 3),
                            lines * editor->fontMetrics().lineSpacing() + 10)
                          .boundedTo(room.size()));
        place.translate(std::min(room.right() - place.right(), 0),
                        std::min(room.bottom() - place.bottom(), 0));
        editor->setGeometry(place);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr || !isEnter(*key))
            return QStyledItemDelegate::eventFilter(watched, event);
        auto* area = qobject_cast<QPlainTextEdit*>(watched);
        if (key->modifiers().testFlag(Qt::ShiftModifier)) {
            area->insertPlainText("\n");
        } else {
            emit commitData(area);
            emit closeEditor(area);
        }
        return true;
    }

private:
    QTableView& m_view;
};

} // namespace

CasesTable::CasesTable(CasesModel* model) : m_model(model)
{
    QTableView::setModel(model);
    setItemDelegate(new LinesDelegate(*this));
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    // Calls of one function differ at their ends.
    setTextElideMode(Qt::ElideMiddle);
    setAlternatingRowColors(true);
    setIconSize({16, 16});
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(std::max(fontMetrics().height(), 16) + 8);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(24);

    const auto spanNewCaseRow = [this] {
        clearSpans();
        setSpan(m_model->newCaseRow(), 0, 1, CasesModel::ColumnCount);
    };
    spanNewCaseRow();
    connect(model, &CasesModel::modelReset, this, spanNewCaseRow);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.row() == m_model->newCaseRow() && state() != EditingState)
            edit(index);
    });
}

void CasesTable::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && state() != EditingState && currentIndex().flags().testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void CasesTable::focusInEvent(QFocusEvent* event)
{
    if (!currentIndex().isValid() && event->reason() != Qt::MouseFocusReason)
        setCurrentIndex(m_model->index(m_model->newCaseRow(), 0));
    QTableView::focusInEvent(event);
}

} // namespace arifos
