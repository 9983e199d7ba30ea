#include "ui/window/main_window.h"

#include "ui/audit/audit_page.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/history/history_page.h"
#include "ui/inbox/inbox_page.h"
#include "ui/policy/policy_chooser.h"
#include "ui/policy/policy_panel.h"
#include "ui/window/help.h"
#include "ui/window/menus.h"
#include "ui/workspace/review_actions.h"
#include "ui/workspace/review_page.h"
#include "ui/workspace/review_tabs.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

namespace arifos {

MainWindow::MainWindow(const QStringList& files)
    : m_warning(new Banner("warning")), m_pages(new QStackedWidget), m_pageActions(new QActionGroup(this)),
      m_review(new ReviewPage(m_pool, m_policy)), m_inbox(new InboxPage),
      m_chooser(new PolicyChooser(m_policy))
{
    setWindowTitle(QGuiApplication::applicationDisplayName());
    setWindowIcon(iconOf("application"));
    m_warning->makeDismissible();
    setCentralWidget(inColumn({m_warning, m_pages}));
    addPage(m_review, "reviewPage", tr("Review"));
    auto* history = new HistoryPage(m_pool, m_history, m_policy);
    addPage(history, "historyPage", tr("History"));
    auto* audit = new AuditPage(m_pool, m_policy);
    addPage(audit, "auditPage", tr("Audit"));
    connect(
        audit, &AuditPage::ran, &m_history,
        [this](const RunRecord& record) {
            Review review = Review::of(record);
            review.source = "User";
            m_history.recordRun(record, review, {});
        },
        Qt::DirectConnection);
    addPage(m_inbox, "inboxPage", tr("Inbox"));
    connectInbox();
    buildMenus();
    buildToolBar();
    connectPages(*history);

    // The desktop adds a frame and a title bar.
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() - QSize(4, 32)));
    restoreGeometry(Settings().value("geometry").toByteArray());
    m_review->start(files);
    showPage(m_review);
}

MainWindow::~MainWindow()
{
    // They refer to the pool and the policy, which as members would go first.
    delete centralWidget();
    delete m_chooser;
}

void MainWindow::addPage(QWidget* page, const QString& name, const QString& title)
{
    const QKeySequence key("Ctrl+" + QString::number(m_pages->addWidget(page) + 1));
    m_pageActions->addAction(makeAction(this, name, title, {}, {key}, [this, page] { showPage(page); }))
        ->setCheckable(true);
}

void MainWindow::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    m_pageActions->actions().at(m_pages->currentIndex())->setChecked(true);
    m_review->commands().refresh();
    (page == m_review ? &m_review->tabs().current() : page)->setFocus();
}

void MainWindow::connectPages(HistoryPage& history)
{
    ReviewTabs& tabs = m_review->tabs();
    const auto warn = [this](const QString& message) {
        m_warning->announce("warning", Tone::Warning, message);
    };
    const auto showReview = [this] {
        if (m_pages->currentWidget() != m_review)
            showPage(m_review);
    };
    connect(&tabs, &ReviewTabs::errorOccurred, this, warn);
    connect(&m_history, &HistoryAccess::errorOccurred, this, warn);
    connect(&tabs, &ReviewTabs::opened, this, showReview);
    connect(&m_review->commands(), &ReviewActions::used, this, showReview);
    connect(&history, &HistoryPage::reopenRequested, this, showReview);
    connect(&history, &HistoryPage::reopenRequested, &tabs, &ReviewTabs::openRecorded);

    connect(&tabs, &ReviewTabs::ran, &m_history, &HistoryAccess::recordRun);
    connect(&tabs, &ReviewTabs::decided, &m_history, &HistoryAccess::recordDecision);
}

