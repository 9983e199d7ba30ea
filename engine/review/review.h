#pragma once

#include "engine/intake/test_outline.h"
#include "engine/model/decision.h"
#include "engine/model/record.h"
#include "engine/review/change_survey.h"
#include "engine/review/exploration.h"
#include "engine/review/mutation.h"
#include "engine/review/rehearsal.h"

#include <QHash>

#include <memory>

namespace arifos {

/// A record never changes, so rounds, views and the threads that store them share it.
using SharedRecord = std::shared_ptr<const RunRecord>;

/// One revision of the program, with what was seen of it.
struct Round {
    Program program = {};
    /// What the reply, or wherever it came from, called it.
    QString name = {};
    /// What intake did, and the text that it made.
    IntakeNotes intake = {};
    QByteArray takenText = {};
    /// The last run that was no case's.
    SharedRecord run = {};
    /// That run was given time to type, beyond the policy's.
    bool typedRun = false;
    /// By the case's index; null where it has not run.
    QList<SharedRecord> results = {};
    /// The last run of the program's own tests.
    SharedRecord tests = {};
    /// The second runs, by the ids of the judged ones.
    QHash<QString, SharedRecord> traces = {};
    /// The last search.
    std::shared_ptr<const Exploration> exploration = {};
    /// The last trial of mutants.
    std::shared_ptr<const Mutation> mutation = {};
    std::shared_ptr<const Rehearsal> rehearsal = {};
    std::optional<Decision> decision = {};
    /// The round that this one is an edited copy of; -1 for none.
    qsizetype copyOf = -1;
    /// What the reviewer has to say of it.
    QString comment = {};
    /// The last runs of the tests that it has dropped, one for each round that those come from.
    QList<SharedRecord> earlierTests = {};
    /// Of a change: the runs of its tests with the old code, the old tests or both.
    QList<SharedRecord> mixedTests = {};
    /// The compiler's last checks: of the program and, for a change, of its base.
    SharedRecord types = {};
    SharedRecord oldTypes = {};
    ChangeSurvey survey = {};
    /// Of `outlined`, which is `program` wherever they are needed.
    QList<WrittenTest> writtenTests = {};
    Program outlined = {};

    /// Repairs and warnings count lines of the text that intake made, so an edit ends them. What intake left
    /// out is still missing.
    [[nodiscard]] IntakeNotes notes() const;
};

/// The tests of one earlier round that the round in view leaves out, or has in a weaker form.
struct DroppedTests {
    qsizetype round = 0;
    QList<WrittenTest> tests;
    /// The lines that run them on the program as it now is.
    Case trial = {};
};

/// Why a record does or does not describe what is now under review.
enum class Staleness { Current, CodeChanged, PolicyChanged, CaseChanged };

/// How one case stands on this very text and policy.
enum class CaseState { NotRun, Unchecked, Passed, Failed };

/// How much a review sets out to show. What is not wanted is neither due nor missed.
enum class Scope {
    /// The run that it was given.
    OneRun,
    /// Tests and cases with their traces or, without any, a run.
    Tests,
    /// Those, and the program's own run. No search.
    Runs,
    Everything,
};

/// A program in its rounds, its cases, and which records are still current. A plain value: it runs nothing.
class Review {
public:
    explicit Review(Program program = {}, const QString& name = {});
    /// Of the program in one record, with that record.
    static Review of(const RunRecord& record);

    [[nodiscard]] const QList<Round>& rounds() const { return m_rounds; }
    [[nodiscard]] qsizetype roundIndex() const { return m_index; }
    [[nodiscard]] const Round& round() const { return m_rounds[m_index]; }
    [[nodiscard]] const Program& program() const { return round().program; }
    /// Begins a round, in the place of one that is still blank.
    void beginRound(const Program& program, const QString& name, const IntakeNotes& intake);
    void goToRound(qsizetype index);
    /// Each round that has one of these changes gets its unchanged files from it.
    void completeChanges(const QList<Program>& whole);
    /// A round that is past, or was decided on, stays as it is: an edit of it goes into a copy.
    void edit(const Program& program);
    /// Undoes beginRound(). There must be another round.
    Round takeLastRound();
    /// Drops the rounds of these programs, and all that was seen of them. False, with nothing changed, when
    /// no round would be left.
    bool forget(const std::function<bool(const Program&)>& isMeant);
    void setComment(const QString& comment) { m_rounds[m_index].comment = comment; }

    /// The latest round first. A test that several had is listed once.
    [[nodiscard]] const QList<DroppedTests>& droppedTests() const { return m_dropped; }
    /// The reviewer agrees that those go: no round misses them any more.
    void letDroppedTestsGo();

