#include "ui/workspace/review_tabs.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/review/tracing.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/policy/policy_state.h"
#include "ui/workspace/program_source.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QTabBar>
#include <QToolButton>

namespace arifos {
namespace {

constexpr qsizetype kMaxRecentFiles = 10;

} // namespace

ReviewTabs::ReviewTabs(JailPool& pool, PolicyState& policy)
    : m_pool(pool), m_policy(policy), m_zoom(Settings().value("zoom").toInt())
{
    setDocumentMode(true);
    setMovable(true);
    m_savePause.setSingleShot(true);
    m_savePause.setInterval(250);
    connect(&m_savePause, &QTimer::timeout, this, &ReviewTabs::saveInBackground);
    connect(&policy, &PolicyState::changed, this, [this] {
        if (count() > 0 && current().review().policy != m_policy.policy())
            current().session().setPolicy(m_policy.policy());
    });
    connect(&policy, &PolicyState::problemChanged, this, &ReviewTabs::followCurrent);
    connect(this, &QTabWidget::tabBarDoubleClicked, this, &ReviewTabs::renameTab);
    connect(this, &QTabWidget::currentChanged, this, &ReviewTabs::followCurrent);
}

ReviewTabs::~ReviewTabs()
{
    m_pool.stopKeepingReady();
    // QTabWidget reports each tab that goes, when this class is already gone.
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

void ReviewTabs::start(const TabTools& tools)
{
    m_tools = tools;
    m_tools.otherPrograms = [this](const QWidget* own) {
        QList<std::pair<QString, Program>> programs;
        for (int index = 0; index < count(); ++index) {
            if (widget(index) != own)
                programs.emplaceBack(tabAt(index).source().title(), tabAt(index).review().program());
        }
        return programs;
    };
    for (const WindowDraft& window : m_store.adopt()) {
        const int first = count();
        for (const TabDraft& tab : window.tabs)
            openBlank().restore(tab);
        setCurrentIndex(first + static_cast<int>(window.current));
    }
    if (count() == 0)
        openBlank();
    if (makePrivateFolder(draftsFolder()))
        m_draftsWatcher.addPath(draftsFolder());
    connect(&m_draftsWatcher, &QFileSystemWatcher::directoryChanged, this, &ReviewTabs::heedForgetting);
    if (!m_store.unreadable().isEmpty()) {
        emit errorOccurred(
            tr("Some unsaved work is damaged or from a newer release, and was left as it is: %1")
                .arg(m_store.unreadable().join(", ")));
    }
}

ReviewTab& ReviewTabs::tabAt(int index) const
{
    return *qobject_cast<ReviewTab*>(widget(index));
}

ReviewTab& ReviewTabs::current() const
{
    return tabAt(currentIndex());
}

ReviewTab& ReviewTabs::openBlank()
{
    auto* tab = new ReviewTab(m_pool, m_tools);
    tab->editor().zoomTo(m_zoom);
    connect(tab, &ReviewTab::changed, this, [this, tab] { followTab(*tab); });
    connect(&tab->session(), &ReviewSession::ran, this, [this, tab](const RunRecord& record) {
        emit ran(record, tab->review(), tab->source().givenName());
    });
    connect(tab, &ReviewTab::policyWanted, this, [this, tab](const Policy& policy) {
        setCurrentWidget(tab);
        m_policy.set(policy);
    });
    connectPasting(*tab);
    connect(&tab->session(), &ReviewSession::decided, this, [this, tab](const Decision& decision) {
        emit decided(decision, tab->review(), tab->source().givenName());
    });
    connect(&tab->source(), &ProgramSource::changed, this, [tab] { rememberFile(tab->source().path()); });
    connect(&tab->editor(), &CodeEditor::wholePasteRequested, tab,
            [tab] { tab->source().paste(QApplication::clipboard()->text()); });
    setCurrentIndex(addTab(tab, {}));
    emit opened();
    QToolButton* close = buttonFor(makeAction(tab, "closeThisTab", tr("Close tab"), "cross", {},
                                              [this, tab] { closeTab(indexOf(tab)); }),
                                   Qt::ToolButtonIconOnly);
    close->setIconSize({12, 12});
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(indexOf(tab), QTabBar::RightSide, close);
    followTab(*tab);
    tab->setFocus();
    return *tab;
}

void ReviewTabs::nameTabs()
{
    QStringList titles;
    for (int index = 0; index < count(); ++index)
        titles += tabAt(index).source().title();
    QStringList taken;
    for (int index = 0; index < count(); ++index) {
        const ProgramSource& source = tabAt(index).source();
        const QString folder = source.path().isEmpty() || titles.count(titles[index]) == 1
                                   ? QString()
                                   : inertLine(source.path().section('/', -2, -2), 30) + '/';
        QString name = folder + titles[index];
        for (int number = 2; taken.contains(name); ++number)
            name = QString("%1 (%2)").arg(folder + titles[index], QString::number(number));
        taken += name;
        const auto& decision = tabAt(index).review().round().decision;
        const QString mark =
            decision ? QStringList{"✓ ", "✗ ", "◌ "}.at(static_cast<int>(decision->choice)) : QString();
        // Setting a title lays out and paints the whole tab widget.
        if (const QString title = mark + withoutMnemonic(name) + (source.isModified() ? " ●" : "");
            title != tabText(index))
            setTabText(index, title);
    }
}

void ReviewTabs::followTab(ReviewTab& tab)
{
    nameTabs();
    const auto& decision = tab.review().round().decision;
    setTabToolTip(indexOf(&tab), plainTip(decision ? describe(*decision) : tab.source().path()));
    scheduleSave();
    if (&tab == currentWidget())
        followCurrent();
}

void ReviewTabs::renameTab(int index)
{
    if (index < 0)
        return;
    ProgramSource& source = tabAt(index).source();
    bool accepted = false;
    const QString title = QInputDialog::getText(this, tr("Rename tab"), tr("Name:"), QLineEdit::Normal,
                                                source.title(), &accepted);
    if (accepted)
        source.rename(title);
}

void ReviewTabs::closeTab(int index)
{
    ReviewTab& tab = tabAt(index);
    const bool losesWork = (tab.source().isModified() && tab.editor().length() > 0) ||
                           !tab.review().cases().isEmpty() || tab.review().rounds().size() > 1;
    if (losesWork && !confirm(this,
                              tr("Close \"%1\"? Its rounds, its cases and any unsaved text go with it.")
                                  .arg(tab.source().title()),
                              tr("Close tab")))
        return;
    discard(tab);
}

void ReviewTabs::discard(ReviewTab& tab)
{
    tab.stopAndWait();
    if (count() == 1)
        openBlank();
    removeTab(indexOf(&tab));
    nameTabs();
    tab.disconnect(this);
    tab.deleteLater();
    scheduleSave();
}

void ReviewTabs::followCurrent()
{
    if (count() == 0)
        return;
    m_policy.turnTo(current(), current().review().policy);
    const std::pair wanted(m_policy.policy(), &current().review().program().language());
    if (std::exchange(m_keptReady, wanted) != wanted) {
        m_pool.keepReady(wanted.first, *wanted.second, [this](const std::optional<HostProblem>& problem) {
            const auto note = [this, problem] {
                // The panel explains a policy that cannot be planned.
                const auto ofTheHost =
                    problem && problem->code != HostProblem::Code::Policy ? problem : std::nullopt;
                if (std::exchange(m_hostProblem, ofTheHost) != ofTheHost)
                    followCurrent();
            };
            QMetaObject::invokeMethod(this, note, Qt::QueuedConnection);
        });
        m_pool.keepReady(withRoomForTrace(wanted.first), *wanted.second, {}, 1);
    }
    current().session().setMayRun(mayRun());
    scheduleSave();
    emit stateChanged();
}

void ReviewTabs::checkHostAgain()
{
    m_keptReady.reset();
    followCurrent();
}

bool ReviewTabs::mayRun() const
{
    return !m_hostProblem && m_policy.problem().isEmpty();
}

void ReviewTabs::rememberFile(const QString& path)
{
    QStringList recent = recentFiles();
    if (path.isEmpty() || recent.value(0) == path)
        return;
    recent.removeAll(path);
    recent.prepend(path);
    Settings().setValue("recent", recent.mid(0, kMaxRecentFiles));
}

QStringList ReviewTabs::recentFiles()
{
    return Settings().value("recent").toStringList();
}

void ReviewTabs::setZoom(int steps)
{
    m_zoom = std::clamp(steps, -4, 20);
    Settings().setValue("zoom", m_zoom);
    for (int index = 0; index < count(); ++index)
        tabAt(index).editor().zoomTo(m_zoom);
}

WindowDraft ReviewTabs::draft() const
{
    WindowDraft window{{}, currentIndex()};
    for (int index = 0; index < count(); ++index)
        window.tabs += tabAt(index).draft();
    return window;
}

void ReviewTabs::scheduleSave()
{
    // Not restarted by each key, or steady typing would never be saved.
    if (!m_savePause.isActive())
        m_savePause.start();
}

void ReviewTabs::heedForgetting()
{
    if (!m_store.hasNotices())
        return;
    // A dialog may be about to come back to a tab.
    if (QApplication::activeModalWidget() != nullptr)
        return scheduleSave();
    m_saving.wait();
    for (const Forgotten& forgotten : m_store.takeNotices()) {
        for (int index = count() - 1; index >= 0; --index) {
            ReviewTab& tab = tabAt(index);
            if (!forgotten.concerns(tab.draft()))
                continue;
            // Into a new tab, whose editor has no Undo that could bring the text back.
            const QSignalBlocker staysOnItsPage(this);
            if (const auto rest = forgotten.restOf(tab.draft())) {
                openBlank().restore(*rest);
                tabBar()->moveTab(count() - 1, index + 1);
            }
            discard(tab);
        }
    }
    followCurrent();
}

void ReviewTabs::saveInBackground()
{
    heedForgetting();
    if (m_saving.isBusy() || (QApplication::activeModalWidget() != nullptr && m_store.hasNotices()))
        return scheduleSave();
    m_saving.start([this, window = draft()](const StopEvent&) {
        if (const auto saved = m_store.save(window); !saved)
            m_saving.post([this, saved] {
                emit errorOccurred(
                    tr("Unsaved work is not being kept. %1").arg(saved.error().message.local()));
            });
    });
}

Expected<void> ReviewTabs::stopAndSave()
{
    for (int index = 0; index < count(); ++index)
        tabAt(index).stopAndWait();
    heedForgetting();
    m_savePause.stop();
    m_saving.wait();
    return m_store.save(draft());
}

} // namespace arifos
