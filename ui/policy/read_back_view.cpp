#include "ui/policy/read_back_view.h"

#include "engine/base/text.h"
#include "engine/report/check_groups.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace arifos {
namespace {

int heightOfRow(const QFontMetrics& metrics)
{
    return std::max(metrics.height(), 16) + 6;
}

/// A group's row spans the columns: its title, then its summary, which the model has in the second column.
class GroupDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, heightOfRow(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.parent().isValid())
            return;
        int widest = 0;
        for (int row = 0; row < index.model()->rowCount(); ++row)
            widest = std::max(
                widest, option.fontMetrics.horizontalAdvance(index.siblingAtRow(row).data().toString()));
        const QRect place = option.rect.adjusted(widest + 40, 0, -4, 0);
        painter->save();
        painter->setPen(option.state.testFlag(QStyle::State_Selected)
                            ? option.palette.color(QPalette::HighlightedText)
                            : colourOf(Tone::Muted));
        painter->drawText(place, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.siblingAtColumn(1).data().toString(),
                                                        Qt::ElideRight, place.width()));
        painter->restore();
    }
};

QList<QStandardItem*> rowOf(const QStringList& cells, bool isObserved, bool matches)
{
    QList<QStandardItem*> items;
    for (const QString& cell : cells) {
        items += new QStandardItem(inertLine(cell));
        items.last()->setToolTip(plainTip(items.last()->text()));
    }
    if (isObserved)
        items.first()->setIcon(matches ? iconOf("check", Tone::Good) : iconOf("cross", Tone::Bad));
    else
        items.first()->setIcon(iconOf("pending", Tone::Muted));
    return items;
}

} // namespace

ReadBackView::ReadBackView() : m_model(new QStandardItemModel(this))
{
    m_model->setHorizontalHeaderLabels({tr("Read-back"), tr("Declared"), tr("Observed")});
    QTreeView::setModel(m_model);
    setItemDelegate(new GroupDelegate(this));
    setEditTriggers(NoEditTriggers);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setExpandsOnDoubleClick(false);
    setIconSize({16, 16});
    setIndentation(16);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    header()->setSectionResizeMode(2, QHeaderView::Stretch);
    setColumnWidth(0, fontMetrics().horizontalAdvance('0') * 22);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { setExpanded(index, !isExpanded(index)); });
    connect(this, &QTreeView::expanded, this, &ReadBackView::followFolding);
    connect(this, &QTreeView::collapsed, this, &ReadBackView::followFolding);
}

QSize ReadBackView::minimumSizeHint() const
{
    return {0, m_model->rowCount() * heightOfRow(fontMetrics())};
}

void ReadBackView::display(const QList<Check>& checks)
{
    const QList<CheckGroup> groups = groupChecks(checks);
    // The rows stay and only their items change, so that folding, cursor and scrolling do too.
    const auto fill = [](QStandardItem& parent, int row, const QList<QStandardItem*>& items) {
        for (int column = 0; column < items.size(); ++column) {
            if (QStandardItem* item = parent.child(row, column)) {
                const std::unique_ptr<QStandardItem> made(items[column]);
                item->setText(made->text());
                item->setToolTip(made->toolTip());
                if (column == 0)
                    item->setIcon(made->icon());
            } else {
                parent.setChild(row, column, items[column]);
            }
        }
    };
    m_model->setRowCount(static_cast<int>(groups.size()));
    for (int index = 0; index < groups.size(); ++index) {
        const CheckGroup& group = groups[index];
        const bool isObserved = !group.checks.first().observed.isEmpty();
        fill(*m_model->invisibleRootItem(), index,
             rowOf({group.title, group.summary}, isObserved, group.differing == 0));
        QStandardItem& parent = *m_model->item(index);
        parent.setAccessibleText(group.title + ": " + group.summary);
        parent.setColumnCount(m_model->columnCount());
        parent.setRowCount(static_cast<int>(group.checks.size()));
        for (int row = 0; row < group.checks.size(); ++row) {
            const Check& check = group.checks[row];
            fill(parent, row,
                 rowOf({check.name.local(), check.declared.local(), check.observed.local()}, isObserved,
                       check.ok()));
        }
        setFirstColumnSpanned(index, {}, true);
        if (group.differing > 0)
            expand(parent.index());
    }
    followFolding();
    updateGeometry();
}

void ReadBackView::followFolding()
{
    bool anyOpen = false;
    for (int row = 0; row < m_model->rowCount(); ++row)
        anyOpen |= isExpanded(m_model->index(row, 0));
    setHeaderHidden(!anyOpen);
}

} // namespace arifos
