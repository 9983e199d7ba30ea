#include "ui/review/run_view.h"

#include "engine/review/naming.h"
#include "ui/common/widgets.h"
#include "ui/console/result_panes.h"
#include "ui/gauges/gauge_strip.h"
#include "ui/review/diff_pane.h"

namespace arifos {

namespace {

constexpr qsizetype kTests = -2;

} // namespace

RunView::RunView(const ReviewSession& session, GaugeStrip& gauges)
    : m_session(session), m_gauges(gauges), m_panes(new ResultPanes(new DiffPane(session))),
      m_caption(named(new PlainLabel, "resultCaption", {}))
{
    m_caption->setContentsMargins(6, 7, 6, 7);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fillWith(this, {m_panes, m_caption});

    const Runner* runner = &session.runner();
    connect(runner, &Runner::output, this, m_hold.passing(m_panes, &ResultPanes::addOutput));
    connect(runner, &Runner::activityChanged, this, m_hold.passing(m_panes, &ResultPanes::showActivity));
    connect(runner, &Runner::sampled, this, m_hold.passing(&m_gauges, &GaugeStrip::addSample));
    connect(runner, &Runner::admitted, this, [this](const Admission& admission) {
        m_hold.pass([this, admission] {
            m_admission = admission;
            if (m_session.runner().isBusy())
                emit admitted();
        });
    });
    connect(&session, &ReviewSession::runStarted, this, &RunView::beginRun);
    connect(&session, &ReviewSession::runFinished, this, &RunView::finishRun);
    connect(&session, &ReviewSession::changed, this, &RunView::refresh);
    connect(m_panes, &QTabWidget::currentChanged, this, &RunView::showCaption);
    connect(&session, &ReviewSession::aboutToRemoveCase, this, [this] { m_case = -1; });
    connect(&session, &ReviewSession::roundChanged, this, [this] {
        const Round& round = m_session.review().round();
        const SharedRecord& telling = m_session.assessment().record;
        m_case = telling && telling != round.run ? round.results.indexOf(telling) : -1;
        if (telling && telling == round.tests)
            m_case = kTests;
        m_raise = false;
    });
    refresh();
}

void RunView::followCase(qsizetype index, bool raise)
{
    m_case = index;
    m_raise = raise;
    refresh();
}

void RunView::followTests()
{
    const SharedRecord& tests = m_session.review().round().tests;
    if (tests && (!tests->passed() || !tests->trace.tests.isEmpty()))
        followCase(kTests, tests->verdict != Verdict::Ok);
}

void RunView::echo(const QString& line)
{
    m_hold.pass([this, line] { m_panes->echo(line); });
}

void RunView::beginRun()
{
    m_case = -1;
    m_hold.begin();
    m_hold.pass([this, request = m_session.review().requestFor({}),
                 policy = m_session.longerPolicy().value_or(m_session.review().policy)] {
        m_shown.reset();
        m_admission = {};
        m_panes->beginRun(request);
        m_panes->setCurrentIndex(ResultPanes::Output);
        m_gauges.begin(policy);
        showCaption();
    });
}

void RunView::finishRun(const SharedRecord& record)
{
    m_hold.release();
    m_shown = record;
    m_admission = {record->command, record->checks};
    m_panes->finishRun(*record);
    m_gauges.finish(*record);
    if (record == m_session.review().round().run) {
        m_case = -1;
        m_panes->raiseFor(*record);
    }
}

void RunView::refresh()
{
    if (m_session.runner().isBusy())
        return;
    const Review& review = m_session.review();
    const Round& round = review.round();
    const SharedRecord ofNoCase = m_case == kTests ? round.tests : round.run;
    const SharedRecord record = m_case < 0 ? ofNoCase : round.results.value(m_case);
    if (!record) {
        if (m_shown)
            m_panes->showNoResult();
        m_admission = {};
        m_gauges.begin(review.policy);
    } else if (record != m_shown) {
        m_panes->showResult(*record);
        m_admission = {record->command, record->checks};
        m_gauges.begin(record->policy());
        m_gauges.finish(*record);
    }
    m_shown = record;
    if (record && (m_case < 0 || !m_session.isCasePending(m_case)) && std::exchange(m_raise, false))
        m_panes->raiseFor(*record);
    showCaption();
    showTrace();
}

void RunView::showTrace()
{
    const std::pair now(m_shown, m_session.review().traceOf(m_shown));
    const auto before = std::exchange(m_traced, now);
    if (before != now && now.second)
        m_panes->showTracedActivity(m_shown->activity, now.second->trace);
    if (before.first != m_shown)
        emit recordShown(m_shown);
}

void RunView::showCaption()
{
    const Review& review = m_session.review();
    const qsizetype index = m_shown ? review.round().results.indexOf(m_shown) : -1;
    QString staleness;
    if (index >= 0)
        staleness = describe(review.stalenessOfCase(index)).local();
    else if (m_shown && m_shown == review.round().run)
        staleness = describe(review.stalenessOfRun()).local();
    const bool isOfTests = m_shown && m_shown == review.round().tests;
    if (isOfTests && !review.currentTests())
        staleness = tr("Stale: the code or the policy has changed");
    m_panes->setStale(!staleness.isEmpty());
    m_gauges.setEnabled(staleness.isEmpty());
    if (!staleness.isEmpty())
        m_caption->display(staleness, Tone::Warning);
    else if (m_shown && m_shown == review.round().run && !m_shown->passed() && !review.runCounts())
        m_caption->display(tr("Not counted: the tests and cases say more"), Tone::Muted);
    else if (isOfTests)
        m_caption->display(tr("The run of the tests"), Tone::Muted);
    else
        m_caption->display(
            index < 0 ? QString() : tr("Case: %1").arg(labelOf(m_shown->request.trial).local()), Tone::Muted);
    const bool isOfTheRun =
        m_panes->currentIndex() != ResultPanes::Findings && m_panes->currentIndex() != ResultPanes::Diff;
    m_caption->setVisible(isOfTheRun && !m_caption->text().isEmpty());
}

} // namespace arifos
