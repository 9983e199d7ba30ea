#pragma once

#include "engine/review/trace_summary.h"

namespace arifos {

/// The answer to "may I trust this?", and what may be decided because of it.
struct Standing {
    /// The first that applies.
    enum class Reason {
        NotRun,
        /// All that has run was another text, policy or case.
        Stale,
        RunFailed,
        CaseFailed,
        TestFailed,
        /// The kernel denied the second run something that the first never tried.
        DeniedWhenWatched,
        /// A run was stopped, or its jail failed.
        CutShort,
        Empty,
        EffectNotReached,
        /// Explore has a call on which the program fails.
        CallFails,
        CasesNotRun,
        TestsNotRun,
        CodeLeftOut,
        /// What ran is not known, or not yet.
        NotTraced,
        Unsteady,
        StatementsMissed,
        CasesUnchecked,
        /// Without a case or any output, nothing shows that the code was exercised.
        NothingShown,
        Passed,
    };
    enum class Light { None, Green, Amber, Red };
    enum class Accepting { Refused, Overrides, Allowed };

    /// What the read-back showed, in every current record.
    enum class Jail { NotObserved, AsDeclared, NotAsDeclared };

    Reason reason = Reason::NotRun;
    Light light = Light::None;
    /// A few words, and a sentence.
    QString title;
    QString detail;
    /// The record that says most; a stale one only when the reason is Stale.
    SharedRecord record = {};
    Accepting accepting = Accepting::Refused;
    bool mayReject = false;
    Jail jail = Jail::NotObserved;
    Tally cases = {};
    TraceSummary traces = {};
    /// A policy of the current records that is looser than Supermax.
    std::optional<Policy> looserPolicy = {};
};

Standing standingOf(const Review& review);

/// The decision on the program alone, with the evidence as it stands. Fails where the standing allows none.
/// Any program can be put on hold.
Expected<Decision> decide(const Review& review, Decision::Choice choice, const QString& reviewer,
                          const QDateTime& time);

/// Of the user id, which unlike the environment is not the caller's to choose.
QString loginName();

/// "Stale: the code has changed". Empty for Current.
QString describe(Staleness staleness);

} // namespace arifos
