#include "ui/workspace/review_actions.h"

#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "engine/model/case_file.h"
#include "engine/report/feedback.h"
#include "engine/report/report.h"
#include "ui/audit/report_export.h"
#include "ui/cases/cases_pane.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/policy/policy_state.h"
#include "ui/policy/tuning_dialogs.h"
#include "ui/review/editor_marks.h"
#include "ui/workspace/accepting.h"
#include "ui/workspace/file_strip.h"
#include "ui/workspace/program_source.h"
#include "ui/workspace/review_tabs.h"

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

void saveCases(ReviewTab& tab)
{
    const QString path = QFileDialog::getSaveFileName(&tab, ReviewActions::tr("Save cases"), "cases.jsonl");
    if (!path.isEmpty())
        succeeded(&tab, saveAs(path, CaseFile{tab.review().program(), tab.review().cases()}.toText()));
}

void letTestsGo(ReviewTab& tab)
{
    QStringList names;
    for (const DroppedTests& dropped : tab.review().droppedTests()) {
        for (const WrittenTest& test : dropped.tests)
            names += test.name;
    }
    if (confirm(&tab,
                ReviewActions::tr("Stop running these tests of earlier rounds? %1")
                    .arg(inertLine(names.join(", "), 600)),
                ReviewActions::tr("Let them go")))
        tab.session().letDroppedTestsGo();
}

} // namespace

ReviewActions::ReviewActions(JailPool& pool, ReviewTabs& tabs, PolicyState& policy)
    : QObject(&tabs), m_pool(pool), m_tabs(tabs), m_policy(policy)
{
    addFileActions();
    addEditActions();
    addRunActions();
    addDecisionActions();
    addViewActions();
    connect(&tabs, &ReviewTabs::stateChanged, this, &ReviewActions::refresh);
}

