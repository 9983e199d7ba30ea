#include "engine/run/executor.h"

#include "engine/run/findings.h"
#include "engine/run/supervision.h"
#include "engine/run/verdict.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace arifos {
namespace {

Result blankResult(const RunRequest& request)
{
    Result result;
    result.id = QString::number(QRandomGenerator::system()->generate64() >> 16U, 16).rightJustified(12, '0');
    result.language = request.language;
    result.policy = request.policy;
    result.codeSha256 = QCryptographicHash::hash(request.code, QCryptographicHash::Sha256).toHex();
    result.repairs = request.repairs;
    result.findings = request.notes + findHiddenCharacters(request.code);
    return result;
}

} // namespace

std::optional<HostProblem> Executor::prepare(const Policy& policy, const Language& language,
                                             const StopFlag& stop, Timing timing)
{
    if (m_next && m_next->plan().policy == policy && m_next->plan().language == &language &&
        m_next->isWaiting())
        return std::nullopt;
    m_next.reset();
    auto plan = planJail(policy, language);
    if (!plan)
        return HostProblem{HostProblem::kPolicy, plan.error().message, {}};
    m_next = std::make_unique<Jail>(std::move(*plan), timing);
    const Jail::State state = m_next->build(stop);
    m_spent.reset();
    return state == Jail::State::Failed ? std::optional(m_next->problem()) : std::nullopt;
}

Result Executor::execute(const RunRequest& request, const StopFlag& stop, RunObserver& observer)
{
    Result result = blankResult(request);
    if (Bytes{request.code.size()} > kLargestProgram) {
        failWith(
            result,
            {"too-large", Phrase::tr("The program is larger than %1.").arg(describe(kLargestProgram)), {}});
        return result;
    }

    const auto problem = prepare(request.policy, *request.language, stop, Timing::OnDemand);
    m_spent = std::move(m_next);
    if (m_spent) {
        result.command = m_spent->plan().command();
        result.checks = m_spent->checks();
        result.interpreterVersion = m_spent->interpreterVersion();
        result.landlockAbi = m_spent->launcher.confined.value_or(protocol::Report()).landlockAbi;
    }
    if (problem)
        failWith(result, *problem);
    else if (stop || m_spent->state() != Jail::State::Ready)
        conclude(result, {request.task, Ending::Cause::Stop, 0, false, {}});
    else
        supervise(*m_spent, request, stop, observer, result);
    if (m_spent)
        m_spent->launcher.hangUp();
    return result;
}

Result Executor::execute(const RunRequest& request, const StopFlag& stop)
{
    RunObserver nobody;
    return execute(request, stop, nobody);
}

} // namespace arifos
