#include "ui/policy/key_field.h"

#include "ui/common/widgets.h"
#include "ui/policy/policy_state.h"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTextEdit>
#include <QToolButton>

namespace arifos {

KeyField::KeyField(PolicyKey key, PolicyState& state, QGridLayout& grid)
    : QObject(&grid), m_key(std::move(key)), m_state(state), m_mark(new PlainLabel),
      m_reset(buttonFor(makeAction(this, m_key.id + "Reset", tr("Reset to Supermax"), "reset", {},
                                   [this] {
                                       take(m_key.textIn(Policy()));
                                       m_agreed.reset();
                                       refresh();
                                   }),
                        Qt::ToolButtonIconOnly))
{
    QWidget* editor = named(makeEditor(), m_key.id, m_key.title);
    auto* title = new PlainLabel(m_key.title);
    title->setBuddy(editor);
    m_mark->setObjectName(m_key.id + "Mark");
    m_widgets = {title, editor, m_mark, m_reset};

    const int row = grid.rowCount();
    const bool isLimit = m_key.form == PolicyKey::Form::Time || m_key.form == PolicyKey::Form::Size;
    grid.addWidget(title, row, 0);
    grid.addWidget(editor, row, 1, 1, isLimit ? 1 : 2);
    if (isLimit) {
        editor->setFixedWidth(editor->fontMetrics().horizontalAdvance("8888888M"));
        m_note = named(new PlainLabel({}, Tone::Muted), m_key.id + "Note", {});
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_widgets += m_note;
        grid.addWidget(m_note, row, 2);
    }
    grid.addWidget(m_mark, row, 3);
    grid.addWidget(m_reset, row, 4);

    connect(&state, &PolicyState::turned, this, [this] {
        if (!m_error.isEmpty())
            m_agreed.reset();
    });
    connect(&state, &PolicyState::changed, this, &KeyField::refresh);
    refresh();
}

QWidget* KeyField::makeEditor()
{
    if (m_key.form == PolicyKey::Form::Switch) {
        auto* box = new QCheckBox(tr("Allowed"));
        m_setText = [box](const QString& text) { box->setChecked(text == "true"); };
        connect(box, &QCheckBox::toggled, this, [this](bool on) { take(on ? "true" : "false"); });
        return box;
    }
    if (m_key.id.startsWith("banned")) {
        auto* area = new QTextEdit;
        area->setAcceptRichText(false);
        area->setTabChangesFocus(true);
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        area->setPlaceholderText(tr("nothing"));
        area->document()->setDocumentMargin(2);
        connect(area->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, area,
                [area](QSizeF size) {
                    area->setFixedHeight(qRound(size.height()) + 2 * area->frameWidth() + 2);
                });
        m_setText = [area](const QString& text) { area->setPlainText(text); };
        connect(area, &QTextEdit::textChanged, this, [this, area] { take(area->toPlainText()); });
        return area;
    }
    auto* line = new QLineEdit;
    const QMap<PolicyKey::Form, QString> hints{{PolicyKey::Form::Names, tr("none; for example numpy")},
                                               {PolicyKey::Form::Paths, tr("none; host paths, read-only")},
                                               {PolicyKey::Form::Variables, tr("none; NAME=value")}};
    line->setPlaceholderText(hints.value(m_key.form));
    // The file says that with a question mark.
    const QString optional = m_key.id == "packages" ? ' ' + tr("(if installed)") : "?";
    m_setText = [line, optional](QString text) {
        line->setText(text.replace('?', optional));
        line->setCursorPosition(0);
    };
    connect(line, &QLineEdit::textChanged, this,
            [this, optional](QString text) { take(text.replace(optional, "?")); });
    return line;
}

void KeyField::take(const QString& text)
{
    if (m_filling)
        return;
    const auto policy = m_key.applied(m_state.policy(), text);
    if (policy) {
        // The editor keeps the user's own spelling.
        m_agreed = m_key.textIn(*policy);
        m_state.set(*policy, m_key.form == PolicyKey::Form::Switch
                                 ? -1
                                 : static_cast<int>(qHash(m_key.id) & 0xFFFFFFU));
    }
    setError(policy ? QString() : policy.error().message.local());
}

void KeyField::refresh()
{
    QString error = m_error;
    if (const QString text = m_key.textIn(m_state.policy()); text != m_agreed) {
        const QScopedValueRollback filling(m_filling, true);
        m_agreed = text;
        m_setText(text);
        error.clear();
    }
    setError(error);
}

void KeyField::setError(const QString& error)
{
    const Leaning leaning = m_key.leaningIn(m_state.policy());
    if (!error.isEmpty())
        m_mark->display(tr("invalid"), Tone::Bad);
    else if (leaning == Leaning::Same)
        m_mark->clear();
    else
        m_mark->display(leaning == Leaning::Looser ? tr("looser") : tr("stricter"),
                        leaning == Leaning::Looser ? Tone::Warning : Tone::Good);
    m_reset->defaultAction()->setEnabled(!m_mark->text().isEmpty());
    if (std::exchange(m_error, error) != error)
        emit errorChanged();
}

void KeyField::setVisible(bool visible)
{
    for (QWidget* widget : std::as_const(m_widgets))
        widget->setVisible(visible);
}

void KeyField::setNote(const QString& note)
{
    if (m_note != nullptr)
        m_note->setText(note);
}

} // namespace arifos
