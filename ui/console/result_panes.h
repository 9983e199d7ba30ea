#pragma once

#include "engine/supervisor/observer.h"

#include <QTabWidget>

namespace arifos {

class FilesPane;
class OutputView;
class RowView;

/// Output, Findings, Files, Activity and Diff.
class ResultPanes : public QTabWidget {
    Q_OBJECT

public:
    enum Pane { Output, Findings, FileChanges, ActivityPane, Diff };

    explicit ResultPanes(QWidget* diff);

    void beginRun(const RunRequest& request);
    void addOutput(Stream stream, const QByteArray& bytes);
    void echo(const QString& line);
    void showActivity(const Activity& activity) { showTracedActivity(activity, {}); }
    void showTracedActivity(const Activity& activity, const Trace& trace);
    /// Ends a run whose output has been added as it came.
    void finishRun(const RunRecord& result);
    /// Shows a result that was not watched live.
    void showResult(const RunRecord& result);
    void showNoResult();
    /// Brings forward the pane that says most about it.
    void raiseFor(const RunRecord& result);
    /// Greys what the run showed.
    void setStale(bool stale);

    void showFindings(const QList<Finding>& findings, const IntakeNotes& intake, const Program& program);
    void focusPane(Pane pane);

signals:
    void placeChosen(const arifos::Place& place, int column);

private:
    void showMismatch(const QList<DiffLine>& lines);
    void saveAll();
    void setCount(Pane pane, const QString& title, qsizetype count);

    OutputView* m_output;
    QWidget* m_foldBar = nullptr;
    RowView* m_findings;
    FilesPane* m_files;
    RowView* m_activity;
    /// Of the run in view.
    Program m_program;
    QList<Finding> m_shownFindings;
    QList<Place> m_activityPlaces;
    QByteArray m_allOutput;
};

} // namespace arifos
