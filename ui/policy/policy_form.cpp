#include "ui/policy/policy_form.h"

#include "ui/policy/key_field.h"
#include "ui/policy/policy_state.h"

#include <QGridLayout>

namespace arifos {

PolicyForm::PolicyForm(PolicyState& state) : m_state(state)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 4, 2);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(2, 1);
    for (const PolicyKey& key : policyKeys()) {
        m_fields += new KeyField(key, state, *grid);
        connect(m_fields.constLast(), &KeyField::errorChanged, this, &PolicyForm::errorChanged);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&state, &PolicyState::changed, this, &PolicyForm::refresh);
    refresh();
}

void PolicyForm::setLanguage(const Language& language)
{
    m_language = &language;
    refresh();
}

void PolicyForm::showHeadroom(const std::optional<Usage>& usage)
{
    m_usage = usage;
    showNotes();
}

QString PolicyForm::error() const
{
    for (const KeyField* field : m_fields) {
        if (!field->error().isEmpty())
            return field->error();
    }
    return {};
}

void PolicyForm::showNotes()
{
    const Policy& policy = m_state.policy();
    const auto note = [](const QString& used, qint64 amount, qint64 limit) {
        return amount > limit
                   ? tr("used %1: over").arg(used)
                   : tr("used %1, %2% free").arg(used, QString::number(100 * (limit - amount) / limit));
    };
    const auto sizeNote = [&](Bytes used, Bytes limit) {
        return note(describe(used), used.count, limit.count);
    };
    QMap<QString, QString> notes;
    if (m_usage) {
        notes = {{"timeout",
                  note(describe(m_usage->time), m_usage->time.count(), Microseconds(policy.timeout).count())},
                 {"memory", m_usage->wantedMoreMemory ? tr("the last run needed more")
                                                      : sizeNote(m_usage->memory, policy.memory)},
                 {"tmp_size", sizeNote(m_usage->tmp, policy.tmpSize)},
                 {"output", sizeNote(m_usage->output, policy.output)}};
    }
    for (KeyField* field : std::as_const(m_fields))
        field->setNote(notes.value(field->key().id));
}

void PolicyForm::refresh()
{
    for (KeyField* field : std::as_const(m_fields)) {
        const QString language = field->key().language();
        field->setVisible(language.isEmpty() || language == m_language->runtime().id ||
                          !field->error().isEmpty());
    }
    showNotes();
}

} // namespace arifos
