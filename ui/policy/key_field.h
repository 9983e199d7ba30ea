#pragma once

#include "engine/policy/policy_keys.h"

#include <QObject>

#include <functional>

class QGridLayout;
class QToolButton;

namespace arifos {

class PlainLabel;
class PolicyState;

/// One row of the policy form: a title, an editor, a note, the mark for looser or stricter, and a reset.
class KeyField : public QObject {
    Q_OBJECT

public:
    KeyField(PolicyKey key, PolicyState& state, QGridLayout& grid);

    [[nodiscard]] const PolicyKey& key() const { return m_key; }
    /// What is wrong with the text in the editor; empty when nothing is.
    [[nodiscard]] const QString& error() const { return m_error; }
    void setVisible(bool visible);
    void setNote(const QString& note);

signals:
    void errorChanged();

private:
    QWidget* makeEditor();
    void take(const QString& text);
    void refresh();
    void setError(const QString& error);

    PolicyKey m_key;
    PolicyState& m_state;
    std::function<void(const QString&)> m_setText;
    QList<QWidget*> m_widgets;
    PlainLabel* m_note = nullptr;
    PlainLabel* m_mark;
    QToolButton* m_reset;
    QString m_error;
    /// The key's value when the editor and the policy last agreed.
    std::optional<QString> m_agreed;
    bool m_filling = false;
};

} // namespace arifos
