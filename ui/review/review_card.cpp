#include "ui/review/review_card.h"

#include "engine/base/text.h"
#include "engine/policy/policy_keys.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace arifos {
namespace {

constexpr int kMargin = 12;
constexpr int kIconSize = 28;
constexpr qsizetype kLongestDetail = 220;

VerdictLook lookOf(const Standing& standing)
{
    switch (standing.light) {
    case Standing::Light::Green:
        return {standing.title, "ok", Tone::Good};
    case Standing::Light::Amber:
        return {standing.title, "warning", Tone::Warning};
    case Standing::Light::Red:
        return {standing.title, standing.record->passed() ? "blocked" : lookOf(*standing.record).icon,
                Tone::Bad};
    case Standing::Light::None:
        break;
    }
    return {standing.title, standing.reason == Standing::Reason::CutShort ? "stop" : "pending", Tone::Muted};
}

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

ReviewCard::ReviewCard(QAction* accept, QAction* hold, QAction* reject, QAction* feedback)
    : m_title(named(new PlainLabel, "verdictTitle", {})),
      m_detail(named(new PlainLabel, "verdictDetail", {})), m_remedy(named(new QPushButton, "remedy", {})),
      m_advice(named(new PlainLabel, "advice", {})),
      m_leaning(named(new PlainLabel(tr("▲ Looser policy"), Tone::Warning), "resultLeaning", {})),
      m_source(named(new QComboBox, "source", tr("Who wrote the program"))),
      m_comment(named(new QLineEdit, "comment", tr("Comment"))),
      m_note(named(new PlainLabel({}, Tone::Accent), "note", {}))
{
    setObjectName("card");
    auto* lines = new QWidget;
    auto* grid = new QGridLayout(lines);
    grid->setContentsMargins(kMargin, 4, kMargin, 0);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    m_jail = addLine(*grid, "jailLine", tr("Jail"));
    grid->addWidget(m_jail.button, 1, 1);
    grid->addWidget(m_leaning, 1, 2);
    m_cases = addLine(*grid, "caseTally", tr("Cases"));
    m_tests = addLine(*grid, "testTally", tr("Tests"));
    m_coverage = addLine(*grid, "coverage", tr("Lines"));
    m_grade = new PlainLabel(tr("from inside"), Tone::Muted);
    m_grade->setToolTip(
        tr("The program's own process reports tests and lines. A hostile program can forge them."));
    grid->addWidget(m_coverage.button, grid->rowCount() - 1, 1);
    grid->addWidget(m_grade, grid->rowCount() - 1, 2, Qt::AlignRight);
    m_effects = addLine(*grid, "effects", tr("Can"));
    m_files = addLine(*grid, "fileChanges", tr("Files"));
    for (const auto& [line, action] : {std::pair(&m_tests, "goTests"),
                                       {&m_coverage, "nextMissed"},
                                       {&m_effects, "nextEffect"},
                                       {&m_files, "goFiles"}})
        connect(line->button, &QToolButton::clicked, this,
                [this, action = action] { emit actionChosen(action); });
    m_decision = addLine(*grid, "decision", tr("Decision"));
    m_decision.button->setFocusPolicy(Qt::NoFocus);
    m_decision.button->setAttribute(Qt::WA_TransparentForMouseEvents);

    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* buttons = inRow(
        {pushButtonFor(accept), pushButtonFor(hold), pushButtonFor(reject), m_note, pushButtonFor(feedback)});
    qobject_cast<QBoxLayout*>(buttons->layout())->setStretchFactor(m_note, 1);
    buttons->layout()->setContentsMargins(kMargin, 2, kMargin, kMargin);
    fillWith(this, {makeHead(), lines, makeNotes(), buttons});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_grace.setSingleShot(true);
    m_grace.setInterval(100);
    m_noteTimer.setSingleShot(true);
    m_noteTimer.setInterval(2500);
    connect(&m_grace, &QTimer::timeout, this, &ReviewCard::showBusy);
    connect(&m_noteTimer, &QTimer::timeout, m_note, &QLabel::clear);
    connect(m_remedy, &QPushButton::clicked, this, [this] { emit remedyChosen(Remedy(m_offered)); });
    connect(m_jail.button, &QToolButton::clicked, this, &ReviewCard::jailChosen);
    connect(m_cases.button, &QToolButton::clicked, this, &ReviewCard::casesChosen);
}

ReviewCard::Line ReviewCard::addLine(QGridLayout& grid, const QString& name, const QString& title)
{
    Line line{new PlainLabel(title, Tone::Muted), named(new QToolButton, name, title)};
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
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_detail->setAlignment(Qt::AlignTop);
    // Room for the usual two lines, so that the panel below stays where it is.
    m_detail->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (PlainLabel* label : {m_title, m_detail, m_advice}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_head = inColumn({m_title, m_detail, m_advice, m_remedy});
    m_head->layout()->setAlignment(m_remedy, Qt::AlignLeft);
    m_head->layout()->setSpacing(3);
    m_head->layout()->setContentsMargins(2 * kMargin + kIconSize - 2, kMargin - 2, kMargin, 8);
    return m_head;
}

QWidget* ReviewCard::makeNotes()
{
    m_source->setEditable(true);
    m_source->addItems({"Copilot", "Claude", "Gemini", "Kimi", "Mythos", "User"});
    m_source->setCurrentIndex(-1);
    m_source->setMinimumContentsLength(8);
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->lineEdit()->setPlaceholderText(tr("Source"));
    m_source->setToolTip(m_source->accessibleName());
    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setToolTip(tr("Comment, for the decision and the feedback"));
    const auto tell = [this] { emit notesEdited(m_source->currentText().trimmed(), m_comment->text()); };
    connect(m_source, &QComboBox::currentTextChanged, this, tell);
    connect(m_comment, &QLineEdit::textChanged, this, tell);
    QWidget* notes = inRow({m_source, m_comment});
    notes->layout()->setContentsMargins(kMargin, 6, kMargin, 4);
    return notes;
}

void ReviewCard::follow(const ReviewSession& session, bool isTakingIn)
{
    const Review& review = session.review();
    const QSignalBlocker quiet(this);
    if (m_source->currentText().trimmed() != review.source)
        m_source->setCurrentText(review.source);
    if (m_comment->text() != review.comment)
        m_comment->setText(review.comment);

    const bool wasIdle = std::exchange(m_busy, {}).isEmpty();
    if (session.runner().isBusy())
        m_busy = {tr("Running"), tr("Esc stops it.")};
    else if (session.isTesting())
        m_busy = {tr("Running the tests"), tr("Esc stops them.")};
    else if (session.casesToGo() > 0)
        m_busy = {tr("Running the cases"), tr("%1 to go. Esc stops them.").arg(session.casesToGo())};
    else if (isTakingIn)
        m_busy = {tr("Reading the answer"), tr("Looking for the program in it.")};

    const bool isSameReview = std::exchange(m_followed, &session) == &session;
    if (m_busy.isEmpty()) {
        m_grace.stop();
        showStanding(session);
    } else if (wasIdle && isSameReview) {
        m_grace.start();
    } else if (!m_grace.isActive() || !isSameReview) {
        showBusy();
    }
    if (m_busy.isEmpty() || !session.runner().isBusy() || !m_grace.isActive())
        showLines(session.standing(), review.round().decision);
    // Until a trace is in, the lines of the last one keep their room, so that the panel below stays still.
    if (session.isTracing() && session.standing().traces.isIncomplete && isSameReview)
        m_coverage.display("clock", Tone::Muted, tr("Looking…"));
    else if (!session.runner().isBusy() || !m_grace.isActive())
        showTraces(session.standing(), review.program());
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
    m_remedy->hide();
    m_advice->hide();
}

void ReviewCard::showStanding(const ReviewSession& session)
{
    const Standing& standing = session.standing();
    // The verdict is there before the trace is. It is neither green nor a warning yet.
    const bool isAwaited =
        session.isTracing() && standing.light == Standing::Light::Amber && standing.traces.isIncomplete;
    const VerdictLook look = isAwaited ? VerdictLook{tr("OK"), "clock", Tone::Accent} : lookOf(standing);
    showHead(look.icon, look.tone, look.title, standing.detail);
    const auto remedy = standing.light == Standing::Light::Red
                            ? remedyFor(*standing.record, session.review().policy)
                            : std::nullopt;
    m_offered = remedy.value_or(Remedy());
    const bool isAdvice = m_offered.step == Remedy::Step::Install;
    m_advice->setVisible(isAdvice);
    m_advice->setText(m_offered.title);
    m_remedy->setVisible(remedy && !isAdvice);
    m_remedy->setText(withoutMnemonic(m_offered.title));
    m_remedy->setToolTip(remedy && remedy->policy != session.review().policy ? tr("Changes the policy.")
                                                                             : QString());
}

void ReviewCard::showLines(const Standing& standing, const std::optional<Decision>& decision)
{
    if (standing.jail == Standing::Jail::AsDeclared)
        m_jail.display("check", Tone::Good, tr("As the policy declares"));
    else if (standing.jail == Standing::Jail::NotAsDeclared)
        m_jail.display("cross", Tone::Bad, tr("Not as the policy declares"));
    else
        m_jail.display("pending", Tone::Muted, tr("Not observed yet"));
    m_leaning->setVisible(standing.looserPolicy.has_value());
    m_leaning->setToolTip(standing.looserPolicy ? plainTip(describeLeaning(*standing.looserPolicy))
                                                : QString());

    if (const Tally& tally = standing.cases; tally.total() == 0)
        m_cases.display("add", Tone::Muted, tr("None yet; add one"));
    else
        m_cases.display(lookOf(tally).icon, lookOf(tally).tone, describe(tally));

    const QList<Change> changes = standing.record && standing.reason != Standing::Reason::Stale
                                      ? standing.record->changes
                                      : QList<Change>();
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

void ReviewCard::showTraces(const Standing& standing, const Program& program)
{
    const TraceSummary& traces = standing.traces;
    if (const Tally tally = traces.testTally(); tally.total() > 0)
        m_tests.display(lookOf(tally).icon, lookOf(tally).tone, describe(tally));
    else
        m_tests.display("pending", Tone::Warning, traces.testsAreDue ? tr("Not run") : QString());

    const Coverage& coverage = traces.coverage;
    const bool isFull = coverage.executed.size() == coverage.statements.size();
    m_grade->setVisible(coverage.isKnown);
    if (!coverage.isKnown)
        m_coverage.display("pending", Tone::Muted, tr("Not observed yet"));
    else
        m_coverage.display(isFull ? "check" : "warning", isFull ? Tone::Good : Tone::Warning,
                           tr("%1 of %2 ran").arg(coverage.executed.size()).arg(coverage.statements.size()));

    const QList<Effect> unreached = traces.unreachedEffects();
    if (unreached.isEmpty())
        m_effects.display("info", Tone::Muted, abilitiesOf(traces.effects, program).local());
    else
        m_effects.display("warning", Tone::Warning,
                          tr("Never ran: %1").arg(abilitiesOf(unreached, program).local()));
}

void ReviewCard::showNote(const QString& text)
{
    m_note->setText(text);
    m_noteTimer.start();
}

void ReviewCard::focusComment()
{
    m_comment->setFocus();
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
