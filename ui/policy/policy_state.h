#pragma once

#include "engine/policy/policy.h"

#include <QUndoStack>

namespace arifos {

/// The policy that the window is working under, with its undo history.
class PolicyState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] const Policy& policy() const { return m_policy; }
    /// Changes that follow each other with the same `run` above 0 are undone together, like typed letters.
    void set(const Policy& policy, int run = -1);
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Why the panel does not hold a policy that can be run; empty when it does.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    void setProblem(const QString& problem);

signals:
    void changed();
    void problemChanged();

private:
    class Change;

    Policy m_policy;
    QString m_problem;
    QUndoStack m_history;
};

} // namespace arifos
