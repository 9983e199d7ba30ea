#include "ui/review/review_tab.h"

#include "ui/common/widgets.h"
#include "ui/console/result_panes.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/gauges/gauge_strip.h"
#include "ui/review/cases_pane.h"
#include "ui/review/input_pane.h"
#include "ui/review/program_source.h"
#include "ui/review/run_view.h"

#include <QCoreApplication>
#include <QSplitter>

namespace arifos {

ReviewTab::ReviewTab(JailPool& pool, const TabTools& tools)
    : m_session(pool), m_check(pool, [this] { return review().requestFor({}); }),
      m_editor(named(new CodeEditor, "editor", tr("Program"))), m_findBar(new FindBar(*m_editor)),
      m_input(new InputPane(tools.keepRun)),
      m_cases(new CasesPane(m_session, tools.keepResult, tools.moreForCases)), m_inputs(new QTabWidget)
{
    auto* notice = new Banner("notice");
    auto* gauges = new GaugeStrip;
    m_source = std::make_unique<ProgramSource>(pool, m_session, *m_editor, *notice);
    m_runView = new RunView(m_session, *gauges);
    m_inputs->setDocumentMode(true);
    m_inputs->addTab(m_input, tr("Input"));
    m_inputs->addTab(m_cases, tr("Cases"));
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    QSplitter* panes = rememberedSplitter("panes", Qt::Horizontal, {m_inputs, m_runView}, {1, 1});
    fillWith(this, {rememberedSplitter("editorAndPanes", Qt::Vertical,
                                       {inColumn({notice, m_editor, m_findBar}), panes}, {4, 3}),
                    rule, gauges});
    setFocusProxy(m_editor);

    connect(&m_check, &LiveCheck::found, this, [this](const QList<Finding>& findings) {
        m_editor->showFindings(findings);
        m_runView->panes().showFindings(findings, review().round().notes());
    });
    connect(&m_runView->panes(), &ResultPanes::placeChosen, m_editor, &CodeEditor::goTo);
    connect(m_input, &InputPane::lineSent, m_runView, &RunView::echo);
    connect(&m_session, &ReviewSession::runFinished, m_input, &InputPane::endRun);
    // The editor has been filled anew, and its marks have gone with its text.
    connect(&m_session, &ReviewSession::roundChanged, this, [this] { m_checked.reset(); });
    connect(&m_session, &ReviewSession::changed, this, &ReviewTab::scheduleCheck);
    connectCases();
    connect(&m_session, &ReviewSession::changed, this, &ReviewTab::changed);
    connect(m_source.get(), &ProgramSource::changed, this, &ReviewTab::changed);
    connect(m_input, &InputPane::edited, this, &ReviewTab::changed);
    connect(m_runView, &RunView::admitted, this, &ReviewTab::changed);
}

ReviewTab::~ReviewTab()
{
    // The views refer to the session, which as a member would go first.
    m_session.releaseInput();
    m_session.disconnect();
    m_source.reset();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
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
            std::max<qsizetype>(review().round().results.indexOf(m_session.standing().record), 0);
        m_cases->choose(telling);
        m_runView->followCase(telling, *raise);
        emit changed();
    });
    connect(&m_session, &ReviewSession::changed, this, [this] {
        const qsizetype count = review().cases().size();
        // Setting a title lays out and paints the whole tab widget.
        if (const QString title = count == 0 ? tr("Cases") : tr("Cases (%1)").arg(count);
            title != m_inputs->tabText(1))
            m_inputs->setTabText(1, title);
    });
}

void ReviewTab::showEvent(QShowEvent* /*event*/)
{
    scheduleCheck();
}

void ReviewTab::scheduleCheck()
{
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
    m_inputs->setCurrentWidget(m_cases);
}

void ReviewTab::goTo(Place place)
{
    static const QMap<Place, ResultPanes::Pane> panes{{Place::Output, ResultPanes::Output},
                                                      {Place::Findings, ResultPanes::Findings},
                                                      {Place::Activity, ResultPanes::ActivityPane},
                                                      {Place::Diff, ResultPanes::Diff}};
    if (place == Place::Program) {
        setFocus();
    } else if (panes.contains(place)) {
        m_runView->panes().focusPane(panes[place]);
    } else {
        m_inputs->setCurrentIndex(place == Place::Input ? 0 : 1);
        m_inputs->currentWidget()->setFocus();
    }
}

void ReviewTab::run()
{
    if (isRunning())
        return;
    const auto feed = m_input->beginRun();
    if (!succeeded(this, feed))
        return;
    if (feed->fd >= 0)
        m_inputs->setCurrentWidget(m_input);
    m_session.run(feed->bytes, feed->fd, feed->allowsLonger);
}

void ReviewTab::runCases()
{
    showCases();
    m_raiseAfterCases = true;
    m_session.runCases();
}

void ReviewTab::stopAndWait()
{
    while (isRunning()) {
        // Again each time, because an answer that intake hands over meanwhile starts the cases.
        m_session.stop();
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    }
}

bool ReviewTab::isBusy() const
{
    return isRunning() || m_source->isBusy();
}

Expected<QList<Trial>> ReviewTab::trials() const
{
    const auto input = review().cases().isEmpty() ? m_input->bytes() : QByteArray();
    return input.map(
        [this](const QByteArray& bytes) { return trialsOf(review(), m_source->title(), bytes); });
}

TabDraft ReviewTab::draft() const
{
    return {review(), m_source->draft(), m_input->draft()};
}

void ReviewTab::restore(const TabDraft& draft)
{
    m_source->restore(draft.review, draft.file);
    m_input->restore(draft.input);
    if (!review().cases().isEmpty())
        showCases();
}

} // namespace arifos
