#include "ui/common/row_view.h"

#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace arifos {
namespace {

/// Gives each row a little air and, where the view wraps, the height that its text takes in its column.
class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(QTreeView& view) : QStyledItemDelegate(&view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = std::max(option.fontMetrics.height(), 16);
        if (!m_view.wordWrap())
            return {0, line + 4};
        QStyleOptionViewItem inColumn = option;
        inColumn.rect = {0, 0, m_view.columnWidth(index.column()), line};
        return {0,
                std::clamp(QStyledItemDelegate::sizeHint(inColumn, index).height(), line, kMaxLines * line) +
                    4};
    }

private:
    static constexpr int kMaxLines = 4;
    QTreeView& m_view;
};

} // namespace

void RowModel::setRows(const QList<Row>& rows)
{
    if (rows == m_rows)
        return;
    const int before = rowCount({});
    const auto after = static_cast<int>(rows.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_rows = rows;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (const int kept = std::min(before, after); kept > 0)
        emit dataChanged(index(0, 0), index(kept - 1, columnCount({}) - 1));
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.cells.value(index.column());
    if (role == Qt::ToolTipRole)
        return plainTip(row.cells.value(index.column()));
    if (role == Qt::FontRole && row.isHeading) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::DecorationRole && index.column() == 0 && !row.icon.isEmpty())
        return iconOf(row.icon, row.tone);
    return {};
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

RowView::RowView(const QStringList& headings, const QList<int>& widths, QString emptyText)
    : m_model(new RowModel(headings, this)), m_emptyText(std::move(emptyText))
{
    QTreeView::setModel(m_model);
    setRootIsDecorated(false);
    setItemDelegate(new RowDelegate(*this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setIconSize({16, 16});
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    for (int column = 0; column < widths.size(); ++column) {
        if (widths[column] == 0)
            header()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(column, fontMetrics().horizontalAdvance('0') * widths[column] + 8);
    }
    const auto choose = [this](const QModelIndex& index) { emit chosen(m_model->rows()[index.row()].key); };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { emit currentRowChanged(index.row()); });
}

void RowView::wrapText()
{
    setWordWrap(true);
    setUniformRowHeights(false);
    setVerticalScrollMode(ScrollPerPixel);
    // The heights follow the text and the widths.
    const auto measure = [this] { scheduleDelayedItemsLayout(); };
    connect(header(), &QHeaderView::sectionResized, this, measure);
    connect(m_model, &RowModel::dataChanged, this, measure);
}

void RowView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

void RowView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_model->rows().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(colourOf(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(16, 4, -16, -4), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

} // namespace arifos
