#include "ui/review/decision_bar.h"

#include "engine/review/assessment.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace arifos {
namespace {

constexpr int kBarMargin = 12;

} // namespace

DecisionBar::DecisionBar(QAction* accept, QAction* hold, QAction* reject, QAction* feedback)
    : m_source(named(new QComboBox, "source", tr("Who wrote the program"))),
      m_comment(named(new QLineEdit, "comment", tr("Comment"))),
      m_note(named(new PlainLabel({}, Tone::Accent), "note", {})), m_accept(pushButtonFor(accept)),
      m_reject(pushButtonFor(reject))
{
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QWidget* buttons = inRow({m_accept, pushButtonFor(hold), m_reject, m_note, pushButtonFor(feedback)});
    qobject_cast<QBoxLayout*>(buttons->layout())->setStretchFactor(m_note, 1);
    buttons->layout()->setContentsMargins(kBarMargin, 2, kBarMargin, 8);
    fillWith(this, {makeNotes(), buttons});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_noteTimer.setSingleShot(true);
    m_noteTimer.setInterval(2500);
    connect(&m_noteTimer, &QTimer::timeout, m_note, &QLabel::clear);
}

QWidget* DecisionBar::makeNotes()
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
    notes->layout()->setContentsMargins(kBarMargin, 8, kBarMargin, 4);
    return notes;
}

void DecisionBar::follow(const Review& review, const Assessment& assessment)
{
    const bool isOpen = assessment.hasEvidence && !review.round().decision;
    m_accept->setDefault(isOpen && assessment.colour() == Colour::Green);
    m_reject->setDefault(isOpen && assessment.colour() == Colour::Red);
    const QSignalBlocker quiet(this);
    if (m_source->currentText().trimmed() != review.source)
        m_source->setCurrentText(review.source);
    if (m_comment->text() != review.round().comment)
        m_comment->setText(review.round().comment);
}

void DecisionBar::showNote(const QString& text)
{
    m_note->setText(text);
    m_noteTimer.start();
}

void DecisionBar::focusComment()
{
    m_comment->setFocus();
}

void DecisionBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawLine(rect().topLeft(), rect().topRight());
}

} // namespace arifos
