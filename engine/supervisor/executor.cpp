#include "engine/supervisor/executor.h"

#include "engine/supervisor/findings.h"
#include "engine/supervisor/supervision.h"
#include "engine/supervisor/verdict.h"

#include <QRandomGenerator>

namespace arifos {

std::optional<HostProblem> Execution::prepare(const Policy& policy, const Language& language,
                                              const StopEvent& stop, Timing timing, InputKind inputKind)
{
    // Planned anew even for a jail that waits: a folder of packages may have appeared since.
    auto plan = planJail(policy, language);
    if (plan && m_jail && m_jail->plan().policy == policy && m_jail->plan().command() == plan->command() &&
        m_jail->inputKind() == inputKind && m_jail->isWaiting())
        return std::nullopt;
    m_jail.reset();
    if (!plan)
        return HostProblem{HostProblem::Code::Policy, plan.error().message};
    m_jail = std::make_unique<Jail>(std::move(*plan), timing, inputKind);
    return m_jail->build(stop) == Jail::State::Failed ? std::optional(m_jail->problem()) : std::nullopt;
}

RunRecord Execution::run(const RunRequest& request, const RunLinks& links)
{
    RunRecord record;
    record.request = request;
    record.id = QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, '0');
    record.findings = findInText(request);
    if (Bytes{request.code().size()} > kLargestProgram) {
        failWith(record, {HostProblem::Code::TooLarge,
                          Phrase::tr("The program is larger than %1.").arg(describe(kLargestProgram))});
    } else if (const auto fit = request.checkInputs(); !fit) {
        failWith(record, {HostProblem::Code::Input, fit.error().message});
    } else {
        runInJail(record, links);
    }
    record.settle();
    return record;
}

void Execution::runInJail(RunRecord& record, const RunLinks& links)
{
    const RunRequest& request = record.request;
    const auto input = Input::of(request.trial.input, request.task == Task::Run ? links.inputFd : -1);
    const auto problem =
        prepare(record.policy(), record.language(), links.stop, Timing::OnDemand, input->kind());
    if (m_jail) {
        record.command = m_jail->plan().command();
        record.checks = m_jail->checks();
        record.interpreterVersion = m_jail->interpreterVersion();
        record.landlockAbi = m_jail->launcher.confined.value_or(protocol::Report()).landlockAbi;
    }
    RunObserver nobody;
    if (problem)
        failWith(record, *problem);
    else if (links.stop.fd() < 0)
        failWith(record, diagnose({"cannot make an event", ErrorCode::NoDescriptors}));
    else if (links.stop || m_jail->state() != Jail::State::Ready)
        conclude(record, {.cause = Ending::Cause::Stop});
    else
        supervise(*m_jail, record, links.stop, links.observer != nullptr ? *links.observer : nobody, *input);
    if (m_jail)
        m_jail->launcher.hangUp();
}

} // namespace arifos
