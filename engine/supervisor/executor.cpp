#include "engine/supervisor/executor.h"

namespace arifos {

Expected<void> Execution::prepare(const Policy& policy, const Language& language, const StopEvent& stop,
                                  Timing timing, InputKind inputKind, const JailNeeds& needs)
{
    // Planned anew even for a jail that waits: a folder of packages may have appeared since.
    auto plan = planJail(policy, language, needs);
    if (plan && m_jail && m_jail->plan().policy == policy && m_jail->plan().command() == plan->command() &&
        m_jail->inputKind() == inputKind && m_jail->isWaiting())
        return {};

    m_jail.reset();
    if (!plan)
        return failure(plan.error());
    m_jail = std::make_unique<Jail>(std::move(*plan), timing, inputKind);
    return m_jail->build(stop) == Jail::State::Failed ? failure(m_jail->whyFailed().error) : Expected<void>();
}

Expected<Ending> Execution::run(RunRecord& record, const StopEvent& stop, RunObserver& observer, RunLog& log,
                                Input& input)
{
    const Project* project = record.request.program.project();
    const auto prepared = prepare(record.policy(), record.language(), stop, Timing::OnDemand, input.kind(),
                                  {record.request.showsTestRunner(), record.request.trial.world.hostPaths(),
                                   project != nullptr ? project->packagesFor(record.language()) : QString()});
    if (m_jail) {
        record.command = m_jail->plan().command();
        record.checks = m_jail->checks();
        record.interpreterVersion = m_jail->interpreterVersion();
        record.landlockAbi = m_jail->launcher.confined.value_or(protocol::Report()).landlockAbi;
    }
    auto ending = prepared.and_then([&]() -> Expected<Ending> {
        if (stop.fd() < 0)
            return failure("cannot make an event", ErrorCode::NoDescriptors);
        if (stop || m_jail->state() != Jail::State::Ready)
            return Ending{.cause = Ending::Cause::Stop};
        return supervise(*m_jail, record, stop, observer, log, input);
    });
    if (ending)
        conclude(record, *ending);
    if (m_jail)
        m_jail->launcher.hangUp();
    return ending;
}

} // namespace arifos
