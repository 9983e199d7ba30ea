#pragma once

#include "engine/pool/jail_pool.h"
#include "ui/history/history_access.h"
#include "ui/policy/policy_state.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace arifos {

class Banner;
class HistoryPage;
class InboxPage;
class PolicyChooser;
class ReviewPage;

/// Only wires the pages, the menus and the toolbar together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QStringList& files = {});
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    /// It has closed to make way for a window in another language, which takes over its tabs.
    [[nodiscard]] bool wantsReopening() const { return m_wantsReopening; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPage(QWidget* page, const QString& name, const QString& title);
    void showPage(QWidget* page);
    void connectPages(HistoryPage& history);
    void connectInbox();
    void buildMenus();
    void buildToolBar();

    JailPool m_pool;
    PolicyState m_policy;
    HistoryAccess m_history;
    Banner* m_warning;
    QStackedWidget* m_pages;
    QActionGroup* m_pageActions;
    ReviewPage* m_review;
    InboxPage* m_inbox;
    PolicyChooser* m_chooser;
    bool m_wantsReopening = false;
};

} // namespace arifos
