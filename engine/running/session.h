#pragma once

#include "engine/review/assessment.h"
#include "engine/running/runner.h"
#include "engine/running/tracer.h"

namespace arifos {

/// A review at work: it makes every change to the value, and the runs that follow from them.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(JailPool& pool);

    [[nodiscard]] const Review& review() const { return m_review; }
    [[nodiscard]] const Standing& standing() const { return m_standing; }
    /// Takes the place of all but the policy.
    void restore(Review review);
    void setPolicy(const Policy& policy);
    void setNotes(const QString& source, const QString& comment);
    /// While false, nothing runs by itself.
    void setMayRun(bool mayRun) { m_mayRun = mayRun; }

    /// Stops what was running, and runs the cases on the new program.
    void beginRound(const Program& program, const QString& name, const IntakeNotes& intake);
    void goToRound(qsizetype index);
    void edit(const Program& program);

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

    /// With `longer`, this run alone has time for a person to type into `inputFd`.
    void run(const Case& input, int inputFd = -1, bool longer = false);
    void runCases();
    void runTests();
    void addExploration(const Exploration& exploration);
    void stop();
    /// Blocks until no run reads `inputFd` any more.
    void releaseInput() { m_runner.stopAndAwait(); }
    /// The run that is no case's, for those who watch it live.
    [[nodiscard]] const Runner& runner() const { return m_runner; }
    [[nodiscard]] bool isRunning() const { return m_runner.isBusy() || isTesting() || casesToGo() > 0; }
    [[nodiscard]] bool isTesting() const { return m_tester.isBusy(); }
    /// Second runs follow by themselves, and keep nothing else from running.
    [[nodiscard]] bool isTracing() const { return m_tracer.isBusy(); }
    [[nodiscard]] qsizetype casesToGo() const;
    [[nodiscard]] bool isCasePending(qsizetype index) const;
    /// The policy of the run that is under way or current, where that run was given time to type.
    [[nodiscard]] std::optional<Policy> longerPolicy() const;

    /// In the name of the user who is logged in.
    Expected<Decision> decide(Decision::Choice choice);

signals:
    void runStarted();
    /// All work on the review is to end.
    void stopping();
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
    struct Lane {
        explicit Lane(JailPool& pool) : runner(pool) {}
        Runner runner;
        Case trial;
    };

    void enqueue(const Case& trial);
    void startCases();
    void resumeTracing();
    void noteChange();

    Review m_review;
    Standing m_standing;
    bool m_mayRun = true;
    std::optional<Policy> m_longerPolicy;
    Runner m_runner;
    /// Cases run side by side, one in each lane.
    std::list<Lane> m_lanes;
    QList<RunRequest> m_queue;
    Runner m_tester;
    Tracer m_tracer;
};

} // namespace arifos
