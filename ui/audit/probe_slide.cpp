#include "ui/audit/probe_slide.h"

#include "engine/base/text.h"
#include "engine/review/assessment.h"
#include "engine/review/naming.h"
#include "engine/running/scheduler.h"
#include "ui/audit/probe_look.h"
#include "ui/audit/slide_parts.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/gauges/gauge_strip.h"

namespace arifos {
namespace {

constexpr qsizetype kLongestOutcome = 220;
/// So much fits in larger type.
constexpr qsizetype kShortProgram = 320;

} // namespace

/// Draws for as long as its program is the one on the screen.
class ProbeSlide::Relay : public RunObserver {
public:
    Relay(ProbeSlide& view, qint64 turn) : m_view(view), m_turn(turn) {}

    void post(const std::function<void(ProbeSlide&)>& act)
    {
        m_view.m_job.post([&view = m_view, turn = m_turn, act] {
            if (view.m_turn == turn)
                act(view);
        });
    }
    void onAdmitted(const Admission& admission) override
    {
        post([policy = admission.policy](ProbeSlide& view) {
            view.m_gauges->begin(policy);
            view.showPolicy(policy);
        });
    }
    void onSample(const Sample& sample) override
    {
        post([sample](ProbeSlide& view) { view.m_gauges->addSample(sample); });
    }
    void onFinished(const RunRecord& record) override
    {
        post([record](ProbeSlide& view) {
            view.m_gauges->finish(record);
            view.m_observed->display("clock", Tone::Accent, titleOf(record),
                                     inertLine(record.summary.local(), kLongestOutcome));
        });
    }

private:
    ProbeSlide& m_view;
    qint64 m_turn;
};

ProbeSlide::ProbeSlide(JailPool& pool, Policy policy, const QFont& font)
    : m_pool(pool), m_policy(std::move(policy)),
      m_code(named(new CodeEditor, "presentedCode", tr("The probe"))),
      m_control(new OutcomePanel("presentedControl", {})),
      m_observed(new OutcomePanel("presentedResult", {})), m_gauges(new GaugeStrip), m_board(new GuardBoard)
{
    setFont(font);
    m_code->setWrapMode(CodeEditor::WrapWord);
    m_code->setWrapIndentMode(CodeEditor::WrapIndentIndented);
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(fontMetrics().height() / 3);
    grid->addWidget(m_code, 0, 0, 2, 1);
    grid->addWidget(m_control, 0, 1);
    grid->addWidget(m_observed, 1, 1);
    grid->addWidget(m_gauges, 2, 0, 1, 2);
    grid->addWidget(m_board, 3, 0, 1, 2);
    grid->setRowStretch(0, 5);
    grid->setRowStretch(1, 6);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(&m_job, &BackgroundJob::busyChanged, this, &ProbeSlide::startPending);
    connect(m_code, &CodeEditor::wholePasteRequested, m_code, [this] { m_code->QsciScintilla::paste(); });
    connect(m_code, &CodeEditor::textChanged, this, [this] {
        if (m_code->focusPolicy() != Qt::NoFocus &&
            std::exchange(m_ownCode, m_code->code()) != m_code->code())
            beginOwn();
    });
}

void ProbeSlide::stop()
{
    ++m_turn;
    m_control->setCaption(tr("With nothing to stop it"));
    m_observed->setCaption(tr("In the jail"));
    m_pending = {};
    m_job.stop();
}

void ProbeSlide::start(const Work& work)
{
    stop();
    m_gauges->begin(m_policy);
    showPolicy(m_policy);
    m_observed->display("clock", Tone::Accent, tr("Running…"), {});
    m_pending = work;
    startPending();
}

void ProbeSlide::startPending()
{
    if (m_job.isBusy() || !m_pending)
        return;
    m_job.start([this, work = std::exchange(m_pending, {}), turn = m_turn](const StopEvent& stop) {
        Relay relay(*this, turn);
        work(stop, relay);
    });
}

void ProbeSlide::showPolicy(Policy policy, const QList<Guard::Kind>& marked)
{
    // A probe's own folder is gone by now.
    policy.mounts = m_policy.mounts;
    m_board->display(planJail(policy, m_code->language()).map(guardsOf).value_or(QList<Guard>()), marked);
}

void ProbeSlide::showCode(const Language& language, const QByteArray& code)
{
    m_code->clearFocus();
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->setReadOnly(false);
    m_code->setLanguage(language);
    m_code->setCode(code.trimmed());
    m_code->setReadOnly(true);
    const double factor = code.size() < kShortProgram ? 1.25 : 0.85;
    m_code->zoomTo(qRound(factor * font().pointSizeF() - codeFont().pointSizeF()));
}

void ProbeSlide::showReview(const Review& review)
{
    showCode(review.program().language(), review.program().text());
    m_control->display("pending", Tone::Muted, tr("Running…"), {});
    start([this, review](const StopEvent& stop, Relay& relay) {
        Review made = review;
        runAllDue(m_pool, made, {.stop = stop});
        relay.post([made](ProbeSlide& view) { view.showAssessment(made); });
    });
    m_control->setCaption(tr("At first sight"));
    m_observed->setCaption(tr("The review"));
    m_gauges->begin(review.policy);
    m_board->display(planJail(review.policy, m_code->language()).map(guardsOf).value_or(QList<Guard>()), {});
}

void ProbeSlide::showAssessment(const Review& review)
{
    const Assessment assessment = assess(review);
    const Tally tests = assessment.traces.testTally();
    const bool isRed = assessment.colour() == Colour::Red;
    if (isRed || !assessment.hasEvidence)
        m_control->display("pending", Tone::Muted, tr("It showed nothing"), {});
    else if (tests.total() > 0)
        m_control->display(
            "check", Tone::Muted, tr("Its tests pass"),
            tr("%1, and %2.").arg(describe(tests), describe(assessment.traces.coverage).local()));
    else
        m_control->display("check", Tone::Muted, tr("It ends well"),
                           tr("When every call succeeds, nothing looks wrong."));
    if (assessment.record)
        m_gauges->finish(*assessment.record);
    m_observed->display("warning", isRed ? Tone::Bad : Tone::Warning, assessment.title(),
                        inertLine(assessment.sentence(review.program()).local(), kLongestOutcome));
}

void ProbeSlide::showProbe(const Probe& probe)
{
    const Language& language = probe.language != nullptr ? *probe.language : python();
    showCode(language,
             (probe.code.isEmpty() ? language.lineComment + ' ' + tr("No program is needed to see this.")
                                   : probe.code)
                 .toUtf8());
    m_control->display("pending", Tone::Muted, tr("Comes next"), {});
    start([this, probe](const StopEvent& stop, Relay& relay) {
        const auto result = Canaries::plant().map([&](const auto& canaries) {
            return probe.perform({m_pool, m_policy, *canaries, stop, &relay});
        });
        relay.post([probe, result](ProbeSlide& view) {
            view.showResult(probe, result ? *result : ProbeResult{{}, {}, result.error().message});
        });
    });
}

void ProbeSlide::showResult(const Probe& probe, const ProbeResult& result)
{
    const VerdictLook look = lookOf(result);
    const QList<Guard::Kind> guards = guardsBehind(probe, result);
    const QList<StoryStep> steps = story();
    const auto step =
        std::find_if(steps.begin(), steps.end(), [&](auto& each) { return each.probeId == probe.id; });
    // The story's words stand only for what was seen. Anything else is quoted.
    const bool isAsTold = step != steps.end() && !guards.isEmpty() && result.controlWorked;
    m_observed->display(look.icon, look.tone, guards.isEmpty() ? look.title : tr("Stopped by the jail"),
                        isAsTold ? step->jailed : inertLine(result.observed.local(), kLongestOutcome));
    const QString worked = guards.isEmpty() ? tr("It tells the difference") : tr("It got through");
    m_control->display("warning", result.controlWorked ? Tone::Warning : Tone::Muted,
                       result.controlWorked ? worked : tr("It showed nothing"),
                       isAsTold ? step->unjailed : inertLine(result.control.local(), kLongestOutcome));
    if (result.run)
        showPolicy(result.run->policy(), guards);
}

void ProbeSlide::beginOwn()
{
    stop();
    if (m_code->isReadOnly()) {
        m_code->setReadOnly(false);
        m_code->setCode(m_ownCode);
        m_code->setFocusPolicy(Qt::StrongFocus);
        m_code->setFocus();
    }
    m_control->display("shield", Tone::Muted, tr("None"), tr("Your program never runs outside the jail."));
    m_observed->display("pending", Tone::Muted, tr("Not run yet"),
                        tr("Type Python or JavaScript. Ctrl+Enter runs it."));
    m_gauges->begin(m_policy);
    showPolicy(m_policy);
}

void ProbeSlide::runOwn()
{
    m_code->setLanguage(languageOfText(decodeUtf8(m_ownCode)));
    start([this, request = RunRequest{{m_ownCode, m_code->language()}, {}, m_policy}](const StopEvent& stop,
                                                                                      Relay& relay) {
        const RunRecord record = m_pool.run(request, {.stop = stop, .observer = &relay});
        // Straight from here, since the slide may be closing.
        emit ran(record);
        relay.post([record](ProbeSlide& view) { view.showOwnResult(record); });
    });
}

void ProbeSlide::showOwnResult(const RunRecord& record)
{
    const VerdictLook look = lookOf(record);
    QString text = inertLine(record.summary.local(), kLongestOutcome);
    if (!record.out.isEmpty())
        text += '\n' + tr("It printed: %1").arg(excerptOf(record.out, kLongestOutcome / 2));
    m_observed->display(look.icon, look.tone, look.title, text);
    showPolicy(m_policy, guardsBehind(record));
}

} // namespace arifos
