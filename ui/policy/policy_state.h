#pragma once

#include "engine/policy/policy.h"

#include <QUndoGroup>

namespace arifos {

/// The policy of the review in front, which the panel and the toolbar edit. Each review has an undo history.
class PolicyState : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// From now on it is `policy`, which is that of `owner`. This is no change to undo.
    void turnTo(QObject& owner, const Policy& policy);

    [[nodiscard]] const Policy& policy() const { return m_policy; }
    /// Changes that follow each other with the same `run` above 0 are undone together, like typed letters.
    void set(const Policy& policy, int run = -1);
    [[nodiscard]] QUndoGroup& history() { return m_history; }

    /// Policies that were edited, not saved, and then left for another. The latest comes first.
    [[nodiscard]] static QList<Policy> setAside();

    /// Why the panel does not hold a policy that can be run; empty when it does.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    void setProblem(const QString& problem);

signals:
    void changed();
    /// Before changed(): what is half typed belongs to the review that was in front.
    void turned();
    void problemChanged();

private:
    class Change;

    Policy m_policy;
    QString m_problem;
    QUndoGroup m_history;
};

} // namespace arifos
