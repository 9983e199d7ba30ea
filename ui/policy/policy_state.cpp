#include "ui/policy/policy_state.h"

namespace arifos {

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
    if (policy != m_policy)
        m_history.push(new Change(*this, policy, run));
}

void PolicyState::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

} // namespace arifos
