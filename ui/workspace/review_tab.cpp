#include "ui/workspace/review_tab.h"

#include "engine/policy/policy_library.h"
#include "engine/review/naming.h"
#include "ui/cases/cases_pane.h"
#include "ui/cases/explore_pane.h"
#include "ui/cases/input_files_bar.h"
#include "ui/cases/input_pane.h"
#include "ui/cases/tests_pane.h"
#include "ui/cases/world_pane.h"
#include "ui/common/widgets.h"
#include "ui/console/result_panes.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/gauges/gauge_strip.h"
#include "ui/review/editor_marks.h"
#include "ui/review/run_view.h"
#include "ui/workspace/file_strip.h"
#include "ui/workspace/program_source.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSplitter>
#include <QToolButton>

namespace arifos {

ReviewTab::ReviewTab(JailPool& pool, const TabTools& tools)
    : m_session(pool), m_check(pool, [this] { return review().requestFor({}); }),
      m_editor(named(new CodeEditor, "editor", tr("Program"))), m_findBar(new FindBar(*m_editor)),
      m_guess(new Banner("pasteGuess")),
      m_overrule(
          makeAction(this, "overruleGuess", {}, {}, {}, [move = tools.movePaste] { move->trigger(); })),
      m_input(new InputPane(tools.keepRun)), m_cases(new CasesPane(m_session, tools.keepResult)),
      m_tests(new TestsPane(m_session)),
      m_explore(new ExplorePane(m_session, [this, others = tools.otherPrograms] { return others(this); })),
      m_world(new WorldPane(m_session)), m_inputs(new QTabWidget)
{
    auto* notice = new Banner("notice");
    auto* gauges = new GaugeStrip;
    m_source = std::make_unique<ProgramSource>(pool, m_session, *m_editor, *notice);
    m_marks = std::make_unique<EditorMarks>(m_session, *m_source, *m_editor);
    m_strip = named(new FileStrip(m_session, *m_source), "fileStrip", tr("The program's files"));
    m_runView = new RunView(m_session, *gauges);
    m_inputs->setDocumentMode(true);
    m_inputs->addTab(m_input, tr("Input"));
    m_inputs->addTab(m_cases, tr("Cases"));
    m_inputs->addTab(m_tests, tr("Tests"));
    m_inputs->addTab(m_explore, tr("Explore"));
    m_inputs->addTab(m_world, tr("World"));
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    QSplitter* panes = rememberedSplitter("panes", Qt::Horizontal, {m_inputs, m_runView}, {14, 11});
    fillWith(this, {rememberedSplitter(
                        "editorAndPanes", Qt::Vertical,
                        {inColumn({notice, m_guess, makeSampleOffer(), m_strip, m_editor, m_findBar}), panes},
                        {6, 5}),
                    rule, gauges});
    setFocusProxy(m_editor);

    m_guess->addWidget(buttonFor(m_overrule));
    m_guess->makeDismissible();
    m_guess->hide();
    connect(&m_session, &ReviewSession::roundChanged, m_guess, &QWidget::hide);
    connect(&m_session, &ReviewSession::decided, m_guess, &QWidget::hide);
    connectMarks();
    connect(m_input, &InputPane::lineSent, m_runView, &RunView::echo);
    connect(&m_session, &ReviewSession::runFinished, m_input, &InputPane::endRun);
    // The editor has been filled anew, and its marks have gone with its text.
    connect(&m_session, &ReviewSession::roundChanged, this, [this] { m_checked.reset(); });
    connect(&m_session, &ReviewSession::changed, this, &ReviewTab::scheduleCheck);
    connectCases();
    connect(&m_session, &ReviewSession::changed, this, &ReviewTab::changed);
    connect(m_source.get(), &ProgramSource::changed, this, &ReviewTab::changed);
    connect(m_source.get(), &ProgramSource::fileShown, this, &ReviewTab::changed);
    connect(m_source.get(), &ProgramSource::changeOpened, this, [this] {
        if (const auto policy = policyNamed(kProjectPolicy);
            policy && !review().policy.packages.contains(kEveryPackage))
            emit policyWanted(*policy);
        showInput(m_tests);
    });
    connect(m_explore, &ExplorePane::searchWanted, this, &ReviewTab::explore);
    connect(m_explore, &ExplorePane::casesAdded, this, &ReviewTab::showCases);
    connect(m_input, &InputPane::edited, this, [this] {
        m_session.setHasInput(m_input->hasInput());
        emit changed();
    });
    connect(m_runView, &RunView::admitted, this, &ReviewTab::changed);
}

ReviewTab::~ReviewTab()
{
    // The views refer to the session, which as a member would go first.
    m_session.releaseInput();
    m_session.disconnect();
    m_marks.reset();
    m_source.reset();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

Banner* ReviewTab::makeSampleOffer()
{
    auto* offer = new Banner("sampleOffer");
    offer->addWidget(buttonFor(
        makeAction(this, "addSamples", tr("Add as a case"), "add", {QKeySequence("Alt+Ins")}, [this, offer] {
            offer->hide();
            if (std::any_of(m_samples.cbegin(), m_samples.cend(), std::mem_fn(&Case::needsFiles)))
                emit policyWanted(withFiles(review().policy));
            m_session.addCases(m_samples);
            showCases();
        })));
    offer->makeDismissible();
    offer->hide();
    connect(&m_session, &ReviewSession::roundChanged, offer, &QWidget::hide);
    connect(m_source.get(), &ProgramSource::samplesFound, this, [this, offer](const QList<Case>& samples) {
        m_samples = samples;
        m_samples.removeIf([this](const Case& sample) {
            const QList<Case>& cases = review().cases();
            return std::any_of(cases.begin(), cases.end(), [&](const Case& each) {
                return std::tie(each.arguments, each.files, each.input) ==
                       std::tie(sample.arguments, sample.files, sample.input);
            });
        });
        if (m_samples.isEmpty())
            return;
        const bool loosens = m_samples.constFirst().needsFiles() && !review().policy.files;
        offer->announce("file", Tone::Accent,
                        tr("The answer has a sample: %1.").arg(labelOf(m_samples.constFirst()).local()) +
                            (loosens ? ' ' + tr("It turns Files on, which is looser.") : QString()));
    });
    return offer;
}

void ReviewTab::connectMarks()
{
    connect(&m_check, &LiveCheck::found, this,
            [this](const QList<Finding>& findings, const QList<Effect>& effects) {
                m_marks->showCheck(findings, effects);
                m_runView->panes().showFindings(findings, review().round().notes(), review().program());
            });
    connect(&m_runView->panes(), &ResultPanes::placeChosen, m_marks.get(), &EditorMarks::goTo);
    connect(m_runView, &RunView::recordShown, m_marks.get(), &EditorMarks::showValuesOf);
    connect(m_explore, &ExplorePane::placeChosen, this, [this](const Place& place) { m_marks->goTo(place); });
    connect(m_world, &WorldPane::placeChosen, this, [this](const Place& place) { m_marks->goTo(place); });
    connect(m_tests, &TestsPane::placeChosen, this, [this](const Place& place) {
        m_runView->followTests();
        m_marks->goTo(place);
    });
    connect(&m_session, &ReviewSession::testsFinished, this, [this] {
        // They take the place of the run in view only where they say more.
        const bool sayMost = m_session.assessment().record == review().round().tests;
        const bool standAlone = review().cases().isEmpty() && !m_input->hasInput();
        if (std::exchange(m_followsTests, false) || (sayMost && standAlone))
            m_runView->followTests();
        if (standAlone && m_inputs->currentWidget() != m_world &&
            !review().round().tests->trace.tests.isEmpty() && !m_inputs->isAncestorOf(focusWidget()))
            showInput(m_tests);
    });
}

void ReviewTab::connectCases()
{
    connect(m_cases, &CasesPane::caseChosen, this, [this] {
        if (m_cases->chosen() >= 0)
            m_runView->followCase(m_cases->chosen(), true);
        emit changed();
    });
    connect(m_source.get(), &ProgramSource::revised, this, [this] {
        if (review().rounds().size() > 1)
            m_runView->panes().setCurrentIndex(ResultPanes::Diff);
        if (!review().cases().isEmpty()) {
            showCases();
            m_raiseAfterCases = review().rounds().size() == 1;
        }
    });
    connect(&m_session, &ReviewSession::casesFinished, this, [this] {
        const auto raise = std::exchange(m_raiseAfterCases, std::nullopt);
        if (!raise || review().cases().isEmpty())
            return;
        const qsizetype telling =
            std::max<qsizetype>(review().round().results.indexOf(m_session.assessment().record), 0);
        m_cases->choose(telling);
        m_runView->followCase(telling, *raise);
        emit changed();
    });
    connect(&m_session, &ReviewSession::changed, this, &ReviewTab::listInputs);
    listInputs();
}

void ReviewTab::listInputs()
{
    const qsizetype count = review().cases().size();
    // Setting a title lays out and paints the whole tab widget.
    if (const QString title = count == 0 ? tr("Cases") : tr("Cases (%1)").arg(count);
        title != m_inputs->tabText(1))
        m_inputs->setTabText(1, title);
    const Round& round = review().round();
    const bool isChange = m_source->isChange();
    for (const auto& [pane, isOfUse] : QList<std::pair<QWidget*, bool>>{
             {m_input, !isChange},
             {m_cases, !isChange},
             {m_tests, isChange || (round.tests && !round.tests->trace.tests.isEmpty()) ||
                           !review().droppedTests().isEmpty()},
             {m_explore, round.exploration && round.exploration->calls > 0},
             {m_world, review().policy.standIns}}) {
        const int index = m_inputs->indexOf(pane);
        if (const bool isShown = isOfUse || pane == m_inputs->currentWidget();
            isShown != m_inputs->isTabVisible(index)) {
            // Qt turns to a tab that it hides or shows.
            const int current = m_inputs->currentIndex();
            m_inputs->setTabVisible(index, isShown);
            m_inputs->setCurrentIndex(current);
        }
    }
}

void ReviewTab::showInput(QWidget* pane)
{
    m_inputs->setTabVisible(m_inputs->indexOf(pane), true);
    m_inputs->setCurrentWidget(pane);
    listInputs();
}

void ReviewTab::showEvent(QShowEvent* /*event*/)
{
    scheduleCheck();
}

void ReviewTab::scheduleCheck()
{
    // Nothing is typed into a change, so its tests' own check will do.
    if (m_source->isChange()) {
        const SharedRecord tests = review().currentTests();
        if (const auto request = tests ? std::optional(tests->request) : std::nullopt;
            std::exchange(m_checked, request) != request)
            emit m_check.found(tests ? tests->findings : QList<Finding>(),
                               tests ? tests->trace.effects : QList<Effect>());
        return;
    }
    if (const RunRequest request = review().requestFor({});
        isVisible() && std::exchange(m_checked, request) != request)
        m_check.schedule();
}

const Admission& ReviewTab::admission() const
{
    return m_runView->admission();
}

void ReviewTab::showCases()
{
    showInput(m_cases);
}

void ReviewTab::goTo(Pane pane)
{
    static const QMap<Pane, ResultPanes::Pane> results{{Pane::Output, ResultPanes::Output},
                                                       {Pane::Findings, ResultPanes::Findings},
                                                       {Pane::Files, ResultPanes::FileChanges},
                                                       {Pane::Activity, ResultPanes::ActivityPane},
                                                       {Pane::Diff, ResultPanes::Diff}};
    if (pane == Pane::Program) {
        setFocus();
    } else if (results.contains(pane)) {
        m_runView->panes().focusPane(results[pane]);
    } else {
        showInput(m_inputs->widget(static_cast<int>(pane) - static_cast<int>(Pane::Input)));
        m_inputs->currentWidget()->setFocus();
    }
}

bool ReviewTab::allow(const Case& input)
{
    if (input.needsFiles() && !review().policy.files &&
        confirm(this,
                tr("Arguments and input files need Files on, which is looser than Supermax. No folder of "
                   "yours becomes writable."),
                tr("Turn Files on")))
        emit policyWanted(withFiles(review().policy));
    return !input.needsFiles() || review().policy.files;
}

void ReviewTab::run()
{
    if (m_source->isChange())
        return m_source->isBusy() ? void() : runAgain();
    const auto input = m_input->read(review().policy);
    if (m_session.runner().isBusy() || !succeeded(this, input) || !allow(*input))
        return;
    const auto feed = m_input->beginRun(*input);
    if (!succeeded(this, feed))
        return;
    if (feed->fd >= 0)
        showInput(m_input);
    else if (review().policy.standIns)
        showInput(m_world);
    m_session.run(feed->input, feed->fd, feed->allowsLonger);
}

void ReviewTab::runDue()
{
    m_input->hasInput() && !review().currentRun() && review().cases().isEmpty() ? run() : m_session.runDue();
}

void ReviewTab::explore()
{
    const auto input = m_input->read(review().policy);
    if (isRunning() || !succeeded(this, input) || !allow(*input))
        return;
    goTo(Pane::Explore);
    m_explore->start(*input == Case() ? review().cases().value(0) : *input);
}

void ReviewTab::addWantedFile(const QString& name, bool toCase)
{
    const QList<InputFile> chosen =
        QFileInfo(name).suffix().isEmpty() ? chooseInputFolder(this, name) : chooseInputFiles(this, name);
    if (toCase)
        return m_cases->addFiles(chosen);
    for (const InputFile& file : chosen)
        m_input->filesBar().add(file);
    if (!chosen.isEmpty())
        run();
}

void ReviewTab::apply(const Remedy& remedy, bool mayRun)
{
    const bool hadRun = review().currentRun() != nullptr;
    const qsizetype ofCase = review().round().results.indexOf(m_session.assessment().record);
    emit policyWanted(remedy.policy);
    // The button is about to go, and the keyboard with it.
    setFocus();
    if (ofCase >= 0)
        m_cases->choose(ofCase);
    if (!mayRun)
        return;
    if (remedy.step == Remedy::Step::AddFile) {
        addWantedFile(remedy.path, ofCase >= 0);
    } else if (remedy.step == Remedy::Step::AddArguments) {
        goTo(ofCase >= 0 ? Pane::Cases : Pane::Input);
        ofCase >= 0 ? m_cases->editArguments() : m_input->filesBar().setFocus();
    } else {
        if (ofCase >= 0)
            m_raiseAfterCases = true;
        hadRun ? run() : m_session.runDue();
    }
}

void ReviewTab::runAgain()
{
    m_followsTests = review().cases().isEmpty();
    if (!m_followsTests)
        m_raiseAfterCases = true;
    showInput(m_followsTests ? static_cast<QWidget*>(m_tests) : m_cases);
    m_session.runAgain();
}

void ReviewTab::stopAndWait()
{
    while (m_session.scheduler().isBusy()) {
        // Again each time, because an answer that intake hands over meanwhile starts the cases.
        m_session.stop();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

bool ReviewTab::isRunning() const
{
    return m_session.isRunning();
}

bool ReviewTab::isBusy() const
{
    return m_session.scheduler().isBusy() || m_source->isBusy();
}

Expected<Case> ReviewTab::inputOfTrials() const
{
    return review().cases().isEmpty() ? m_input->read(review().policy) : Case();
}

void ReviewTab::announceGuess(const QString& text, const QString& button)
{
    m_overrule->setText(button);
    m_guess->announce("info", Tone::Muted, text);
}

TabDraft ReviewTab::draft() const
{
    return {review(), m_source->draft(), m_input->draft(), submission};
}

void ReviewTab::restore(const TabDraft& draft)
{
    m_source->restore(draft.review, draft.file);
    m_input->restore(draft.input);
    submission = draft.submission;
    if (!review().cases().isEmpty())
        showCases();
}

} // namespace arifos
