#pragma once

#include "engine/running/session.h"

#include <QAbstractTableModel>

namespace arifos {

/// A review's cases with their results, to be edited in place. Typing into the last row adds a case.
class CasesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Status, Name, Code, Arguments, InputFiles, Input, Expectation, Result, ColumnCount };

    CasesModel(ReviewSession& session, QObject* parent);

    [[nodiscard]] int newCaseRow() const { return static_cast<int>(m_session.review().cases().size()); }

    /// Each column's share of the width. One that no case uses has none, unless `all` are wanted.
    [[nodiscard]] std::array<int, ColumnCount> widthShares(bool all) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] static QVariant newCaseData(int column, int role);
    [[nodiscard]] QVariant resultData(int row, int column, int role) const;

    ReviewSession& m_session;
};

} // namespace arifos
