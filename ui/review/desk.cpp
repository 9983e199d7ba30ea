#include "ui/review/desk.h"

#include "engine/base/text.h"
#include "engine/intake/decode.h"
#include "engine/policy/policy_file.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/policy/policy_state.h"
#include "ui/review/input_pane.h"
#include "ui/review/program_source.h"
#include "ui/review/verdict_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTabBar>
#include <QToolButton>

namespace arifos {
namespace {

constexpr qsizetype kMostRecentFiles = 10;

void remember(const QString& path)
{
    QStringList recent = Desk::recentFiles();
    if (path.isEmpty() || recent.value(0) == path)
        return;
    recent.removeAll(path);
    recent.prepend(path);
    Settings().setValue("recent", recent.mid(0, kMostRecentFiles));
}

bool showsExample(const ReviewTab& tab)
{
    const QStringList files = QDir(":/examples").entryList();
    const QByteArray code = tab.editor().code();
    return tab.cases().cases().isEmpty() && std::any_of(files.begin(), files.end(), [&](auto& file) {
               return resourceBytes("examples/" + file) == code;
           });
}

} // namespace

Desk::Desk(PolicyState& policy) : m_policy(policy), m_zoom(Settings().value("zoom").toInt())
{
    setDocumentMode(true);
    setMovable(true);
    m_savePause.setSingleShot(true);
    m_savePause.setInterval(250);
    connect(&m_savePause, &QTimer::timeout, this, &Desk::saveInBackground);
    connect(&policy, &PolicyState::changed, this, &Desk::scheduleSave);
    connect(this, &QTabWidget::currentChanged, this, &Desk::followCurrent);
}

Desk::~Desk()
{
    // QTabWidget reports each tab that goes, when this class is already gone.
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

void Desk::start(const TabTools& tools)
{
    m_tools = tools;
    for (const QJsonObject& desk : m_store.adopt()) {
        const int first = count();
        if (const auto policy = parsePolicy(QJsonDocument(desk["policy"].toObject()).toJson()))
            m_policy.set(*policy);
        for (const auto& tab : desk["tabs"].toArray())
            openBlank().restore(tab.toObject());
        setCurrentIndex(first + desk["current"].toInt());
    }
    if (count() == 0)
        openExample("ok.py");
    if (!m_store.unreadable().isEmpty()) {
        emit troubled(tr("Some unsaved work is damaged or from a newer release, and was left as it is: %1")
                          .arg(m_store.unreadable().join(", ")));
    }
}

ReviewTab& Desk::tabAt(int index) const
{
    return *qobject_cast<ReviewTab*>(widget(index));
}

ReviewTab& Desk::current() const
{
    return tabAt(currentIndex());
}

ReviewTab& Desk::openBlank()
{
    auto* tab = new ReviewTab(m_policy, m_tools);
    tab->editor().zoomTo(m_zoom);
    const auto retitle = [this, tab] {
        const ProgramSource& source = tab->source();
        const int index = indexOf(tab);
        // Setting a title lays out and paints the whole tab widget.
        if (const QString title = withoutMnemonic(source.title()) + (source.isModified() ? " ●" : "");
            title != tabText(index))
            setTabText(index, title);
        setTabToolTip(index, plainTip(source.path()));
        if (tab == currentWidget())
            emit stateChanged();
    };
    connect(tab, &ReviewTab::stateChanged, this, retitle);
    connect(tab, &ReviewTab::edited, this, &Desk::scheduleSave);
    connect(tab, &ReviewTab::ran, this, [this, tab](const RunRequest& request, const Result& result) {
        emit ran(*tab, request, result);
    });
    connect(&tab->source(), &ProgramSource::changed, this, [tab] { remember(tab->source().path()); });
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
    retitle();
    tab->setFocus();
    return *tab;
}

ReviewTab& Desk::freeTab()
{
    const bool isFree = count() > 0 && current().editor().length() == 0 &&
                        current().source().path().isEmpty() && current().input().text().isEmpty() &&
                        current().cases().cases().isEmpty() && !current().source().isBusy();
    return isFree ? current() : openBlank();
}

void Desk::pasteAnswer(const QString& text)
{
    (showsExample(current()) ? openBlank() : current()).source().paste(text);
}

void Desk::openFile(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    for (int index = 0; index < count(); ++index) {
        if (tabAt(index).source().path() == absolute)
            return setCurrentIndex(index);
    }
    if (path.endsWith(".jsonl"))
        return openCases(path);
    const int before = count();
    if (succeeded(this, freeTab().source().open(absolute)))
        remember(absolute);
    else if (count() > before)
        closeTab(currentIndex());
}

void Desk::openExample(const QString& file)
{
    const Language* language = languageOfFile(file);
    const QString name = QFileInfo(file).baseName();
    ReviewTab& tab = freeTab();
    tab.source().load(tr("Example: %1").arg(name), resourceBytes("examples/" + file),
                      language != nullptr ? *language : python());
    tab.input().setText(decodeUtf8(resourceBytes("examples/" + name + ".input")));
}

void Desk::openRecorded(const QString& title, const RunRequest& request, const QString& source, bool run)
{
    ReviewTab& tab = freeTab();
    tab.source().load(title, request.code, *request.language);
    tab.input().setText(decodeUtf8(request.input));
    tab.verdictBar().restore(source, {});
    if (run && m_policy.problem().isEmpty())
        tab.run();
}

void Desk::openCases(const QString& path)
{
    const auto set = readRegularFile(path, mebibytes(256).count).and_then([&](const QByteArray& bytes) {
        return decodeText(bytes).and_then(fromBatchInput).map_error([&](const Error& e) {
            return Error{inertLine(path) + ": " + e.message};
        });
    });
    if (!succeeded(this, set))
        return;
    // Saved cases are for trying the next answer too. Cases that are whole programs need a tab of their own.
    const bool keepsProgram = !set->program.isEmpty() && current().editor().length() > 0 &&
                              !showsExample(current()) && &current().editor().language() == set->language &&
                              !current().isRunning();
    ReviewTab& tab = keepsProgram ? current() : freeTab();
    if (!keepsProgram)
        tab.source().load(QFileInfo(path).fileName(), set->program.toUtf8(), *set->language);
    QList<ReviewCase> cases = tab.cases().cases();
    for (const ReviewCase& each : set->cases) {
        if (!keepsProgram || !cases.contains(each))
            cases += each;
    }
    tab.cases().setCases(cases);
    tab.raiseInput(tab.cases());
}

void Desk::closeTab(int index)
{
    ReviewTab& tab = tabAt(index);
    const bool losesWork =
        (tab.source().isModified() && tab.editor().length() > 0) || !tab.cases().cases().isEmpty();
    if (losesWork &&
        !confirm(this,
                 tr("Close \"%1\"? Its cases and any unsaved text go with it.").arg(tab.source().title()),
                 tr("Close tab")))
        return;
    tab.stopAndWait();
    if (count() == 1)
        openBlank();
    removeTab(indexOf(&tab));
    tab.disconnect(this);
    tab.deleteLater();
    scheduleSave();
}

void Desk::followCurrent()
{
    for (int index = 0; index < count(); ++index)
        tabAt(index).setInFront(index == currentIndex());
    scheduleSave();
    emit stateChanged();
}

QStringList Desk::recentFiles()
{
    return Settings().value("recent").toStringList();
}

void Desk::setZoom(int steps)
{
    m_zoom = std::clamp(steps, -4, 20);
    Settings().setValue("zoom", m_zoom);
    for (int index = 0; index < count(); ++index)
        tabAt(index).editor().zoomTo(m_zoom);
}

QJsonObject Desk::snapshot() const
{
    QJsonArray tabs;
    for (int index = 0; index < count(); ++index)
        tabs += tabAt(index).snapshot();
    return {{"tabs", tabs}, {"current", currentIndex()}, {"policy", toJson(m_policy.policy())}};
}

void Desk::scheduleSave()
{
    // Not restarted by each key, or steady typing would never be saved.
    if (!m_savePause.isActive())
        m_savePause.start();
}

void Desk::saveInBackground()
{
    if (m_saving.isBusy())
        return scheduleSave();
    m_saving.start([this, desk = snapshot()](const StopFlag&) {
        if (const auto saved = m_store.save(desk); !saved)
            m_saving.post([this, saved] {
                emit troubled(tr("Unsaved work is not being kept. %1").arg(saved.error().message.local()));
            });
    });
}

Expected<void> Desk::putAway()
{
    for (int index = 0; index < count(); ++index)
        tabAt(index).stopAndWait();
    m_savePause.stop();
    m_saving.wait();
    return m_store.save(snapshot());
}

} // namespace arifos
