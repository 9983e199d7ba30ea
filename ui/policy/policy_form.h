#pragma once

#include "engine/tuning/tuning.h"

#include <QWidget>

namespace arifos {

class KeyField;
class PolicyState;

/// An editor for every key of the policy file. Of the keys that differ by language, it shows one language's.
class PolicyForm : public QWidget {
    Q_OBJECT

public:
    explicit PolicyForm(PolicyState& state);

    void setLanguage(const Language& language);
    /// Beside each limit: how much of it was used. Nothing clears that.
    void showHeadroom(const std::optional<Usage>& usage);
    /// The first editor's complaint, if any has one.
    [[nodiscard]] QString error() const;

signals:
    void errorChanged();

private:
    void showNotes();
    void refresh();

    PolicyState& m_state;
    QList<KeyField*> m_fields;
    const Language* m_language = &python();
    std::optional<Usage> m_usage;
};

} // namespace arifos
