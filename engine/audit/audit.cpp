#include "engine/audit/audit.h"

#include "engine/audit/catalogue.h"
#include "engine/base/tr.h"
#include "engine/history/entry.h"
#include "engine/policy/policy_file.h"

#include <QJsonArray>

#include <mutex>
#include <thread>

namespace arifos {

using Status = ProbeResult::Status;

QList<Floor> floors()
{
    return {{"F1", Tr::tr("No privilege escalation: capabilities are dropped and namespaces isolate")},
            {"F2", Tr::tr("The prompt tells the model the truth about the runtime")},
            {"F4", Tr::tr("A consistent environment: single-threaded, standard library only")},
            {"F7", Tr::tr("Bounded resources: time and memory")}};
}

Audit::Audit(const Policy& policy)
    : policy(policy), probes(stateProbes() + wallProbes() + QList{mountProbe()} + promptProbes(policy)),
      results(probes.size())
{
    std::stable_sort(probes.begin(), probes.end(),
                     [](const Probe& a, const Probe& b) { return a.floor < b.floor; });
}

qsizetype Audit::count(std::optional<Status> status, const QString& floor) const
{
    qsizetype found = 0;
    for (qsizetype i = 0; i < probes.size(); ++i) {
        if ((floor.isEmpty() || probes[i].floor == floor) &&
            (!status || (results[i] && results[i]->status == status)))
            ++found;
    }
    return found;
}

QString Audit::tally(const QString& floor) const
{
    QString text = Tr::tr("%1 of %2 passed").arg(count(Status::Passed, floor)).arg(count({}, floor));
    if (const qsizetype failed = count(Status::Failed, floor); failed > 0)
        text += Tr::tr(", %1 failed").arg(failed);
    if (const qsizetype open = count(Status::Inconclusive, floor); open > 0)
        text += Tr::tr(", %1 inconclusive").arg(open);
    return text;
}

Expected<void> performProbes(JailPool& pool, const Audit& audit, const StopEvent& stop,
                             const std::function<void(qsizetype, const ProbeResult&)>& report)
{
    // The probes of the time limit mostly sleep, so there are more workers than a small machine has cores.
    constexpr int kWorkers = 4;
    return Canaries::plant().map([&](const std::shared_ptr<Canaries>& canaries) {
        std::atomic<qsizetype> next = 0;
        std::mutex reporting;
        const auto work = [&] {
            for (qsizetype index = next++; index < audit.probes.size() && !stop; index = next++) {
                const ProbeResult result = audit.probes[index].perform({pool, audit.policy, *canaries, stop});
                const std::scoped_lock lock(reporting);
                if (!stop)
                    report(index, result);
            }
        };
        std::array<std::jthread, kWorkers> workers;
        for (std::jthread& worker : workers)
            worker = std::jthread(work);
    });
}

QString nameOf(Status status)
{
    return std::array{"inconclusive", "passed", "failed"}.at(static_cast<size_t>(status));
}

QString titleOf(Status status)
{
    return std::array{Tr::tr("Inconclusive"), Tr::tr("Passed"), Tr::tr("Failed")}.at(
        static_cast<size_t>(status));
}

QJsonObject toJson(const Audit& audit)
{
    QJsonArray probes;
    for (qsizetype i = 0; i < audit.probes.size(); ++i) {
        const Probe& probe = audit.probes[i];
        const ProbeResult result = audit.results[i].value_or(ProbeResult());
        probes += QJsonObject{{"id", probe.id},
                              {"floor", probe.floor},
                              {"language", probe.language != nullptr ? probe.language->id : QJsonValue()},
                              {"claim", probe.claim.english()},
                              {"control", result.control.english()},
                              {"control_passed", result.controlWorked},
                              {"observed", result.observed.english()},
                              {"status", nameOf(result.status)},
                              {"passed", result.status == Status::Passed}};
    }
    QJsonObject floorsPassed;
    for (const Floor& floor : floors())
        floorsPassed.insert(floor.id, audit.passed(floor.id));
    return {{"version", 1},
            {"passed", audit.passed()},
            {"started", audit.started.toString(Qt::ISODateWithMs)},
            {"floors", floorsPassed},
            {"probes", probes},
            {"policy", toJson(withoutValues(audit.policy))},
            {"policy_sha256", sha256(audit.policy)},
            {"versions", hostVersions()}};
}

} // namespace arifos
