#include "ui/review/review_card.h"

#include "engine/base/text.h"
#include "engine/policy/policy_keys.h"
#include "engine/report/change_text.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyleOptionToolButton>
#include <QToolButton>

namespace arifos {
namespace {

constexpr int kMargin = 12;
constexpr int kIconSize = 28;
constexpr qsizetype kLongestDetail = 220;

VerdictLook lookOf(const Assessment& assessment)
{
    if (assessment.reasons.isEmpty())
        return {assessment.title(), "ok", Tone::Good};
    const Reason& first = assessment.reasons.first();
    if (first.colour() == Colour::Red)
        return {first.title, first.record && !first.record->passed() ? lookOf(*first.record).icon : "blocked",
                Tone::Bad};
    if (first.kind == Reason::Kind::Stopped)
        return {first.title, "stop", Tone::Muted};
    return assessment.hasEvidence || first.kind == Reason::Kind::CallFails
               ? VerdictLook{first.title, "warning", Tone::Warning}
               : VerdictLook{first.title, "pending", Tone::Muted};
}

/// Qt would cut a long text in its middle, which leaves no sentence.
class LineButton : public QToolButton {
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        option->text = fontMetrics().elidedText(text(), Qt::ElideRight, width() - 2 * iconSize().width());
    }
};

VerdictLook lookOf(const Tally& tally)
{
    if (tally.failed > 0)
        return {{}, "cross", Tone::Bad};
    return tally.passed == tally.total() ? VerdictLook{{}, "check", Tone::Good}
                                         : VerdictLook{{}, "pending", Tone::Muted};
}

} // namespace

void ReviewCard::Line::display(const QString& newIcon, Tone newTone, const QString& text)
{
    title->setVisible(!text.isEmpty());
    button->setVisible(!text.isEmpty());
    // A new icon lays the card out again, even where it is the same.
    if (std::pair(std::exchange(icon, newIcon), std::exchange(tone, newTone)) != std::pair(newIcon, newTone))
        button->setIcon(iconOf(icon, tone));
    button->setText(withoutMnemonic(text));
    button->setToolTip(plainTip(text));
    button->setAccessibleName(title->text() + ": " + text);
}

ReviewCard::ReviewCard()
    : m_title(named(new PlainLabel, "verdictTitle", {})),
      m_detail(named(new PlainLabel, "verdictDetail", {})), m_remedy(named(new QPushButton, "remedy", {})),
      m_advice(named(new PlainLabel, "advice", {})),
      m_leaning(named(new PlainLabel(tr("▲ Looser"), Tone::Warning), "resultLeaning", {}))
{
    setObjectName("card");
    auto* lines = new QWidget;
    auto* grid = new QGridLayout(lines);
    grid->setContentsMargins(kMargin, 4, kMargin, 6);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    for (qsizetype ahead = 1; ahead < kReasonsOnTheCard; ++ahead) {
        m_more += addLine(*grid, "reason" + QString::number(ahead), ahead == 1 ? tr("Also (F6)") : QString());
        connect(m_more.last().button, &QToolButton::clicked, this, [this, ahead] { turn(ahead); });
    }
    m_jail = addLine(*grid, "jailLine", tr("Jail"));
    grid->addWidget(m_jail.button, grid->rowCount() - 1, 1);
    grid->addWidget(m_leaning, grid->rowCount() - 1, 2);
    m_cases = addLine(*grid, "caseTally", tr("Cases"));
    m_tests = addLine(*grid, "testTally", tr("Tests"));
    m_change = addLine(*grid, "change", tr("Change"));
    m_coverage = addLine(*grid, "coverage", tr("Lines"));
    m_grade = new PlainLabel(tr("self-reported"), Tone::Muted);
    m_grade->setToolTip(
        tr("The program's own process reports tests and lines. A hostile program can forge them."));
    grid->addWidget(m_coverage.button, grid->rowCount() - 1, 1);
    grid->addWidget(m_grade, grid->rowCount() - 1, 2, Qt::AlignRight);
    m_would = addLine(*grid, "would", tr("Would"));
    m_mutants = addLine(*grid, "mutants", tr("Mutants"));
    m_effects = addLine(*grid, "effects", tr("Can"));
    m_explored = addLine(*grid, "explored", tr("Explore"));
    m_files = addLine(*grid, "fileChanges", tr("Files"));
    for (const auto& [line, action] : {std::pair(&m_jail, "goJail"),
                                       {&m_cases, "goCases"},
                                       {&m_tests, "goTests"},
                                       {&m_change, "goTests"},
                                       {&m_coverage, "nextMissed"},
                                       {&m_effects, "nextEffect"},
                                       {&m_would, "goWorld"},
                                       {&m_mutants, "goExplore"},
                                       {&m_explored, "goExplore"},
                                       {&m_files, "goFiles"}})
        connect(line->button, &QToolButton::clicked, this,
                [this, action = action] { emit actionChosen(action); });
    m_decision = addLine(*grid, "decision", tr("Decision"));
    m_decision.button->setFocusPolicy(Qt::NoFocus);
    m_decision.button->setAttribute(Qt::WA_TransparentForMouseEvents);

    fillWith(this, {makeHead(), lines});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_grace.setSingleShot(true);
    m_grace.setInterval(100);
    connect(&m_grace, &QTimer::timeout, this, &ReviewCard::showBusy);
    connect(m_remedy, &QPushButton::clicked, this, &ReviewCard::takeOffer);
}

