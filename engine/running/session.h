#pragma once

#include "engine/review/deciding.h"
#include "engine/running/scheduler.h"

namespace arifos {

/// A review at work: it makes every change to the value, and the runs that follow from them.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(JailPool& pool);

    [[nodiscard]] const Review& review() const { return m_review; }
    [[nodiscard]] const Assessment& assessment() const { return m_assessment; }
    [[nodiscard]] const Scheduler& scheduler() const { return m_scheduler; }
    void restore(Review review);
    void setPolicy(const Policy& policy);
    void setNotes(const QString& source, const QString& comment);
    /// While false, nothing runs by itself.
    void setMayRun(bool mayRun) { m_mayRun = mayRun; }
    /// While true, the program has input that only run() can give it.
    void setHasInput(bool hasInput) { m_scheduler.startsDueRun = !hasInput; }

    /// Stops what was running, and tries the new program as the last one was tried, by cases or tests.
    void beginRound(const Program& program, const QString& name, const IntakeNotes& intake);
    void goToRound(qsizetype index);
    Round takeLastRound();
    void letDroppedTestsGo();
    void edit(const Program& program);
    /// Each is a change of this review's, with its unchanged files again.
    void completeChanges(const QList<Program>& whole);

    /// A case that is added or changed runs at once, unless `run` is false.
    void addCases(const QList<Case>& cases, bool run = true);
    void setCase(qsizetype index, const Case& trial);
    void removeCase(qsizetype index);
    /// Whether the case has a current result that could be expected of it.
    [[nodiscard]] bool mayKeepResult(qsizetype index) const;
    /// Makes that result the expected one.
    void keepResult(qsizetype index);

    /// Whether there is a current run whose whole input is known.
    [[nodiscard]] bool mayKeepRun() const;
    /// Makes a case of its input and, if it ended well, of its output.
    void keepRun();

    // After each of these three, all else that is due runs too.
    /// With `longer`, this run alone has time for a person to type into `inputFd`.
    void run(const Case& input, int inputFd = -1, bool longer = false);
    /// The tests and the cases, although they are current.
    void runAgain();
    void runDue() { m_scheduler.runDue(); }
    void explore(const SearchRequest& request) { m_scheduler.explore(request); }
    void stop() { m_scheduler.stop(); }
    /// Blocks until no run reads `inputFd` any more.
    void releaseInput() { m_scheduler.releaseInput(); }
    /// The run that is no case's, for those who watch it live.
    [[nodiscard]] const Runner& runner() const { return m_scheduler.live(); }
    /// Second runs and brief searches do not count: they keep nothing else from running.
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] bool isCasePending(qsizetype index) const;
    /// The policy of the run that is under way or current, where that run was given time to type.
    [[nodiscard]] std::optional<Policy> longerPolicy() const;

    /// In the name of the user who is logged in.
    Expected<Decision> decide(Decision::Choice choice);

signals:
    void runStarted();
    /// After anything at all.
    void changed();
    /// The program is another round's, and not by an edit.
    void roundChanged();
    void aboutToAddCases(qsizetype count);
    void casesAdded();
    void aboutToRemoveCase(qsizetype index);
    void caseRemoved();
    void aboutToRestore();
    void restored();
    /// Every run that is to be recorded ends in the first, and then in one of the next three if it is the
    /// last of its kind.
    void ran(const arifos::RunRecord& record);
    void runFinished(const arifos::SharedRecord& record);
    void casesFinished();
    void testsFinished();
    void decided(const arifos::Decision& decision);

private:
    void noteChange();
    void noteOtherRound();

    Review m_review;
    Assessment m_assessment;
    bool m_mayRun = true;
    Scheduler m_scheduler;
};

} // namespace arifos
