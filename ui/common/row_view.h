#pragma once

#include "ui/common/theme.h"

#include <QAbstractTableModel>
#include <QTreeView>

namespace arifos {

struct Row {
    QStringList cells;
    /// Drawn in the first cell.
    QString icon = {};
    Tone tone = Tone::Plain;
    /// Whatever the owner needs to act on the row, such as a line number.
    qint64 key = 0;
    bool isHeading = false;

    friend bool operator==(const Row&, const Row&) = default;
};

/// Rows of plain text.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RowModel(QStringList headings, QObject* parent)
        : QAbstractTableModel(parent), m_headings(std::move(headings))
    {
    }

    /// Keeps the selection and the scroll position where the rows still reach.
    void setRows(const QList<Row>& rows);
    [[nodiscard]] const QList<Row>& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    QList<Row> m_rows;
};

/// A table of Rows that says why when it is empty.
class RowView : public QTreeView {
    Q_OBJECT

public:
    /// `widths` are in characters; the columns with 0 share the rest.
    RowView(const QStringList& headings, const QList<int>& widths, QString emptyText);

    [[nodiscard]] RowModel& rows() const { return *m_model; }
    /// For rows of sentences: a long cell takes more lines, instead of being cut.
    void wrapText();
    void setEmptyText(const QString& text);
    /// -1 without one.
    [[nodiscard]] int currentRow() const { return currentIndex().row(); }
    void selectRow(int row) { setCurrentIndex(m_model->index(row, 0)); }

signals:
    /// By a click or by Enter.
    void chosen(qint64 key);
    void currentRowChanged(int row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RowModel* m_model;
    QString m_emptyText;
};

} // namespace arifos
