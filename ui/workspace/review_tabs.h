#pragma once

#include "engine/drafts/draft_store.h"
#include "ui/common/background_job.h"
#include "ui/common/tour.h"
#include "ui/workspace/review_tab.h"

#include <QFileSystemWatcher>
#include <QTabWidget>
#include <QTimer>

namespace arifos {

class PolicyState;
struct Reopened;
struct Submission;

/// The open programs, one to a tab. There is always at least one, and all survive a quit or a kill.
class ReviewTabs : public QTabWidget {
    Q_OBJECT

public:
    ReviewTabs(JailPool& pool, PolicyState& policy);
    Q_DISABLE_COPY_MOVE(ReviewTabs)
    ~ReviewTabs() override;

    /// Brings back the tabs of last time, or shows an example.
    void start(const TabTools& tools);
    [[nodiscard]] ReviewTab& current() const;

    ReviewTab& openBlank();
    /// The current tab if it holds nothing of the user's, otherwise a new one.
    ReviewTab& freeTab();
    /// As a round of the tab in front or, where it has nothing in common with that, into a new one.
    void pasteAnswer(const QString& text);
    /// Overrules that guess, either way.
    void movePaste();
    [[nodiscard]] bool mayMovePaste() const;
    void openFile(const QString& path);
    /// `file` is one of resources/examples.
    void openExample(const QString& file);
    /// Runs it too.
    void openTour(TourStop stop);
    void openRecorded(const Reopened& reopened, bool run);
    /// Goes to the tab that holds these very bytes, if one does.
    void openSubmission(const Submission& submission);
    /// Closes the tab of the submission that this decides, if there is one and it holds nothing newer.
    bool closeSubmission(const Decision& decision);
    void openCases(const QString& path);
    void renameTab(int index);
    void closeTab(int index);

    /// Set while this host cannot build the jail for the tab in front.
    [[nodiscard]] const std::optional<HostProblem>& hostProblem() const { return m_hostProblem; }
    void checkHostAgain();
    /// Whether the host and the policy allow a run.
    [[nodiscard]] bool mayRun() const;

    [[nodiscard]] static QStringList recentFiles();
    void setZoom(int steps);
    [[nodiscard]] int zoom() const { return m_zoom; }
    /// Stops every run and writes the drafts, and waits for both.
    Expected<void> stopAndSave();

signals:
    /// The current tab, or its state, has changed.
    void stateChanged();
    void opened();
    void ran(const arifos::RunRecord& record, const arifos::Review& review, const QString& name);
    void decided(const arifos::Decision& decision, const arifos::Review& review, const QString& name);
    /// The drafts cannot be read or written.
    void errorOccurred(const QString& message);

private:
    [[nodiscard]] ReviewTab& tabAt(int index) const;
    [[nodiscard]] WindowDraft draft() const;
    void followTab(ReviewTab& tab);
    /// No two get the same name.
    void nameTabs();
    void followCurrent();
    void connectPasting(ReviewTab& tab);
    ReviewTab& openBeside(ReviewTab& origin);
    void discard(ReviewTab& tab);
    /// Takes what was forgotten, here or by another process, out of the tabs.
    void heedForgetting();
    void saveInBackground();
    void scheduleSave();
    static void rememberFile(const QString& path);

    JailPool& m_pool;
    PolicyState& m_policy;
    /// What the pool has been asked to keep a jail waiting for.
    std::optional<std::pair<Policy, const Language*>> m_keptReady;
    std::optional<HostProblem> m_hostProblem;
    TabTools m_tools;
    int m_zoom = 0;
    DraftStore m_store;
    QFileSystemWatcher m_draftsWatcher;
    QTimer m_savePause;
    BackgroundJob m_saving;
};

} // namespace arifos