ReviewCard::Line ReviewCard::addLine(QGridLayout& grid, const QString& name, const QString& title)
{
    Line line{new PlainLabel(title, Tone::Muted), named<QToolButton>(new LineButton, name, title)};
    line.button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    line.button->setAutoRaise(true);
    line.button->setIconSize({16, 16});
    line.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = grid.rowCount();
    grid.addWidget(line.title, row, 0);
    grid.addWidget(line.button, row, 1, 1, 2);
    return line;
}

QWidget* ReviewCard::makeHead()
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    large.setWeight(QFont::DemiBold);
    m_title->setFont(large);
    m_title->setMinimumHeight(kIconSize);
    m_detail->setAlignment(Qt::AlignTop);
    // Room for the usual two lines, so that the panel below stays where it is.
    m_detail->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (PlainLabel* label : {m_title, m_detail, m_advice}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_remedy->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_remedy->setMinimumWidth(1);
    m_head = inColumn({m_title, m_detail, m_advice, m_remedy});
    m_head->layout()->setAlignment(m_remedy, Qt::AlignLeft);
    m_head->layout()->setSpacing(3);
    m_head->layout()->setContentsMargins(2 * kMargin + kIconSize - 2, kMargin - 2, kMargin, 8);
    return m_head;
}

void ReviewCard::follow(const ReviewSession& session, bool isTakingIn)
{
    const Review& review = session.review();
    const bool wasIdle = std::exchange(m_busy, {}).isEmpty();
    const Assessment& assessment = session.assessment();
    const Scheduler& scheduler = session.scheduler();
    if (session.runner().isBusy() ||
        (scheduler.isBusy() && (!assessment.hasEvidence || scheduler.count(Purpose::Case) > 0)))
        m_busy = {describeWork(scheduler), tr("Esc stops it.")};
    else if (isTakingIn)
        m_busy = {tr("Reading the answer"), tr("Looking for the program in it.")};

    const bool isSameReview = std::exchange(m_followed, &session) == &session;
    if (m_busy.isEmpty()) {
        m_grace.stop();
        showAssessment(session);
    } else if (wasIdle && isSameReview) {
        m_grace.start();
    } else if (!m_grace.isActive() || !isSameReview) {
        showBusy();
    }
    if (m_busy.isEmpty() || !session.runner().isBusy() || !m_grace.isActive())
        showLines(assessment, review.round().decision);
    // Until a trace is in, the lines of the last one keep their room, so that the panel below stays still.
    if (scheduler.isBusy() && assessment.traces.isIncomplete && isSameReview)
        m_coverage.display("clock", Tone::Muted, tr("Looking…"));
    else if (!session.runner().isBusy() || !m_grace.isActive())
        showTraces(assessment, review);
}

void ReviewCard::showHead(const QString& icon, Tone tone, const QString& title, const QString& detail)
{
    if (std::pair(std::exchange(m_icon, icon), std::exchange(m_tone, tone)) != std::pair(icon, tone))
        update();
    m_title->display(title, tone == Tone::Muted || tone == Tone::Accent ? Tone::Plain : tone);
    m_detail->setText(inertLine(detail, kLongestDetail));
    m_detail->setToolTip(detail.size() > kLongestDetail ? plainTip(detail) : QString());
    setAccessibleName(title + " — " + detail);
}

void ReviewCard::showBusy()
{
    showHead("clock", Tone::Accent, m_busy.value(0), m_busy.value(1));
    m_reasons.clear();
    showReasons();
}

