#pragma once

#include "engine/drafts/draft.h"
#include "engine/running/session.h"
#include "engine/tuning/remedy.h"
#include "engine/tuning/tuning.h"
#include "ui/workspace/live_check.h"

#include <QPointer>
#include <QWidget>

class QTabWidget;

namespace arifos {

class Banner;
class CasesPane;
class EditorMarks;
class ExplorePane;
class FileStrip;
class TestsPane;
class CodeEditor;
class FindBar;
class InputPane;
class ProgramSource;
class RunView;
class WorldPane;

/// The window's actions for which each tab has buttons.
struct TabTools {
    QAction* keepRun = nullptr;
    QAction* keepResult = nullptr;
    QAction* movePaste = nullptr;
    /// The programs in all tabs but that one, each with its name.
    std::function<QList<std::pair<QString, Program>>(const QWidget* tab)> otherPrograms = {};
};

/// The views of one review: its text, its input and cases, and what its runs showed.
class ReviewTab : public QWidget {
    Q_OBJECT

public:
    enum class Pane { Program, Input, Cases, Tests, Explore, World, Output, Findings, Files, Activity, Diff };

    ReviewTab(JailPool& pool, const TabTools& tools);
    Q_DISABLE_COPY_MOVE(ReviewTab)
    ~ReviewTab() override;

    [[nodiscard]] ReviewSession& session() { return m_session; }
    [[nodiscard]] const Review& review() const { return m_session.review(); }
    [[nodiscard]] CodeEditor& editor() const { return *m_editor; }
    [[nodiscard]] FindBar& findBar() const { return *m_findBar; }
    [[nodiscard]] ProgramSource& source() const { return *m_source; }
    [[nodiscard]] InputPane& input() const { return *m_input; }
    [[nodiscard]] CasesPane& cases() const { return *m_cases; }
    [[nodiscard]] EditorMarks& marks() const { return *m_marks; }
    [[nodiscard]] FileStrip& fileStrip() const { return *m_strip; }
    [[nodiscard]] const Admission& admission() const;
    /// Brings that pane forward, and gives it the keyboard.
    void goTo(Pane pane);
    void showCases();

    void run();
    /// Only what the review still lacks.
    void runDue();
    /// The tests and the cases, although they are current.
    void runAgain();
    void explore();
    /// Takes that step for the record on the card, and runs again where that makes sense.
    void apply(const Remedy& remedy, bool mayRun);
    /// Stops, and waits the moment that it takes, so that every run still gets its record.
    void stopAndWait();
    [[nodiscard]] bool isRunning() const;
    /// At any work, or taking an answer in.
    [[nodiscard]] bool isBusy() const;
    /// What the program is tried with where it has no cases.
    [[nodiscard]] Expected<Case> inputOfTrials() const;

    [[nodiscard]] TabDraft draft() const;
    void restore(const TabDraft& draft);
    /// Says where a paste has gone, beside the button that overrules it, until the round changes.
    void announceGuess(const QString& text, const QString& button);

    /// The hash of the submission that it was opened for. Empty for any other tab.
    QString submission;
    /// The tab that its answer was pasted into, and did not stay in.
    QPointer<ReviewTab> pastedInto;
    /// Those that came with the last round from a tab of its own, and would go back with it.
    QList<Case> broughtCases;

signals:
    /// Anything that the card, the actions, the title, the panel or the draft depend on.
    void changed();
    /// The user has agreed to it.
    void policyWanted(const arifos::Policy& policy);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showInput(QWidget* pane);
    /// A pane that has nothing to say has no tab.
    void listInputs();
    void connectCases();
    void connectMarks();
    Banner* makeSampleOffer();
    /// False when the user would not have the looser policy that `input` needs.
    bool allow(const Case& input);
    void addWantedFile(const QString& name, bool toCase);
    void scheduleCheck();

    ReviewSession m_session;
    LiveCheck m_check;
    /// What the findings are, or soon will be, about.
    std::optional<RunRequest> m_checked;
    CodeEditor* m_editor;
    FindBar* m_findBar;
    Banner* m_guess;
    QAction* m_overrule;
    InputPane* m_input;
    CasesPane* m_cases;
    TestsPane* m_tests;
    ExplorePane* m_explore;
    WorldPane* m_world;
    QTabWidget* m_inputs;
    FileStrip* m_strip = nullptr;
    RunView* m_runView = nullptr;
    std::unique_ptr<ProgramSource> m_source;
    std::unique_ptr<EditorMarks> m_marks;
    QList<Case> m_samples;
    /// Set while all the cases run: whether the pane of the one that says most then comes forward.
    std::optional<bool> m_raiseAfterCases;
    /// The user has asked for the tests, and gets to see their run.
    bool m_followsTests = false;
};

} // namespace arifos
