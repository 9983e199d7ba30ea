#pragma once

#include "ui/review/draft_store.h"
#include "ui/review/review_tab.h"

#include <QTabWidget>
#include <QTimer>

namespace arifos {

/// The open programs, one to a tab. There is always at least one, and all survive a quit or a kill.
class Desk : public QTabWidget {
    Q_OBJECT

public:
    explicit Desk(PolicyState& policy);
    Q_DISABLE_COPY_MOVE(Desk)
    ~Desk() override;

    /// Brings back the tabs and the policy of last time, or shows an example.
    void start(const TabTools& tools);
    [[nodiscard]] ReviewTab& current() const;

    ReviewTab& openBlank();
    /// The current tab if it holds nothing of the user's, otherwise a new one.
    ReviewTab& freeTab();
    /// Into the tab in front, as a revision of what is there, unless that is an untouched example.
    void pasteAnswer(const QString& text);
    void openFile(const QString& path);
    /// `file` is one of resources/examples.
    void openExample(const QString& file);
    void openRecorded(const QString& title, const RunRequest& request, const QString& source, bool run);
    void openCases(const QString& path);
    void closeTab(int index);

    [[nodiscard]] static QStringList recentFiles();
    void setZoom(int steps);
    [[nodiscard]] int zoom() const { return m_zoom; }
    /// Stops every run and writes the drafts, and waits for both.
    Expected<void> putAway();

signals:
    /// The current tab, or its state, has changed.
    void stateChanged();
    void opened();
    void ran(arifos::ReviewTab& tab, const arifos::RunRequest& request, const arifos::Result& result);
    /// The drafts cannot be read or written.
    void troubled(const QString& message);

private:
    [[nodiscard]] ReviewTab& tabAt(int index) const;
    [[nodiscard]] QJsonObject snapshot() const;
    void followCurrent();
    void saveInBackground();
    void scheduleSave();

    PolicyState& m_policy;
    TabTools m_tools;
    int m_zoom = 0;
    DraftStore m_store;
    QTimer m_savePause;
    BackgroundJob m_saving;
};

} // namespace arifos
