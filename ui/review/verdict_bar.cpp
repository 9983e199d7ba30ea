#include "ui/review/verdict_bar.h"

#include "engine/policy/policy_keys.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace arifos {

VerdictBar::VerdictBar(const QList<QAction*>& decisions)
    : m_verdict(new Banner("verdict")), m_leaning(named(new PlainLabel, "resultLeaning", {})),
      m_stale(named(new PlainLabel({}, Tone::Warning), "stale", {})),
      m_remedy(named(new QPushButton, "remedy", {})),
      m_source(named(new QComboBox, "source", tr("Who wrote the program"))),
      m_comment(named(new QLineEdit, "comment", tr("Comment"))),
      m_decision(named(new PlainLabel, "decision", {}))
{
    for (QWidget* widget : QList<QWidget*>{m_leaning, m_stale, m_remedy})
        m_verdict->addWidget(widget);
    m_remedy->setToolTip(tr("Changes the policy. Run again to see the effect."));
    m_source->setEditable(true);
    m_source->addItems({"Copilot", "Claude", "Gemini", "Kimi", "Mythos", "User"});
    m_source->setCurrentIndex(-1);
    m_source->setMinimumContentsLength(9);
    m_source->lineEdit()->setPlaceholderText(tr("Source"));
    m_source->setToolTip(m_source->accessibleName());
    m_comment->setPlaceholderText(tr("Comment, for the decision and the feedback"));

    QList<QWidget*> row{m_source, m_comment, m_decision};
    for (QAction* action : decisions)
        row += buttonFor(action);
    fillWith(this, {m_verdict, inRow(row)});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    showIdle();

    connect(m_remedy, &QPushButton::clicked, this, [this] { emit remedyChosen(Policy(m_offered)); });
    connect(m_source, &QComboBox::currentTextChanged, this, &VerdictBar::edited);
    connect(m_comment, &QLineEdit::textChanged, this, &VerdictBar::edited);
}

void VerdictBar::showIdle()
{
    showRunning({});
    m_verdict->announce("info", Tone::Muted, tr("Not run yet. Ctrl+Enter runs the program in the jail."));
}

void VerdictBar::showRunning(const QString& text)
{
    m_verdict->announce("clock", Tone::Accent, text);
    m_leaning->hide();
    setStale({});
    offer({});
}

void VerdictBar::showResult(const Result& result, const QString& prefix, bool wrongOutput)
{
    VerdictLook look = lookOf(result.verdict);
    if (wrongOutput)
        look = wrongOutputLook();
    else if (result.verdict == Verdict::Ok && result.failedAssertions > 0)
        look = {look.title, "warning", Tone::Warning};
    m_verdict->announce(look.icon, look.tone, prefix + look.title + " — " + result.summary.local());
    m_leaning->display(tr("▲ Looser policy"), Tone::Warning);
    m_leaning->setToolTip(plainTip(describeLeaning(result.policy)));
    m_leaning->setVisible(leaningOf(result.policy) == Leaning::Looser);
}

void VerdictBar::setStale(const QString& reason)
{
    m_stale->setText(reason);
    m_stale->setVisible(!reason.isEmpty());
}

void VerdictBar::offer(const std::optional<Remedy>& remedy)
{
    m_remedy->setVisible(remedy.has_value());
    if (remedy) {
        m_remedy->setText(withoutMnemonic(remedy->title));
        m_offered = remedy->policy;
    }
}

void VerdictBar::showNote(const QString& text, Tone tone)
{
    m_decision->display(text, tone);
}

QString VerdictBar::source() const
{
    return m_source->currentText().trimmed();
}

QString VerdictBar::comment() const
{
    return m_comment->text();
}

void VerdictBar::restore(const QString& source, const QString& comment)
{
    m_source->setCurrentText(source);
    m_comment->setText(comment);
}

void VerdictBar::focusComment()
{
    m_comment->setFocus();
}

} // namespace arifos
