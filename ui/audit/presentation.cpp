#include "ui/audit/presentation.h"

#include "engine/base/text.h"
#include "ui/audit/probe_look.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/gauges/gauge_strip.h"

#include <QAction>
#include <QToolButton>

namespace arifos {
namespace {

void enlarge(QWidget& widget, double factor)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    widget.setFont(font);
}

} // namespace

/// Moves the gauges for as long as its probe is the one on the screen.
class Presentation::Relay : public RunObserver {
public:
    explicit Relay(Presentation& view) : m_view(view) {}

    void post(const std::function<void(Presentation&)>& act)
    {
        m_view.m_job.post([&view = m_view, act] {
            if (!view.m_pending)
                act(view);
        });
    }
    void onAdmitted(const Admission& admission) override
    {
        post([policy = admission.policy](Presentation& view) { view.m_gauges->begin(policy); });
    }
    void onSample(const Sample& sample) override
    {
        post([sample](Presentation& view) { view.m_gauges->addSample(sample); });
    }

private:
    Presentation& m_view;
};

Presentation::Presentation(JailPool& pool, const Policy& policy, qsizetype first, QWidget* parent)
    : QDialog(parent), m_pool(pool), m_audit(policy), m_floor(new PlainLabel({}, Tone::Accent)),
      m_claim(named(new PlainLabel, "presentedClaim", {})),
      m_code(named(new CodeEditor, "presentedCode", tr("The probe"))), m_gauges(new GaugeStrip),
      m_observed(new Banner("presentedResult")), m_control(new Banner("presentedControl")),
      m_place(new PlainLabel({}, Tone::Muted))
{
    setObjectName("presentation");
    setWindowTitle(tr("Audit"));
    setAttribute(Qt::WA_DeleteOnClose);
    enlarge(*this, 1.6);
    enlarge(*m_claim, 2.3);
    m_claim->setWordWrap(true);
    m_code->setReadOnly(true);
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->zoomTo(5);
    m_code->setWrapMode(CodeEditor::WrapWord);
    m_code->setWrapIndentMode(CodeEditor::WrapIndentIndented);

    const auto step = [this](const char* name, const QString& text, const char* keys, int by) {
        QToolButton* button = buttonFor(makeAction(this, name, text, {}, QKeySequence::listFromString(keys),
                                                   [this, by] { goTo(m_index + by); }));
        button->setFocusPolicy(Qt::NoFocus);
        button->setFont(font());
        return button;
    };
    fillWith(this,
             {inRow({inColumn({m_floor, m_claim})}, 18), m_code, inRow({m_gauges}, 6), m_observed, m_control,
              inRow({m_place, nullptr, step("previousProbe", tr("← Previous"), "Left; PgUp", -1),
                     step("repeatProbe", tr("Again"), "R", 0),
                     step("nextProbe", tr("Next →"), "Right; Space; PgDown", 1)},
                    10)});
    connect(&m_job, &BackgroundJob::busyChanged, this, &Presentation::perform);
    goTo(first);
}

void Presentation::goTo(qsizetype index)
{
    if (index < 0 || index >= m_audit.probes.size())
        return;
    m_index = index;
    const Probe& probe = m_audit.probes.at(index);
    for (const Floor& floor : floors()) {
        if (floor.id == probe.floor)
            m_floor->setText(floor.id + "  " + floor.claim);
    }
    m_claim->setText(titleOf(probe));
    m_place->setText(
        tr("Probe %1 of %2. Esc ends the presentation.").arg(index + 1).arg(m_audit.probes.size()));
    m_code->setReadOnly(false);
    m_code->setLanguage(probe.language != nullptr ? *probe.language : python());
    m_code->setCode(
        probe.code.isEmpty()
            ? (m_code->language().lineComment + ' ' + tr("No program is needed to see this.")).toUtf8()
            : probe.code.toUtf8());
    m_code->setReadOnly(true);
    m_gauges->begin(m_audit.policy);
    m_observed->announce("clock", Tone::Accent, tr("Running in the jail…"));
    m_control->announce("pending", Tone::Muted, tr("Then the control, which has to get through."));
    m_pending = true;
    m_job.stop();
    perform();
}

void Presentation::perform()
{
    if (m_job.isBusy() || !std::exchange(m_pending, false))
        return;
    m_job.start([this, probe = m_audit.probes.at(m_index), policy = m_audit.policy](const StopEvent& stop) {
        Relay relay(*this);
        const auto result = Canaries::plant().map([&](const auto& canaries) {
            return probe.perform({m_pool, policy, *canaries, stop, &relay});
        });
        relay.post([result](Presentation& view) {
            view.showResult(result ? *result : ProbeResult{{}, {}, result.error().message});
        });
    });
}

void Presentation::showResult(const ProbeResult& result)
{
    const VerdictLook look = lookOf(result);
    m_observed->announce(look.icon, look.tone, look.title + " — " + inertLine(result.observed.local()));
    m_control->announce(result.controlWorked ? "check" : "warning",
                        result.controlWorked ? Tone::Muted : Tone::Warning,
                        tr("Control — %1").arg(inertLine(result.control.local())));
    if (result.run)
        m_gauges->finish(*result.run);
}

} // namespace arifos