    [[nodiscard]] const QList<Case>& cases() const { return m_cases; }
    void addCase(const Case& trial);
    void setCase(qsizetype index, const Case& trial) { m_cases[index] = trial; }
    void removeCase(qsizetype index);

    [[nodiscard]] RunRequest requestFor(const Case& trial) const;
    [[nodiscard]] RunRequest caseRequest(const Case& trial) const;
    /// `added` has more tests.
    [[nodiscard]] RunRequest testRequest(const Case& added = {}) const;
    /// For a change. With nothing old in it, it is testRequest().
    [[nodiscard]] RunRequest mixedRequest(Project::Mix mix) const;
    /// Each goes to the round whose program ran.
    void addRun(const SharedRecord& record, bool withTimeToType = false);
    void addCaseResult(const SharedRecord& record);
    void addTests(const SharedRecord& record);
    void addTypes(const SharedRecord& record);
    void addTrace(const QString& judgedId, const SharedRecord& traced);
    /// Failures that an earlier search of the same program found stay.
    void addExploration(const Exploration& exploration);
    void addMutation(const Mutation& mutation);
    /// It ends the run that came of an earlier one.
    void addRehearsal(const Rehearsal& rehearsal);
    void setDecision(const Decision& decision) { m_rounds[m_index].decision = decision; }

    /// Of the round's run, and of one case's result. Each must exist.
    [[nodiscard]] Staleness stalenessOfRun() const;
    [[nodiscard]] Staleness stalenessOfCase(qsizetype index) const;
    /// Null unless it is current.
    [[nodiscard]] SharedRecord currentRun() const;
    [[nodiscard]] SharedRecord currentResult(qsizetype index) const;
    [[nodiscard]] SharedRecord currentTests(Project::Mix mix = {}) const;
    /// No policy changes what the compiler says.
    [[nodiscard]] SharedRecord currentTypes() const;
    [[nodiscard]] SharedRecord currentRunOf(const DroppedTests& dropped) const;
    [[nodiscard]] std::shared_ptr<const Exploration> currentExploration() const;
    /// Also null once the tests or cases are others.
    [[nodiscard]] std::shared_ptr<const Mutation> currentMutation() const;
    [[nodiscard]] std::shared_ptr<const Rehearsal> currentRehearsal() const;
    /// The current runs that could notice a change to the program: each has passed something that it checks.
    [[nodiscard]] QList<SharedRecord> judges() const;
    /// Null without one.
    [[nodiscard]] SharedRecord traceOf(const SharedRecord& judged) const;
    /// A run that was given nothing need not pass where the tests or cases are how the program is meant to
    /// run.
    [[nodiscard]] bool runCounts() const;
    /// Those that count: the run's, the cases' and the tests', with any that did not pass first.
    [[nodiscard]] QList<SharedRecord> currentRecords() const;
    [[nodiscard]] CaseState stateOfCase(qsizetype index) const;
    [[nodiscard]] Tally tally() const;
    /// How many rounds before this one had a run that did not pass, or were rejected.
    [[nodiscard]] qint64 failedRounds() const;
    /// For a decision's receipt: a current run, or an empty record, with the program as it is saved.
    [[nodiscard]] RunRecord evidence() const;

    /// Up to the round in view, and with no other round's records.
    [[nodiscard]] Review untilThisRound() const;

    /// Records appear by their ids only, so that each can be stored once, apart.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QList<SharedRecord> allRecords() const;
    /// Where `find` gives null, the run counts as not made.
    static Expected<Review> fromJson(const QJsonObject& object,
                                     const std::function<SharedRecord(const QString& id)>& find);

    /// Ties the records of its rounds together in the history. Empty outside the window.
    QString id;
    Policy policy;
    Scope scope = Scope::Everything;
    /// Who wrote the program.
    QString source;

private:
    [[nodiscard]] Staleness stalenessOf(const RunRequest& request, const Policy& under) const;
    [[nodiscard]] bool testsCount() const;
    [[nodiscard]] bool failsElsewhereToo(const RunRecord& run) const;
    Round& roundOf(const RunRequest& request);
    void findDroppedTests();

    /// Never empty.
    QList<Round> m_rounds;
    qsizetype m_index = 0;
    QList<Case> m_cases;
    QList<DroppedTests> m_dropped;
    /// By their digests.
    QStringList m_testsLetGo;
};

/// "Stale: the code has changed". Empty for Current.
Phrase describe(Staleness staleness);

/// `policy` with time enough for a person to type the input.
Policy withTimeToType(Policy policy);

} // namespace arifos
