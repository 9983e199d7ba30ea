#include "ui/review/review_actions.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/run/feedback.h"
#include "ui/audit/report_export.h"
#include "ui/common/widgets.h"
#include "ui/console/result_panes.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/policy/policy_state.h"
#include "ui/policy/tuning_dialogs.h"
#include "ui/review/desk.h"
#include "ui/review/input_pane.h"
#include "ui/review/program_source.h"
#include "ui/review/verdict_bar.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace arifos {
namespace {

QList<QKeySequence> keys(const char* text)
{
    return QKeySequence::listFromString(text);
}

} // namespace

ReviewActions::ReviewActions(Desk& desk, PolicyState& policy) : QObject(&desk), m_desk(desk), m_policy(policy)
{
    addFileActions();
    addEditActions();
    addRunActions();
    addViewActions();
    connect(&desk, &Desk::stateChanged, this, &ReviewActions::refresh);
    connect(&policy, &PolicyState::problemChanged, this, &ReviewActions::refresh);
}

QAction* ReviewActions::add(const QString& name, const QString& text, const QString& icon,
                            const QList<QKeySequence>& keys, const std::function<void(ReviewTab&)>& act)
{
    return m_actions[name] = makeAction(this, name, text, icon, keys, [this, act] {
               emit used();
               act(m_desk.current());
           });
}

QList<QAction*> ReviewActions::list(const QStringList& names)
{
    QList<QAction*> actions;
    for (const QString& name : names) {
        actions += name.isEmpty() ? new QAction(this) : m_actions.value(name);
        actions.last()->setSeparator(name.isEmpty());
    }
    return actions;
}

void ReviewActions::addFileActions()
{
    add("new", tr("&New"), "file", keys("Ctrl+N; Ctrl+T"), [this](auto&) { m_desk.openBlank(); });
    add("open", tr("&Open…"), "open", keys("Ctrl+O"), [this](auto&) {
        for (const QString& path : QFileDialog::getOpenFileNames(&m_desk, tr("Open a program or an answer")))
            m_desk.openFile(path);
    });
    add("save", tr("&Save"), "save", keys("Ctrl+S"), [](ReviewTab& tab) { tab.source().save(false); });
    add("saveAs", tr("Save &as…"), {}, keys("Ctrl+Shift+S"), [](ReviewTab& tab) { tab.source().save(true); });
    add("loadCases", tr("&Load cases…"), "open", {}, [this](auto&) {
        const QString path = QFileDialog::getOpenFileName(&m_desk, tr("Load cases"), {},
                                                          tr("Batch input (*.jsonl);;All files (*)"));
        if (!path.isEmpty())
            m_desk.openCases(path);
    });
    add("saveCases", tr("Save &cases…"), "save", {}, [this](ReviewTab& tab) { saveCases(tab); });
    add("exportReview", tr("E&xport report…"), {}, keys("Ctrl+Shift+E; Ctrl+E"), [](ReviewTab& tab) {
        if (const auto review = tab.review())
            exportReport(&tab, "review", reviewReport(*review));
    });
    add("closeTab", tr("Close &tab"), {}, keys("Ctrl+W"),
        [this](auto&) { m_desk.closeTab(m_desk.currentIndex()); });
}

void ReviewActions::addEditActions()
{
    add("undo", tr("&Undo"), "reset", keys("Ctrl+Z"), [](ReviewTab& tab) { tab.editor().undo(); });
    add("redo", tr("&Redo"), {}, keys("Ctrl+Shift+Z"), [](ReviewTab& tab) { tab.editor().redo(); });
    add("pasteAnswer", tr("&Paste answer"), "paste", keys("Ctrl+Shift+V"),
        [this](auto&) { m_desk.pasteAnswer(QApplication::clipboard()->text()); });
    add("find", tr("&Find…"), {}, keys("Ctrl+F"), [](ReviewTab& tab) { tab.findBar().open(false); });
    add("findNext", tr("Find &next"), {}, keys("F3"), [](ReviewTab& tab) { tab.findBar().findNext(true); });
    add("findPrevious", tr("Find pre&vious"), {}, keys("Shift+F3"),
        [](ReviewTab& tab) { tab.findBar().findNext(false); });
    add("replace", tr("R&eplace…"), {}, keys("Ctrl+H"), [](ReviewTab& tab) { tab.findBar().open(true); });
}

