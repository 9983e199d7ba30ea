#pragma once

#include "engine/pool/jail_pool.h"
#include "engine/review/mutation.h"

#include <atomic>

namespace arifos::mutate {

/// Makes the runs of one trial of mutants, within its budget. None of them is recorded. Any thread may call
/// it.
class Jury {
public:
    enum class Fate { Untried, Survived, Caught };
    /// How the guest is to try mutants in one jail, and the runs that this stands for.
    struct Hearing {
        RunRequest request;
        /// "tests", "run", "output", "cases" or "proof". Empty where only those runs themselves can tell.
        QByteArray mode;
        /// Each a callee, a tab and its arguments.
        QStringList calls;
        QList<std::shared_ptr<const RunRecord>> judges;
    };

    Jury(JailPool& pool, const MutationRequest& request, const StopEvent& stop);

    /// Of every mutant, by its number. Call it first. No judge of an earlier trial is heard again.
    QList<Fate> screen(const std::function<bool(const Mutant&)>& wasCaught);
    [[nodiscard]] const MutantList& mutants() const { return m_list; }
    /// The guest's answer for each of `numbers`, as far as it gets.
    QList<Answer> hear(const Hearing& hearing, const QList<qsizetype>& numbers);
    /// By real runs of all the tests and cases, on the changed text.
    Fate fateOf(const Mutant& mutant) { return fateOf(mutant, m_request.judges); }
    /// The same for one that the earlier trial's judges are known to miss.
    Fate fateAmongNewJudges(const Mutant& mutant) { return fateOf(mutant, newJudges()); }
    /// Nothing when time is up, or the record is not about the program.
    std::optional<RunRecord> run(RunRequest request);

    [[nodiscard]] bool wasStopped() const { return m_stop || m_hasFailed; }
    [[nodiscard]] bool ranOutOfTime() const { return m_ranOutOfTime; }

private:
    [[nodiscard]] QList<std::shared_ptr<const RunRecord>> newJudges() const
    {
        return m_request.judges.sliced(m_request.earlierJudges);
    }
    [[nodiscard]] QList<Hearing> hearings() const;
    std::optional<RunRecord> ask(const Hearing& hearing, const QByteArray& numbers);
    QList<Answer> goOn(const Hearing& hearing, const QList<qsizetype>& numbers,
                       std::optional<RunRecord> record);
    Fate fateOf(const Mutant& mutant, const QList<std::shared_ptr<const RunRecord>>& judges);

    JailPool& m_pool;
    const MutationRequest& m_request;
    const StopEvent& m_stop;
    std::chrono::steady_clock::time_point m_deadline;
    MutantList m_list;
    std::atomic<bool> m_hasFailed = false;
    std::atomic<bool> m_ranOutOfTime = false;
};

} // namespace arifos::mutate