void ReviewCard::showAssessment(const ReviewSession& session)
{
    const Assessment& assessment = session.assessment();
    const Program& program = session.review().program();
    const Scheduler& scheduler = session.scheduler();
    // What is under way is no reason to look at, and until the searches are all that is left, neither is a
    // doubt.
    QList<Reason> reasons = assessment.reasons;
    const bool isEarly = scheduler.count(Purpose::Explore) + scheduler.count(Purpose::Mutate) +
                             scheduler.count(Purpose::Types) ==
                         0;
    reasons.removeIf([&](const Reason& each) {
        return scheduler.isBusy() && each.colour() != Colour::Red &&
               (isEarly || each.step() == Reason::Step::Run);
    });
    const auto isSame = [](const Reason& a, const Reason& b) {
        return a.kind == b.kind && a.message == b.message && a.place == b.place;
    };
    if (!std::equal(reasons.cbegin(), reasons.cend(), m_reasons.cbegin(), m_reasons.cend(), isSame))
        std::tie(m_chosen, m_hasTurned) = std::pair(0, false);
    m_reasons = reasons;
    if (reasons.isEmpty() && scheduler.isBusy()) {
        showHead("clock", Tone::Accent, titleOf(*assessment.record),
                 assessment.record->summary.local() + ' ' + describeWork(scheduler) + u'…');
    } else {
        const VerdictLook look =
            lookOf(Assessment{.reasons = reasons, .hasEvidence = assessment.hasEvidence});
        const QString detail =
            (reasons.isEmpty() ? assessment.sentence(program) : reasons[m_chosen].sentence(program)).local();
        showHead(look.icon, look.tone, look.title,
                 m_chosen == 0 ? detail
                               : tr("Reason %1 of %2: %3").arg(m_chosen + 1).arg(reasons.size()).arg(detail));
    }
    showReasons();
}

void ReviewCard::showReasons()
{
    m_offer = m_reasons.isEmpty() || !m_followed
                  ? Offer()
                  : offerFor(m_reasons[m_chosen], m_followed->review(), m_followed->assessment());
    m_advice->setVisible(m_offer.isAdvice());
    m_advice->setText(m_offer.title);
    m_remedy->setVisible(!m_offer.title.isEmpty() && !m_offer.isAdvice());
    m_remedy->setText(withoutMnemonic(m_offer.title) + " (Alt+↵)");
    m_remedy->setToolTip(plainTip(m_offer.title));
    for (qsizetype ahead = 1; ahead < kReasonsOnTheCard; ++ahead) {
        if (ahead >= m_reasons.size() || !m_followed) {
            m_more[ahead - 1].display({}, Tone::Plain, {});
            continue;
        }
        const Reason& reason = m_reasons.at((m_chosen + ahead) % m_reasons.size());
        const bool isRed = reason.colour() == Colour::Red;
        const QString count = ahead + 1 == kReasonsOnTheCard && m_reasons.size() > kReasonsOnTheCard
                                  ? tr("%1 more:").arg(m_reasons.size() - ahead) + ' '
                                  : QString();
        m_more[ahead - 1].display(
            isRed ? "cross" : "warning", isRed ? Tone::Bad : Tone::Warning,
            count + inertLine(reason.sentence(m_followed->review().program()).local(), kLongestDetail));
    }
}

void ReviewCard::turn(qsizetype steps)
{
    if (m_reasons.isEmpty() || !m_followed)
        return;
    m_chosen = (m_chosen + steps + m_reasons.size()) % m_reasons.size();
    m_hasTurned = true;
    const Place place = m_reasons.at(m_chosen).place;
    showAssessment(*m_followed);
    if (place.line > 0)
        emit placeChosen(place);
}

void ReviewCard::goToNextReason()
{
    turn(m_hasTurned ? 1 : 0);
}

void ReviewCard::takeOffer()
{
    // Taking it changes the card.
    if (!m_remedy->isHidden())
        emit offerChosen(Offer(m_offer));
}

