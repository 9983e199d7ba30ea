#pragma once

#include <QTableView>

namespace arifos {

class CasesModel;

/// The view of a CasesModel. Typing, Enter or F2 edits a cell, which may hold several lines.
class CasesTable : public QTableView {
    Q_OBJECT

public:
    explicit CasesTable(CasesModel* model);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    CasesModel* m_model;
};

} // namespace arifos
