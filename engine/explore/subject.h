#pragma once

#include "engine/pool/jail_pool.h"

namespace arifos::explore {

/// One thing to try: a call of a function or, without a callee, a run on an input.
struct Attempt {
    QString callee;
    /// Source text, or the input.
    QString arguments;
};

struct Result {
    /// NotMade also stands for a call that never got into the program.
    enum class Kind { NotMade, Value, Exception, Hang, Limit, Denied };

    Kind kind = Kind::NotMade;
    QString text = {};
    Place place = {};
    /// The statements that it was the first to reach, among its subject's values or among its failures.
    QList<Place> reached = {};
};

/// A program that is being explored. Each list of attempts gets jails of its own. It belongs to one thread at
/// a time, but for alone().
class Subject {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// The case of `request` is what the program starts with. `endsAlone` stops alone().
    Subject(JailPool& pool, RunRequest request, StopEvent endsAlone);

    /// A result for each. A call that takes many turns is broken off, and so counts as a hang. After a call
    /// that ends its jail, the rest go on in another, until `deadline`.
    QList<Result> attempt(const QList<Attempt>& attempts, Deadline deadline, const StopEvent& stop);
    /// The same call `times` times in a fresh jail, with nothing broken off before its time is up.
    [[nodiscard]] QList<Result> alone(const Attempt& attempt, qsizetype times) const;

    /// As a case that does the same.
    [[nodiscard]] Case caseOf(const Attempt& attempt) const;
    [[nodiscard]] const RunRequest& request() const { return m_request; }
    void startWith(const QByteArray& input) { m_request.trial.input = input; }
    [[nodiscard]] const Coverage& coverage() const { return m_coverage; }
    /// The first run that did not get as far as its calls.
    [[nodiscard]] const std::optional<RunRecord>& failedStart() const { return m_failedStart; }

private:
    [[nodiscard]] RunRecord run(const QList<Attempt>& attempts, bool isPatient, const StopEvent& stop) const;

    JailPool& m_pool;
    RunRequest m_request;
    StopEvent m_endsAlone;
    /// How long a jail gets. It is the policy's time until a run has shown that less will do.
    std::optional<Milliseconds> m_time;
    Coverage m_coverage;
    /// By whether the result was a value. Only such a call is worth keeping as a case.
    QMap<bool, std::set<Place>> m_reached;
    std::optional<RunRecord> m_failedStart;
};

} // namespace arifos::explore
