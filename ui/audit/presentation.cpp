#include "ui/audit/presentation.h"

#include "engine/base/text.h"
#include "ui/audit/probe_look.h"
#include "ui/audit/probe_slide.h"
#include "ui/audit/receipt_slide.h"
#include "ui/audit/slide_parts.h"
#include "ui/common/tour.h"
#include "ui/common/widgets.h"

#include <QAction>
#include <QMenu>
#include <QScreen>
#include <QStackedWidget>
#include <QToolButton>

namespace arifos {
namespace {

/// They follow the probes.
constexpr qsizetype kReviewsShown = 2;

} // namespace

Presentation::Presentation(JailPool& pool, const Policy& policy, QWidget* parent)
    : QDialog(parent), m_catalogue(policy), m_place(new PlainLabel({}, Tone::Accent)),
      m_title(named(new PlainLabel, "presentedTitle", {})),
      m_claim(named(new PlainLabel, "presentedClaim", {})), m_slides(new QStackedWidget),
      m_receiptSlide(new ReceiptSlide)
{
    setObjectName("presentation");
    setWindowTitle(tr("Audit"));
    setAttribute(Qt::WA_DeleteOnClose);
    // Every screen holds as much as one of 1280 by 720 does.
    const QSizeF room = parent->screen()->size();
    const double scale = std::min(room.width() / 1280, room.height() / 720);
    QFont type = font();
    type.setPointSizeF(14 * scale * 96 / logicalDpiY());
    setFont(type);
    m_title->setFont(type);
    enlarge(*m_title, 2);
    for (PlainLabel* label : {m_place, m_title, m_claim})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_claim->setWordWrap(true);

    m_probeSlide = new ProbeSlide(pool, policy, type);
    m_slides->addWidget(m_probeSlide);
    m_slides->addWidget(m_receiptSlide);
    const int line = fontMetrics().height();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(line, line / 2, line, line / 3);
    column->setSpacing(line / 2);
    column->addWidget(inColumn({m_place, m_title, m_claim}));
    column->addWidget(m_slides, 1);
    column->addWidget(makeButtons());
    connect(m_probeSlide, &ProbeSlide::ran, this, &Presentation::ran, Qt::DirectConnection);
    goTo(0);
}

QWidget* Presentation::makeButtons()
{
    const auto button = [this](const char* name, const QString& text, const char* keys,
                               const std::function<void()>& act) {
        QToolButton* made =
            buttonFor(makeAction(this, name, text, {}, QKeySequence::listFromString(keys), act));
        made->setFocusPolicy(Qt::NoFocus);
        made->setFont(font());
        enlarge(*made, 0.85);
        return made;
    };
    auto* all = new QMenu(this);
    for (const Floor& floor : floors()) {
        QMenu* menu = all->addMenu(floor.id + "  " + floor.claim);
        menu->setStyleSheet("menu-scrollable: 1");
        for (const Probe& probe : std::as_const(m_catalogue.probes)) {
            if (probe.floor != floor.id)
                continue;
            menu->addAction(withoutMnemonic(inertLine(titleOf(probe), 90)), this,
                            [this, &probe] {
                                m_isAside = true;
                                showProbe(probe, tr("Esc goes back"), probe.id);
                            })
                ->setObjectName("probe " + probe.id);
        }
    }
    return inRow(
        {button("endPresentation", tr("End"), "", [this] { accept(); }),
         button("allProbes", tr("All probes (P)"), "P",
                [this, all] { all->popup(mapToGlobal(m_slides->pos())); }),
         button("ownProgram", tr("Type your own (T)"), "T", [this] { beginOwn(); }), nullptr,
         button("previousStep", tr("← Previous"), "Left; PgUp", [this] { goTo(m_step - 1); }),
         button("repeatStep", tr("Run (Ctrl+Enter)"), "Ctrl+Return; Ctrl+Enter; R", [this] { again(); }),
         button("nextStep", tr("Next →"), "Right; Space; PgDown", [this] { goTo(m_step + 1); })},
        0);
}

void Presentation::goTo(qsizetype step)
{
    const qsizetype last = m_story.size() + kReviewsShown;
    if (step < 0 || step > last)
        return;
    m_step = step;
    m_isAside = false;
    const QString place = tr("Step %1 of %2").arg(step + 1).arg(last + 1);
    for (const Probe& probe : std::as_const(m_catalogue.probes)) {
        if (probe.id == m_story.value(step).probeId)
            return showProbe(probe, place, m_story.at(step).title);
    }
    m_probe = nullptr;
    m_probeSlide->stop();
    m_place->setText(place);
    if (step < last) {
        const bool isOfTests = step == m_story.size();
        m_title->setText(isOfTests ? tr("It passes its own tests, and is wrong")
                                   : tr("It deletes what it failed to save"));
        m_claim->setText(isOfTests
                             ? tr("The review changes the code in small ways, to see whether a test notices.")
                             : tr("Under the looser policy automation, stand-ins answer its commands and "
                                  "fail each in turn."));
        m_slides->setCurrentWidget(m_probeSlide);
        return m_probeSlide->showReview(reviewOf(isOfTests ? TourStop::WeakTests : TourStop::IgnoredFailure));
    }
    m_title->setText(tr("Take the proof with you"));
    m_claim->setText(tr("Those were a few of the probes. The receipt covers them all."));
    m_slides->setCurrentWidget(m_receiptSlide);
    emit auditWanted();
}

void Presentation::showProbe(const Probe& probe, const QString& place, const QString& title)
{
    m_probe = &probe;
    for (const Floor& floor : floors()) {
        if (floor.id == probe.floor)
            m_place->setText(place + "   ·   " + floor.id + ": " + floor.claim);
    }
    m_title->setText(title);
    m_claim->setText(tr("The promise: %1").arg(inertLine(probe.claim.local(), 240)));
    m_slides->setCurrentWidget(m_probeSlide);
    m_probeSlide->showProbe(probe);
}

void Presentation::beginOwn()
{
    m_probe = nullptr;
    m_isAside = true;
    m_place->setText(tr("Esc goes back"));
    m_title->setText(tr("Your own program"));
    m_claim->setText(tr("It runs under the policy below, and goes into the history."));
    m_slides->setCurrentWidget(m_probeSlide);
    m_probeSlide->beginOwn();
}

void Presentation::again()
{
    if (m_probe != nullptr)
        m_probeSlide->showProbe(*m_probe);
    else if (m_isAside)
        m_probeSlide->runOwn();
    else
        goTo(m_step);
}

void Presentation::showAudit(const Audit& audit, bool isRunning)
{
    if (m_slides->currentWidget() == m_receiptSlide)
        m_receiptSlide->display(audit, isRunning);
}

void Presentation::reject()
{
    m_isAside ? goTo(m_step) : QDialog::reject();
}

} // namespace arifos
