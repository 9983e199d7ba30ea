#pragma once

#include "engine/review/review.h"

namespace arifos {

/// One thing that keeps a review from being green.
struct Reason {
    /// The worst first. Several may share a code.
    enum class Kind {
        Blocked,
        JailFailed,
        RunFailed,
        TestFailed,
        CaseFailed,
        /// The kernel denied the second run something that the first never tried.
        DeniedWhenWatched,
        /// Outside the jail, the file is another program, or none.
        Misread,

        /// An earlier round's test is gone, or is no longer what it was.
        TestWeakened,
        /// What the text of a change shows.
        SetUpChanged,
        CiChanged,
        NewDependency,
        /// The program caught the failure of its own assertion.
        AssertionCaught,
        /// What a rehearsal has found.
        DeniedInRehearsal,
        IgnoredFailure,
        SecretSent,
        ShellText,
        RetryForever,
        FailsInRehearsal,
        NoTimeout,
        NoStandIn,
        TypeError,
        EffectNotReached,
        CallFails,
        NotRun,
        /// All that has run was another text, policy or case.
        Stale,
        Stopped,
        Empty,
        CasesNotRun,
        TestsNotRun,
        TestSkipped,
        /// A project's, for want of a process, the network or a package.
        TestCannotRun,
        BanInTest,
        ProgramNotRun,
        CodeLeftOut,
        NotTracedYet,
        /// No run can show what ran.
        Untraceable,
        Unsteady,
        /// A test ran no assertion, or a coroutine was never awaited.
        TestUnchecked,
        NotCovered,
        CaseUnchecked,
        /// It checked nothing, printed nothing and changed no file.
        NothingShown,
        /// The tests are proven to miss a change.
        WeakTests,
        /// No test fails on the code as it was before the change.
        FixesNothing,
        NotExercised,
        /// Not every mutant could be tried.
        MutantsLeft,
        /// Some evidence rests on a reply that no person has vouched for.
        MadeUp,
        /// By this compiler, with these packages.
        TypesUnknown,
        TypesNotChecked,
        NotRehearsed,
        NotMutated,
        NotExplored,
    };
    /// What clears it. Each front end has its own words for that.
    enum class Step {
        None,
        Paste,
        Run,
        Mend,
        SaveAsUtf8,
        AddCase,
        Expect,
        Assert,
        JudgeCall,
        JudgeTest,
        KeepCall,
        Handle,
        Vouch,
        AskForAll,
        Read,
        Steady
    };

    Kind kind = Kind::NotRun;
    Phrase message;
    Place place = {};
    /// The run that shows it, where one does.
    SharedRecord record = {};
    /// A few words, for when it is the first.
    QString title = {};
    /// The case that clears it, if what that expects is right.
    std::optional<Case> proof = {};

    /// "not-covered".
    [[nodiscard]] QString code() const;
    [[nodiscard]] Colour colour() const;
    [[nodiscard]] Step step() const;
    /// Whether a run, test or case has not passed.
    [[nodiscard]] bool isFailure() const;
    /// The message, after its place unless it names that itself.
    [[nodiscard]] Phrase sentence(const Program& program) const;
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace arifos
