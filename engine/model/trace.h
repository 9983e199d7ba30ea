#pragma once

#include "engine/model/activity.h"
#include "engine/model/coverage.h"
#include "engine/model/mutant.h"
#include "engine/model/transcript.h"

// What the guest says of a program, from inside its process. It informs a reviewer, and changes no verdict.

namespace arifos {

/// Something that the text can do, reached or not.
struct Effect {
    /// The gravest first. The last two are only ever an action's.
    enum class Kind { Delete, Network, Process, DynamicCode, Write, Environment, Read, Thread, Ban };

    Kind kind = Kind::Read;
    QString subject;
    Place place;
    /// The first line of the statement that holds it.
    int statement = 0;

    /// Whether its own call was made. Nothing where `coverage` cannot tell.
    [[nodiscard]] std::optional<bool> isReached(const Coverage& coverage) const;

    friend bool operator==(const Effect&, const Effect&) = default;
};

/// Something that the program tried, whether or not anything came of it.
struct Action {
    Effect::Kind kind = Effect::Kind::Read;
    /// The address, command, path or name.
    QString target;
    Place place;

    /// "tried to delete logs".
    [[nodiscard]] Phrase sentence() const;

    friend bool operator==(const Action&, const Action&) = default;
};

/// An error that the program caught and did not raise again.
struct Caught {
    QString type;
    QString message;
    Place place;

    friend bool operator==(const Caught&, const Caught&) = default;
};

/// The values of one line, at one pass.
struct Step {
    enum class Kind { Argument, Assignment, Return, Condition };

    Kind kind = Kind::Assignment;
    Place place;
    /// Which of the run's function calls it belongs to; 0 for the top level.
    int call = 0;
    /// Names, which may be empty, with their values.
    QList<std::pair<QString, QString>> values = {};

    /// "a = 1, b = 2".
    [[nodiscard]] QString text() const;

    friend bool operator==(const Step&, const Step&) = default;
};

struct TestResult {
    /// A test only ever moves down this list, so nothing that was said later can make it pass.
    enum class State { Found, Running, Passed, Unchecked, Skipped, Unsupported, Failed };

    State state = State::Found;
    /// "unittest", "function", "doctest", "node:test" or "case".
    QString origin;
    QString name;
    QString message = {};
    /// Where it failed, or else where it is defined.
    Place place = {};
    /// In a project: the file that defines it.
    QString home = {};
    /// The kernel denied it something.
    bool wasDenied = false;

    [[nodiscard]] bool passed() const { return state == State::Passed; }
    [[nodiscard]] QJsonObject toJson() const;

    friend bool operator==(const TestResult&, const TestResult&) = default;
};

/// What no test runner minds, and a reviewer does.
struct Lapse {
    enum class Kind { NoAssertion, NeverAwaited };

    Kind kind = Kind::NoAssertion;
    /// Of the test that passed, or of the coroutine.
    QString name;
    Place place;

    friend bool operator==(const Lapse&, const Lapse&) = default;
};

/// What the compiler says of the types at one place.
struct TypeRemark {
    Place place;
    int column = 0;
    QString message;
    /// False where it is only something that this compiler, with these packages, cannot tell.
    bool isError = false;

    friend bool operator==(const TypeRemark&, const TypeRemark&) = default;
};

/// How one of a request's calls ended.
struct Answer {
    /// The guest broke a Slow one off. A Skipped one says nothing.
    enum class Kind { Value, Exception, Memory, Slow, Skipped };

    Kind kind = Kind::Skipped;
    QString text = {};
    /// Where an error came from.
    Place place = {};
    /// The statements that nothing before it in the run had reached.
    QList<Place> reached = {};
    /// The first thing that was denied during the call. The supervisor saw this, and not the guest.
    std::optional<Denial> denial = {};

    friend bool operator==(const Answer&, const Answer&) = default;
};

struct Trace {
    QList<Effect> effects = {};
    Coverage coverage = {};
    QList<Action> actions = {};
    QList<Caught> caught = {};
    QList<Step> steps = {};
    /// There were more steps than are kept.
    bool stepsWereCut = false;
    /// The same for actions of some kind, and for caught errors.
    bool actionsWereCut = false;
    bool caughtWereCut = false;
    /// How many more effects the text has than are listed.
    qint64 effectsUnlisted = 0;
    QList<TestResult> tests = {};
    bool testsEnded = false;
    QList<Lapse> lapses = {};
    /// How many ran that test the program or, with a case, that the case made. Nothing where none were
    /// counted.
    std::optional<qint64> assertions = {};
    /// For Task::Explore: one for loading the program, then one for each call. They are never stored.
    QList<Answer> answers = {};
    /// For Task::Mutate, which answers for mutants in the same way.
    MutantList mutants = {};
    /// With stand-ins, even a run that is judged has this.
    Transcript transcript = {};
    /// For Task::Types.
    QList<TypeRemark> types = {};

    /// A sentence for each of the lists of effects, actions and caught errors that is not whole.
    [[nodiscard]] QList<Phrase> cuts() const;
    /// "actions", "caught" and "values", as the manual describes them.
    [[nodiscard]] QJsonObject toPublicJson() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Trace fromJson(const QJsonObject& object);

    friend bool operator==(const Trace&, const Trace&) = default;
};

TypeRemark typeRemarkFrom(const QJsonObject& object);
std::optional<Effect::Kind> effectKindNamed(const QString& name);
std::optional<Step::Kind> stepKindNamed(const QString& name);
std::optional<Lapse::Kind> lapseKindNamed(const QString& name);
std::optional<TestResult::State> testStateNamed(const QString& name);
QString nameOf(Effect::Kind kind);
QString nameOf(TestResult::State state);

/// What code with such an effect can do: "delete files".
Phrase abilityOf(Effect::Kind kind);
/// Each with "reached", by `coverage`.
QJsonArray effectsJson(const QList<Effect>& effects, const Coverage& coverage);

} // namespace arifos
