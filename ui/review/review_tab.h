#pragma once

#include "engine/audit/report.h"
#include "engine/run/runner.h"
#include "engine/run/tuning.h"
#include "ui/common/brief_hold.h"
#include "ui/review/cases_pane.h"

#include <QJsonObject>

class QTabWidget;

namespace arifos {

class CodeEditor;
class FindBar;
class GaugeStrip;
class InputPane;
class LiveCheck;
class PolicyState;
class ProgramSource;
class ResultPanes;
class VerdictBar;

/// The window's actions for which each tab has buttons.
struct TabTools {
    QList<QAction*> cases;
    QList<QAction*> decisions;
};

/// One program under review: its text, its inputs, and what its last run showed.
class ReviewTab : public QWidget {
    Q_OBJECT

public:
    /// A result on the screen, with what led to it.
    struct Shown {
        RunRequest request;
        Result result;
        std::optional<ReviewCase> tried;
        /// What was decided on it, in words.
        QString decision = {};
    };

    ReviewTab(PolicyState& policy, const TabTools& tools);
    Q_DISABLE_COPY_MOVE(ReviewTab)
    ~ReviewTab() override;

    [[nodiscard]] CodeEditor& editor() const { return *m_editor; }
    [[nodiscard]] FindBar& findBar() const { return *m_findBar; }
    [[nodiscard]] ProgramSource& source() const { return *m_source; }
    [[nodiscard]] InputPane& input() const { return *m_input; }
    [[nodiscard]] CasesPane& cases() const { return *m_cases; }
    [[nodiscard]] ResultPanes& results() const { return *m_results; }
    [[nodiscard]] VerdictBar& verdictBar() const { return *m_verdict; }
    /// Brings the Input or the Cases pane forward.
    void raiseInput(QWidget& pane);

    /// Only the tab in front keeps a jail waiting.
    void setInFront(bool inFront);
    void run();
    void runCases();
    void stop();
    /// Stops, and waits the moment that it takes, so that the run still gets its record.
    void stopAndWait();
    [[nodiscard]] bool isRunning() const { return m_runner.isBusy() || m_cases->isRunning(); }

    [[nodiscard]] const std::optional<Shown>& shown() const { return m_shown; }
    /// Why the shown result no longer describes the program and the policy; empty while it does.
    [[nodiscard]] QString staleness() const;
    void noteDecision(bool accepted);
    /// The shown result, for a report.
    [[nodiscard]] std::optional<Review> review() const;
    /// The policy of a run that alone was given more time, for as long as that run is what the tab shows.
    [[nodiscard]] std::optional<Policy> oneOffPolicy() const;
    [[nodiscard]] const Admission& admission() const { return m_admission; }
    [[nodiscard]] std::optional<Usage> usage() const;
    /// Set while this host cannot build the jail for this tab.
    [[nodiscard]] const std::optional<HostProblem>& hostProblem() const { return m_hostProblem; }
    /// The cases or, without any, the program with its input.
    [[nodiscard]] Expected<QList<Trial>> trials() const;

    [[nodiscard]] QJsonObject snapshot() const;
    void restore(const QJsonObject& snapshot);

signals:
    /// Anything that the window's actions, title or panel depend on.
    void stateChanged();
    /// Anything that is in the snapshot.
    void edited();
    void ran(const arifos::RunRequest& request, const arifos::Result& result);

private:
    void layOut();
    void connectRunner();
    void connectEditing();
    void followPolicy();
    void clearPanes(const RunRequest& request);
    void showRunning(const QString& text);
    void admit(const Admission& admission);
    void present(const Shown& shown);
    void showSelectedCase();
    void refreshStaleness();

    PolicyState& m_policy;
    CodeEditor* m_editor;
    FindBar* m_findBar;
    InputPane* m_input;
    CasesPane* m_cases;
    QTabWidget* m_inputs;
    ResultPanes* m_results;
    GaugeStrip* m_gauges;
    VerdictBar* m_verdict;
    ProgramSource* m_source = nullptr;
    LiveCheck* m_check = nullptr;

    bool m_inFront = false;
    /// The program and the policy as they stood when the last run, and the last run of the cases, began.
    RunRequest m_started;
    RunRequest m_casesStarted;
    /// What the runner was given, which may have a longer time limit.
    RunRequest m_running;
    std::optional<Shown> m_shown;
    Admission m_admission;
    std::optional<HostProblem> m_hostProblem;
    BriefHold m_hold;
    Runner m_runner;
};

} // namespace arifos