QAction* ReviewActions::add(const QString& name, const QString& text, const QString& icon,
                            const QList<QKeySequence>& keys, const std::function<void(ReviewTab&)>& act)
{
    return m_actions[name] = makeAction(this, name, text, icon, keys, [this, act] {
               emit used();
               act(m_tabs.current());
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
    add("new", tr("&New"), "file", keys("Ctrl+N"), [this](auto&) { m_tabs.openBlank(); });
    add("open", tr("&Open…"), "open", keys("Ctrl+O"), [this](auto&) {
        for (const QString& path : QFileDialog::getOpenFileNames(&m_tabs, tr("Open a program or an answer")))
            m_tabs.openFile(path);
    });
    add("openFolder", tr("Open &folder or repository…"), {}, keys("Ctrl+Shift+O"), [this](auto&) {
        if (const QString path = QFileDialog::getExistingDirectory(
                &m_tabs, tr("Open a repository, or a program of several files"));
            !path.isEmpty())
            m_tabs.openFile(path);
    });
    add("save", tr("&Save"), "save", keys("Ctrl+S"), [](ReviewTab& tab) { tab.source().save(false); });
    add("saveAs", tr("Save &as…"), {}, keys("Ctrl+Shift+S"), [](ReviewTab& tab) { tab.source().save(true); });
    add("loadCases", tr("&Load cases…"), "open", {}, [this](auto&) {
        const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Load cases"), {},
                                                          tr("Batch input (*.jsonl);;All files (*)"));
        if (!path.isEmpty())
            m_tabs.openCases(path);
    });
    add("saveCases", tr("Save &cases…"), "save", {}, saveCases);
    add("exportReview", tr("E&xport report…"), {}, keys("Ctrl+Shift+E"), [](ReviewTab& tab) {
        if (const auto report = reviewReport(tab.source().title(), tab.review()); succeeded(&tab, report))
            exportReport(&tab, "review", *report);
    });
    add("renameTab", tr("Rena&me tab…"), {}, {}, [this](auto&) { m_tabs.renameTab(m_tabs.currentIndex()); });
    add("closeTab", tr("Close &tab"), {}, keys("Ctrl+W"),
        [this](auto&) { m_tabs.closeTab(m_tabs.currentIndex()); });
}

void ReviewActions::addEditActions()
{
    add("undo", tr("&Undo"), "reset", keys("Ctrl+Z"), [](ReviewTab& tab) { tab.editor().undo(); });
    add("redo", tr("&Redo"), {}, keys("Ctrl+Shift+Z"), [](ReviewTab& tab) { tab.editor().redo(); });
    add("pasteAnswer", tr("&Paste answer"), "paste", keys("Ctrl+Shift+V"),
        [this](auto&) { m_tabs.pasteAnswer(QApplication::clipboard()->text()); });
    add("movePaste", tr("&Move this answer"), {}, keys("Ctrl+Shift+M"), [this](auto&) { m_tabs.movePaste(); })
        ->setToolTip(tr(
            "Make the last pasted answer a tab of its own, or a round of the tab that it was pasted into"));
    add("convertToUtf8", tr("Convert to UTF-8"), {}, {},
        [](ReviewTab& tab) { tab.session().edit(tab.review().program().inUtf8()); });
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
    add("stop", tr("&Stop"), "stop", keys("Esc"), [](ReviewTab& tab) { tab.session().stop(); });
    add("runAgain", tr("Run &cases and tests again"), "run-all", keys("Ctrl+Shift+Return; Ctrl+Shift+Enter"),
        &ReviewTab::runAgain);
    // The page hands these on to its card.
    add("takeOffer", tr("Do &what the card offers"), {}, keys("Alt+Return; Alt+Enter"), [](auto&) {});
    add("nextReason", tr("&Next reason"), {}, keys("F6"), [](auto&) {});
    add("previousReason", tr("&Previous reason"), {}, keys("Shift+F6"), [](auto&) {});
    add("goJail", tr("The jail"), {}, keys("Alt+J"), [](auto&) {});
    add("explore", tr("E&xplore further"), "explore", keys("Ctrl+Shift+X"), &ReviewTab::explore)
        ->setToolTip(tr("Look for calls that break the program"));
    add("startHere", tr("Start at t&his file"), {}, {},
        [](ReviewTab& tab) { tab.source().startAtShownFile(); });
    add("addCase", tr("A&dd case"), "add", keys("Ctrl+Shift+N"), [](ReviewTab& tab) {
        tab.showCases();
        tab.cases().beginNewCase();
    });
    add("keepResult", tr("&Keep as expected"), "check", keys("Ctrl+K"),
        [](ReviewTab& tab) { tab.session().keepResult(tab.cases().chosen()); });
    add("keepRun", tr("Keep r&un as case"), "add", keys("Ctrl+Shift+K"), [](ReviewTab& tab) {
        tab.session().keepRun();
        tab.showCases();
    });
    add("letTestsGo", tr("&Let the earlier tests go…"), {}, {}, letTestsGo);
    add("fit", tr("&Fit…"), {}, {}, [this](ReviewTab& tab) {
        if (const auto input = tab.inputOfTrials(); succeeded(&tab, input))
            openFit(&tab, m_pool, trialsOf(tab.review(), tab.source().title(), *input), m_policy);
    })->setToolTip(tr("Find the tightest limits that the cases pass under"));
    add("replay", tr("Re&play…"), {}, {}, [this](ReviewTab& tab) {
        if (const auto input = tab.inputOfTrials(); succeeded(&tab, input))
            openReplay(&tab, m_pool, trialsToReplay(tab.review(), tab.source().title(), *input),
                       m_policy.policy());
    })->setToolTip(tr("Run the cases under this policy, and list each verdict that flips"));
}

void ReviewActions::addDecisionActions()
{
    add("accept", tr("&Accept"), "check", keys("Ctrl+Shift+A"), acceptProgram);
    add("hold", tr("H&old"), "pending", keys("Ctrl+Shift+H"),
        [](ReviewTab& tab) { succeeded(&tab, tab.session().decide(Decision::Choice::Hold)); });
    add("reject", tr("Re&ject"), "cross", keys("Ctrl+Shift+R"),
        [](ReviewTab& tab) { succeeded(&tab, tab.session().decide(Decision::Choice::Reject)); });
    add("copyFeedback", tr("Copy &feedback"), "copy", keys("Ctrl+Shift+C"), [this](ReviewTab& tab) {
        QApplication::clipboard()->setText(feedbackFor(tab.review()));
        emit feedbackCopied();
    })->setIconText(tr("Feedback"));
}

void ReviewActions::addViewActions()
{
    add("zoomIn", tr("Zoom &in"), {}, keys("Ctrl++; Ctrl+="),
        [this](auto&) { m_tabs.setZoom(m_tabs.zoom() + 1); });
    add("zoomOut", tr("Zoom &out"), {}, keys("Ctrl+-"), [this](auto&) { m_tabs.setZoom(m_tabs.zoom() - 1); });
    add("zoomReset", tr("&Normal size"), {}, keys("Ctrl+0"), [this](auto&) { m_tabs.setZoom(0); });
    const auto turn = [this](int step) {
        m_tabs.setCurrentIndex((m_tabs.currentIndex() + step + m_tabs.count()) % m_tabs.count());
    };
    add("nextTab", tr("Next tab"), {}, keys("Ctrl+PgDown"), [turn](auto&) { turn(1); });
    add("previousTab", tr("Previous tab"), {}, keys("Ctrl+PgUp"), [turn](auto&) { turn(-1); });

    add("previousRound", tr("Previous round"), {}, keys("Alt+Left"),
        [](ReviewTab& tab) { tab.session().goToRound(tab.review().roundIndex() - 1); });
    add("nextRound", tr("Next round"), {}, keys("Alt+Right"),
        [](ReviewTab& tab) { tab.session().goToRound(tab.review().roundIndex() + 1); });

    add("nextFile", tr("Next file"), {}, keys("F4"), [](ReviewTab& tab) { tab.fileStrip().showNext(); });
    add("nextChange", tr("Next change"), {}, keys("F7"), [](ReviewTab& tab) { tab.marks().goToChange(1); });
    add("previousChange", tr("Previous change"), {}, keys("Shift+F7"),
        [](ReviewTab& tab) { tab.marks().goToChange(-1); });
    add("nextMissed", tr("Next code that never ran"), {}, keys("F8"),
        [](ReviewTab& tab) { tab.marks().goToNextMissed(); });
    add("nextEffect", tr("Next effect"), {}, keys("Shift+F8"),
        [](ReviewTab& tab) { tab.marks().goToNextEffect(); });
    add("nextPass", tr("This line's next values"), {}, keys("Alt+Down"),
        [](ReviewTab& tab) { tab.marks().step(1); });
    add("previousPass", tr("This line's previous values"), {}, keys("Alt+Up"),
        [](ReviewTab& tab) { tab.marks().step(-1); });

    using Pane = ReviewTab::Pane;
    const auto addPane = [this](const QString& name, const QString& title, const char* key, Pane pane) {
        add(name, title, {}, keys(key), [pane](ReviewTab& tab) { tab.goTo(pane); });
    };
    addPane("goEditor", tr("Program"), "Alt+1", Pane::Program);
    addPane("goInput", tr("Input"), "Alt+2", Pane::Input);
    addPane("goCases", tr("Cases"), "Alt+3", Pane::Cases);
    addPane("goTests", tr("Tests"), "Alt+T", Pane::Tests);
    addPane("goExplore", tr("Explore"), "Alt+X", Pane::Explore);
    addPane("goWorld", tr("World"), "Alt+W", Pane::World);
    addPane("goOutput", tr("Output"), "Alt+4", Pane::Output);
    addPane("goFindings", tr("Findings"), "Alt+5", Pane::Findings);
    addPane("goFiles", tr("Files"), "Alt+0", Pane::Files);
    addPane("goActivity", tr("Activity"), "Alt+6", Pane::Activity);
    addPane("goDiff", tr("Diff"), "Alt+7", Pane::Diff);
    add("goComment", tr("Comment"), {}, keys("Alt+8"), [this](auto&) { emit commentWanted(); });
}

void ReviewActions::refresh()
{
    if (m_tabs.count() == 0)
        return;
    ReviewTab& tab = m_tabs.current();
    const ReviewSession& session = tab.session();
    const Review& review = session.review();
    const Assessment& assessment = session.assessment();
    const bool canRun = !tab.isRunning() && m_tabs.mayRun();
    const bool hasCases = !review.cases().isEmpty();
    const bool hasEvidence = !tab.isRunning() && !tab.source().isBusy() && assessment.hasEvidence;
    const auto enable = [this](const QStringList& names, bool enabled) {
        for (const QString& name : names)
            m_actions.value(name)->setEnabled(enabled);
    };
    enable({"run"},
           !session.runner().isBusy() && m_tabs.mayRun() && !(tab.source().isChange() && tab.isRunning()));
    const bool isChange = tab.source().isChange();
    enable({"explore", "fit", "replay"}, canRun && !isChange);
    enable({"nextChange", "previousChange"}, isChange);
    enable({"nextFile"}, !review.program().modules().isEmpty() || isChange);
    enable({"startHere"}, !isChange && tab.source().shownFile() != review.program().entry());
    enable({"nextMissed"}, nextMissed(assessment.traces.coverage, {}).has_value());
    enable({"nextEffect"}, !assessment.traces.effects.isEmpty());
    enable({"nextPass", "previousPass"}, tab.marks().hasValues());
    enable({"runAgain"}, canRun && (hasCases || review.round().tests));
    enable({"stop"}, session.scheduler().isBusy());
    enable({"letTestsGo"}, !review.droppedTests().isEmpty());
    enable({"movePaste"}, m_tabs.mayMovePaste());
    enable({"saveCases"}, hasCases);
    enable({"keepResult"}, hasCases && session.mayKeepResult(tab.cases().chosen()));
    enable({"nextReason", "previousReason"}, !assessment.reasons.isEmpty());
    enable({"keepRun"}, session.mayKeepRun());
    enable({"previousRound"}, review.roundIndex() > 0);
    enable({"nextRound"}, review.roundIndex() + 1 < review.rounds().size());
    enable({"copyFeedback"}, hasEvidence || assessment.has(Reason::Kind::CallFails));
    // On another page, the same key exports that page's report.
    enable({"exportReview"}, hasEvidence && m_tabs.isVisible());
    const bool isSettled = !tab.isRunning() && !tab.source().isBusy();
    enable({"accept"}, isSettled && assessment.accepting() != Assessment::Accepting::Refused);
    enable({"hold"}, isSettled && mayDecide(review, assessment, Decision::Choice::Hold));
    enable({"reject"}, isSettled && mayDecide(review, assessment, Decision::Choice::Reject));
}

} // namespace arifos
