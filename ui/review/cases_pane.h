#pragma once

#include "engine/run/review_case.h"
#include "engine/run/tuning.h"
#include "ui/common/background_job.h"

#include <QWidget>

namespace arifos {

class PlainLabel;
class RowView;

/// The cases of one program, with the result of each.
class CasesPane : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        ReviewCase reviewCase;
        std::optional<Result> result = {};
    };

    CasesPane();

    [[nodiscard]] QList<ReviewCase> cases() const;
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }
    void setCases(const QList<ReviewCase>& cases);
    /// Opens the dialog for a new case that starts with `input`.
    void add(const QString& input);
    /// Buttons for actions that belong to the window.
    void addTools(const QList<QAction*>& actions);

    /// `program` with the case's input and appended lines.
    static RunRequest requestFor(RunRequest program, const ReviewCase& reviewCase);
    [[nodiscard]] QList<Trial> trials(const RunRequest& program) const;
    void runAll(const RunRequest& program);
    void stop() { m_job.stop(); }
    [[nodiscard]] bool isRunning() const { return m_job.isBusy(); }
    /// Null without a selection.
    [[nodiscard]] const Entry* selected() const;
    [[nodiscard]] std::optional<Usage> usage() const;

signals:
    void edited();
    void runningChanged();
    /// A case that has a result was selected, by the user or because the run has ended.
    void resultSelected();
    void ran(const arifos::RunRequest& request, const arifos::Result& result);

private:
    void editSelected();
    void removeSelected();
    void finishRun();
    void refresh();

    QList<Entry> m_entries;
    RowView* m_table;
    PlainLabel* m_tally;
    QAction* m_edit;
    QAction* m_remove;
    QWidget* m_tools = nullptr;
    BackgroundJob m_job;
};

} // namespace arifos
