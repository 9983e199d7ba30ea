#pragma once

#include "engine/jail/guest_message.h"
#include "engine/supervisor/activity_log.h"

namespace arifos {

/// Collects the guest's remarks into a Trace, within bounds that no flood can pass. It keeps none of a run
/// that is judged.
class TraceLog {
public:
    static constexpr qsizetype kMostStatements = 200'000;
    /// Of effects, of actions and of caught errors.
    static constexpr qsizetype kMostOfAKind = 500;
    static constexpr qsizetype kMostSteps = 5000;
    static constexpr qsizetype kMostTests = 2000;

    TraceLog(RunRecord& record, ActivityLog& activity);

    void add(const guest::Remark& remark);
    /// Fails each test that the run did not finish. Call it once the record has its summary.
    void finish();

private:
    class Fields;

    /// Until the program starts, only the guest can write, so what there is to run cannot be forged.
    void addBeforeStart(const Fields& fields);
    void addWhileRunning(const Fields& fields);
    void addStep(const Fields& fields);
    void addTest(const Fields& fields);

    void addAnswer(const Fields& fields);

    RunRecord& m_record;
    ActivityLog& m_activity;
    Trace& m_trace;
    QStringList m_sources;
    /// From the guest's number for a test to its index.
    QHash<int, qsizetype> m_tests;
    bool m_hasTooManyTests = false;
    qsizetype m_answersDue;
    /// Since the last answer.
    QList<Place> m_reached;
};

} // namespace arifos
