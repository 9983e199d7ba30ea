#pragma once

#include "engine/running/input_files.h"
#include "engine/running/session.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace arifos {

class CasesModel;
class CasesTable;

/// The table of cases, and the tools for the one that is chosen.
class CasesPane : public QWidget {
    Q_OBJECT

public:
    /// `keep` becomes a button, and `more` go into a menu.
    CasesPane(ReviewSession& session, QAction* keep);

    /// The case that the cursor is on or, from the row that adds one, the last. -1 without any.
    [[nodiscard]] qsizetype chosen() const;
    void choose(qsizetype index);
    /// Puts the cursor into the row that adds a case.
    void beginNewCase();

    /// Copies them into the chosen case.
    void addFiles(const QList<InputFile>& inputs);
    void editArguments();

signals:
    /// The user has chosen a case, or has added one.
    void caseChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTools(QAction* keep);
    void applyComparison();
    void removeChosen();
    void removeFiles();
    void layOutColumns();
    void refresh();

    ReviewSession& m_session;
    CasesModel* m_model;
    CasesTable* m_table;
    QComboBox* m_comparison;
    QLineEdit* m_tolerance;
    QAction* m_remove;
    QAction* m_allColumns;
    QList<QAction*> m_fileActions;
};

} // namespace arifos