void ReviewActions::addRunActions()
{
    add("run", tr("&Run"), {}, keys("Ctrl+Return; Ctrl+Enter"), &ReviewTab::run)
        ->setIcon(iconOf("run", Tone::Accent));
    add("stop", tr("&Stop"), "stop", keys("Esc"), &ReviewTab::stop);
    add("runCases", tr("Run all &cases"), "run-all", keys("Ctrl+Shift+Return; Ctrl+Shift+Enter"),
        &ReviewTab::runCases);
    add("addCase", tr("A&dd case…"), "add", keys("Ctrl+Shift+N"), [](ReviewTab& tab) {
        tab.raiseInput(tab.cases());
        tab.cases().add(tab.cases().cases().isEmpty() ? tab.input().text() : QString());
    });
    add("accept", tr("&Accept"), "check", keys("Ctrl+Shift+A"),
        [this](ReviewTab& tab) { decide(tab, true); });
    add("reject", tr("Re&ject"), "cross", keys("Ctrl+Shift+R"),
        [this](ReviewTab& tab) { decide(tab, false); });
    add("copyFeedback", tr("Copy &feedback"), "copy", keys("Ctrl+Shift+C"), [](ReviewTab& tab) {
        if (const auto review = tab.review()) {
            const QString comment = tab.verdictBar().comment();
            const bool byCases =
                !review->cases.isEmpty() && (tab.shown()->tried || review->result.verdict == Verdict::Ok);
            QApplication::clipboard()->setText(byCases ? feedbackFor(review->cases, comment)
                                                       : feedbackFor(review->result, comment));
            tab.verdictBar().showNote(tr("Copied"), Tone::Accent);
        }
    });
    add("fit", tr("&Fit…"), {}, {}, [this](ReviewTab& tab) {
        if (const auto trials = tab.trials(); succeeded(&tab, trials))
            openFit(&tab, *trials, m_policy);
    })->setToolTip(tr("Find the tightest limits that the cases pass under"));
    add("replay", tr("Re&play…"), {}, {}, [this](ReviewTab& tab) {
        if (const auto trials = tab.trials(); succeeded(&tab, trials))
            openReplay(&tab, *trials, m_policy.policy());
    })->setToolTip(tr("Run the cases under this policy, and list each verdict that flips"));
}

void ReviewActions::addViewActions()
{
    add("zoomIn", tr("Zoom &in"), {}, keys("Ctrl++; Ctrl+="),
        [this](auto&) { m_desk.setZoom(m_desk.zoom() + 1); });
    add("zoomOut", tr("Zoom &out"), {}, keys("Ctrl+-"), [this](auto&) { m_desk.setZoom(m_desk.zoom() - 1); });
    add("zoomReset", tr("&Normal size"), {}, keys("Ctrl+0"), [this](auto&) { m_desk.setZoom(0); });
    const auto turn = [this](int step) {
        m_desk.setCurrentIndex((m_desk.currentIndex() + step + m_desk.count()) % m_desk.count());
    };
    add("nextTab", tr("Next tab"), {}, keys("Ctrl+PgDown"), [turn](auto&) { turn(1); });
    add("previousTab", tr("Previous tab"), {}, keys("Ctrl+PgUp"), [turn](auto&) { turn(-1); });

    const auto focusInput = [](ReviewTab& tab, QWidget& pane) {
        tab.raiseInput(pane);
        pane.setFocus();
    };
    add("goEditor", tr("Program"), {}, keys("Alt+1"), [](ReviewTab& tab) { tab.setFocus(); });
    add("goInput", tr("Input"), {}, keys("Alt+2"), [=](ReviewTab& tab) { focusInput(tab, tab.input()); });
    add("goCases", tr("Cases"), {}, keys("Alt+3"), [=](ReviewTab& tab) { focusInput(tab, tab.cases()); });
    add("goOutput", tr("Output"), {}, keys("Alt+4"),
        [](ReviewTab& tab) { tab.results().focusPane(ResultPanes::Output); });
    add("goFindings", tr("Findings"), {}, keys("Alt+5"),
        [](ReviewTab& tab) { tab.results().focusPane(ResultPanes::Findings); });
    add("goActivity", tr("Activity"), {}, keys("Alt+6"),
        [](ReviewTab& tab) { tab.results().focusPane(ResultPanes::ActivityPane); });
    add("goDiff", tr("Diff"), {}, keys("Alt+7"),
        [](ReviewTab& tab) { tab.results().focusPane(ResultPanes::Diff); });
    add("goComment", tr("Comment"), {}, keys("Alt+8"),
        [](ReviewTab& tab) { tab.verdictBar().focusComment(); });
}

void ReviewActions::decide(ReviewTab& tab, bool accepted)
{
    tab.noteDecision(accepted);
    emit decided(tab, accepted);
}

void ReviewActions::saveCases(ReviewTab& tab)
{
    const QString path = QFileDialog::getSaveFileName(&tab, tr("Save cases"), "cases.jsonl");
    if (!path.isEmpty())
        succeeded(&tab, writeFile(path, toBatchInput({decodeUtf8(tab.editor().code()),
                                                      &tab.editor().language(), tab.cases().cases()})));
}

void ReviewActions::refresh()
{
    if (m_desk.count() == 0)
        return;
    const ReviewTab& tab = m_desk.current();
    const bool canRun = !tab.isRunning() && !tab.hostProblem() && m_policy.problem().isEmpty();
    const bool hasCases = !tab.cases().cases().isEmpty();
    const auto enable = [this](const QStringList& names, bool enabled) {
        for (const QString& name : names)
            m_actions.value(name)->setEnabled(enabled);
    };
    enable({"run", "fit", "replay"}, canRun);
    enable({"runCases"}, canRun && hasCases);
    enable({"stop"}, tab.isRunning());
    enable({"addCase", "loadCases"}, !tab.isRunning());
    enable({"saveCases"}, hasCases);
    enable({"copyFeedback"}, tab.shown() && !tab.isRunning());
    // On another page, the same key exports that page's report.
    enable({"exportReview"}, tab.shown() && !tab.isRunning() && m_desk.isVisible());
    // A decision is about code that has been seen to run as it now stands.
    enable({"accept", "reject"}, tab.shown() && !tab.isRunning() && tab.staleness().isEmpty());
}

} // namespace arifos