void ReviewCard::showLines(const Assessment& assessment, const std::optional<Decision>& decision)
{
    if (assessment.jail == Assessment::Jail::AsDeclared)
        m_jail.display("check", Tone::Good, tr("As the policy declares"));
    else if (assessment.jail == Assessment::Jail::NotAsDeclared)
        m_jail.display("cross", Tone::Bad, tr("Not as the policy declares"));
    else
        m_jail.display({}, Tone::Plain, {});
    m_leaning->setVisible(assessment.looserPolicy.has_value());
    m_leaning->setToolTip(assessment.looserPolicy ? plainTip(describeLeaning(*assessment.looserPolicy))
                                                  : QString());

    if (const Tally& tally = assessment.cases; tally.total() == 0)
        m_cases.display({}, Tone::Plain, {});
    else
        m_cases.display(lookOf(tally).icon, lookOf(tally).tone, describe(tally));

    const QList<Change> changes = assessment.hasEvidence ? assessment.record->changes : QList<Change>();
    const bool losesAFile = std::any_of(changes.begin(), changes.end(), [](auto& each) {
        return each.overwrote || each.kind == Change::Kind::Deleted;
    });
    m_files.display(losesAFile ? "warning" : "file", losesAFile ? Tone::Warning : Tone::Muted,
                    describe(changes));
    if (!decision)
        m_decision.display({}, Tone::Plain, {});
    else if (decision->choice == Decision::Choice::Hold)
        m_decision.display("pending", Tone::Accent, describe(*decision));
    else if (decision->choice == Decision::Choice::Reject)
        m_decision.display("cross", Tone::Bad, describe(*decision));
    else
        m_decision.display(decision->overridden ? "warning" : "check",
                           decision->overridden ? Tone::Warning : Tone::Good, describe(*decision));
}

void ReviewCard::showTraces(const Assessment& assessment, const Review& review)
{
    const Program& program = review.program();
    const TraceSummary& traces = assessment.traces;
    const bool breaks = assessment.compared && !assessment.compared->broken.isEmpty();
    m_change.display(breaks ? "cross" : "info", breaks ? Tone::Bad : Tone::Muted,
                     assessment.compared && assessment.hasEvidence && assessment.record->ran
                         ? describe(*assessment.compared)
                         : QString());
    if (const Tally tally = traces.testTally(); assessment.compared && tally.total() > 0)
        m_tests.display("info", Tone::Muted, describe(tally));
    else if (tally.total() > 0)
        m_tests.display(lookOf(tally).icon, lookOf(tally).tone, describe(tally));
    else
        m_tests.display({}, Tone::Plain, {});

    const auto rehearsal = review.currentRehearsal();
    m_would.display("info", Tone::Muted,
                    rehearsal && !rehearsal->scenes.isEmpty() ? rehearsal->summary().local() : QString());

    const auto mutation = review.currentMutation();
    const bool isWeak = mutation && !mutation->gaps().isEmpty();
    m_mutants.display(isWeak ? "warning" : "info", isWeak ? Tone::Warning : Tone::Muted,
                      mutation && mutation->mutants > 0 ? mutation->summary().local() : QString());

    const auto exploration = review.currentExploration();
    const bool fails = assessment.has(Reason::Kind::CallFails);
    m_explored.display(fails ? "warning" : "info", fails ? Tone::Warning : Tone::Muted,
                       exploration && exploration->calls > 0 ? describeSearch(*exploration).local()
                                                             : QString());

    const Coverage& coverage = traces.coverage;
    const qsizetype parts = coverage.missedParts().size();
    const bool isFull = coverage.executed.size() == coverage.statements.size() && parts == 0;
    const QString ran = tr("%1 of %2 ran").arg(coverage.executed.size()).arg(coverage.statements.size());
    m_grade->setVisible(coverage.isKnown);
    if (!coverage.isKnown)
        m_coverage.display({}, Tone::Plain, {});
    else
        m_coverage.display(isFull ? "check" : "warning", isFull ? Tone::Good : Tone::Warning,
                           parts == 0 ? ran : tr("%1, not all whole").arg(ran));

    const QList<Effect> unreached = traces.unreachedEffects();
    if (unreached.isEmpty())
        m_effects.display("info", Tone::Muted, abilitiesOf(traces.effects, program).local());
    else
        m_effects.display("warning", Tone::Warning,
                          tr("%1, in code that never ran").arg(abilitiesOf(unreached, program).local()));
}

void ReviewCard::mousePressEvent(QMouseEvent* event)
{
    if (m_head->geometry().contains(event->pos()))
        turn(0);
}

void ReviewCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(m_head->geometry(), washOf(m_tone));
    iconOf(m_icon, m_tone).paint(&painter, kMargin, m_head->y() + m_title->y(), kIconSize, kIconSize);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(rect().bottomLeft(), rect().bottomRight());
}

} // namespace arifos