void MainWindow::connectInbox()
{
    QAction* page = m_pageActions->actions().at(m_pages->indexOf(m_inbox));
    connect(m_inbox, &InboxPage::waitingCountChanged, page, [page](qsizetype count) {
        page->setText(count > 0 ? tr("Inbox (%1)").arg(count) : tr("Inbox"));
        page->setIcon(count > 0 ? iconOf("pending", Tone::Accent) : QIcon());
    });
    connect(m_inbox, &InboxPage::openRequested, this, [this](const Submission& submission) {
        m_review->tabs().openSubmission(submission);
        showPage(m_review);
    });
    connect(&m_history, &HistoryAccess::decisionRecorded, this, [this](const Decision& decision) {
        m_review->tabs().closeSubmission(decision) ? m_inbox->refreshAndOpenNext() : m_inbox->refresh();
    });
}

void MainWindow::buildMenus()
{
    ReviewActions& review = m_review->commands();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(review.list({"new", "open", "openFolder"}));
    file->addAction(m_inbox->openNextAction());
    fillRecentMenu(*file->addMenu(tr("Open &recent")), m_review->tabs());
    fillExamplesMenu(*file->addMenu(tr("&Examples")), m_review->tabs());
    file->addActions(review.list({"", "save", "saveAs", "", "loadCases", "saveCases", "", "exportReview", "",
                                  "renameTab", "closeTab"}));
    file->addAction(makeAction(this, "quit", tr("&Quit"), {}, {QKeySequence("Ctrl+Q")}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(review.list(
        {"undo", "redo", "", "pasteAnswer", "movePaste", "", "find", "findNext", "findPrevious", "replace"}));
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(review.list({"run", "runAgain", "explore", "stop", "startHere", "", "takeOffer",
                                 "nextReason", "previousReason", "", "addCase", "keepResult", "keepRun",
                                 "letTestsGo", "", "accept", "hold", "reject", "copyFeedback"}));

    QMenu* policy = menuBar()->addMenu(tr("&Policy"));
    QAction* undo = m_policy.history().createUndoAction(this, tr("&Undo policy change"));
    QAction* redo = m_policy.history().createRedoAction(this, tr("&Redo policy change"));
    undo->setObjectName("undoPolicy");
    undo->setShortcut(QKeySequence("Ctrl+Alt+Z"));
    redo->setShortcut(QKeySequence("Ctrl+Alt+Shift+Z"));
    policy->addActions(QList{undo, redo} + review.list({"", "fit", "replay", ""}) + m_chooser->actions());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions(m_pageActions->actions() + review.list({""}));
    QMenu* go = view->addMenu(tr("&Go to"));
    go->addActions(
        review.list({"goEditor", "goInput", "goCases", "goTests", "goExplore", "goWorld", "goOutput",
                     "goFindings", "goFiles", "goActivity", "goDiff", "goJail", "goComment"}));
    go->addAction(makeAction(this, "goPolicy", tr("Policy"), {}, {QKeySequence("Alt+9")},
                             [this] { m_review->panel().focusForm(); }));
    go->addActions(review.list({"", "nextTab", "previousTab", "nextFile", "", "previousRound", "nextRound"}));
    view->addActions(review.list(
        {"nextChange", "previousChange", "nextMissed", "nextEffect", "nextPass", "previousPass", ""}));
    view->addActions(review.list({"zoomIn", "zoomOut", "zoomReset", ""}));
    fillSchemeMenu(*view->addMenu(tr("&Colours")));
    fillTranslationMenu(*view->addMenu(tr("&Language")), this, [this] { m_wantsReopening = close(); });

    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({makeAction(this, "showManual", tr("&Manual"), "file", {QKeySequence("F1")},
                                 [this] { showManual(this); }),
                      makeAction(this, "showKeys", tr("&Keys"), {}, {QKeySequence("Ctrl+F1")},
                                 [this] { showKeys(*this); }),
                      makeAction(this, "about", tr("&About"), "info", {}, [this] { showAbout(this); })});
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    ReviewActions& review = m_review->commands();
    bar->addActions(review.list({"pasteAnswer", "open", "", "run", "stop", ""}));
    bar->addWidget(m_chooser);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    bar->addActions(m_pageActions->actions());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    Settings().setValue("geometry", saveGeometry());
    const auto kept = m_review->tabs().stopAndSave();
    event->setAccepted(kept ||
                       confirm(this, tr("Unsaved work cannot be kept. %1").arg(kept.error().message.local()),
                               tr("Quit anyway")));
}

} // namespace arifos
