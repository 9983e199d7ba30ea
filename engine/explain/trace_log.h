#pragma once

#include "engine/explain/activity_log.h"
#include "engine/jail/guest_line.h"

namespace arifos {

/// Collects the guest's remarks into a Trace, within bounds that no flood can pass. It keeps none of a run
/// that is judged.
class TraceLog {
public:
    /// And as many of their parts.
    static constexpr qsizetype kMaxStatements = 200'000;
    /// Of the effects of one kind, of the actions of one kind, and of caught errors.
    static constexpr qsizetype kMaxOfAKind = 200;
    static constexpr qsizetype kMaxSteps = 5000;
    static constexpr qsizetype kMaxTests = 2000;
    static constexpr qsizetype kMaxTestsOfAProject = 50'000;

    TraceLog(RunRecord& record, ActivityLog& activity);

    void add(const GuestLine& line);
    /// Fails each test that the run did not finish. Call it once the record has its summary.
    void finish();

private:
    [[nodiscard]] Place placeAt(const GuestLine& line, qsizetype file, qsizetype number) const;

    /// Until the program starts, only the guest can write, so what there is to run cannot be forged.
    void addBeforeStart(const GuestLine& line);
    void addWhileRunning(const GuestLine& line);
    void addMutant(const GuestLine& line);
    void addEffect(const Effect& effect);
    void addAction(const Action& action);
    void addStep(const GuestLine& line);
    void addTest(const GuestLine& line);

    void addAnswer(const GuestLine& line);
    void keepToTheChange();

    RunRecord& m_record;
    ActivityLog& m_activity;
    Trace& m_trace;
    QStringList m_sources;
    const Project* m_project;
    qsizetype m_maxTests;
    /// In the guest's order, each with whether it ran.
    QList<std::pair<Part, bool>> m_parts;
    /// From the guest's number for a test to its index.
    QHash<int, qsizetype> m_tests;
    bool m_hasTooManyTests = false;
    qsizetype m_answersDue;
    QMap<Effect::Kind, qsizetype> m_effectCounts;
    QMap<Effect::Kind, qsizetype> m_actionCounts;
    /// Since the last answer.
    QList<Place> m_reached;
};

} // namespace arifos
