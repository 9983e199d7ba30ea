#pragma once

#include "engine/base/diff.h"
#include "engine/run/request.h"

#include <QTabWidget>

namespace arifos {

class OutputView;
class RowView;
class TonedText;

/// Output, Findings, Activity and Diff.
class ResultPanes : public QTabWidget {
    Q_OBJECT

public:
    enum Pane { Output, Findings, ActivityPane, Diff };

    ResultPanes();

    void beginRun(const Language& language);
    void addOutput(Stream stream, const QByteArray& bytes);
    void showActivity(const Activity& activity);
    /// Ends a run whose output has been added as it came.
    void finishRun(const Result& result);
    /// Shows a result that was not watched live.
    void showResult(const Result& result);

    void showFindings(const QList<Finding>& findings, const QList<Repair>& repairs);
    /// `legend` says what - and + stand for.
    void showDiff(const QString& legend, const QList<DiffLine>& lines);
    void focusPane(Pane pane);

signals:
    void placeChosen(int line, int column);

private:
    void saveAll();
    void setCount(Pane pane, const QString& title, qsizetype count);

    OutputView* m_output;
    QWidget* m_foldBar = nullptr;
    RowView* m_findings;
    RowView* m_activity;
    TonedText* m_diff;
    QByteArray m_allOutput;
};

} // namespace arifos
