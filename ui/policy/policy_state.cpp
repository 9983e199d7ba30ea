#include "ui/policy/policy_state.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_library.h"
#include "ui/common/settings.h"

#include <QJsonDocument>
#include <QUndoStack>

namespace arifos {
namespace {

constexpr qsizetype kMaxSetAside = 10;

bool isSaved(const Policy& policy)
{
    return policyNamed(policy.name) == policy;
}

void noteLeaving(const Policy& left, const Policy& taken)
{
    QList<Policy> policies = PolicyState::setAside();
    policies.removeAll(left);
    if (!isSaved(left))
        policies.prepend(left);
    // It has been saved, under whatever name.
    policies.removeIf([&](const Policy& each) { return isSaved(taken) && runsLike(each, taken); });
    QStringList texts;
    for (const Policy& policy : policies.mid(0, kMaxSetAside))
        texts += QJsonDocument(toJson(policy)).toJson(QJsonDocument::Compact);
    Settings().setValue("editedPolicies", texts);
}

} // namespace

class PolicyState::Change : public QUndoCommand {
public:
    Change(PolicyState& state, Policy after, int run)
        : m_state(state), m_before(state.m_policy), m_after(std::move(after)), m_run(run)
    {
    }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    [[nodiscard]] int id() const override { return m_run; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Change*>(next)->m_after;
        return true;
    }

private:
    void apply(const Policy& policy)
    {
        m_state.m_policy = policy;
        emit m_state.changed();
    }

    PolicyState& m_state;
    Policy m_before;
    Policy m_after;
    int m_run;
};

void PolicyState::set(const Policy& policy, int run)
{
    if (policy == m_policy || m_history.activeStack() == nullptr)
        return;
    if (run < 0 && (policy.name != m_policy.name || isSaved(policy) || setAside().contains(policy)))
        noteLeaving(m_policy, policy);
    m_history.activeStack()->push(new Change(*this, policy, run));
}

void PolicyState::turnTo(QObject& owner, const Policy& policy)
{
    auto* stack = owner.findChild<QUndoStack*>("policyHistory", Qt::FindDirectChildrenOnly);
    if (stack == nullptr) {
        stack = new QUndoStack(&owner);
        stack->setObjectName("policyHistory");
        m_history.addStack(stack);
    }
    const bool isSameOwner = stack == m_history.activeStack();
    if (std::exchange(m_policy, policy) == policy && isSameOwner)
        return;
    // The owner now holds another review.
    if (isSameOwner)
        stack->clear();
    m_history.setActiveStack(stack);
    emit turned();
    emit changed();
}

QList<Policy> PolicyState::setAside()
{
    QList<Policy> policies;
    for (const QString& text : Settings().value("editedPolicies").toStringList()) {
        if (const auto policy = parsePolicy(text.toUtf8()))
            policies += *policy;
    }
    return policies;
}

void PolicyState::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace arifos
