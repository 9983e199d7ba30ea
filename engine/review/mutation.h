#pragma once

#include "engine/model/record.h"

#include <memory>

namespace arifos {

/// A change to the program with which every test and case still passes.
struct Survivor {
    Place place;
    /// The lines from there on that it touches, before and after. Where it undoes a piece of a change, only
    /// the latter.
    QString original;
    QString replacement;
    /// A call on which the two differ, expecting what the program gives. Fresh jails have confirmed it.
    std::optional<Case> proof = {};
    /// What the program gives for that, and what it gives once changed.
    QString got = {};
    QString other = {};
    /// The name of a function in which no change was caught, where this one takes its whole body away.
    QString function = {};
    /// On a changed line of a project, all of whose tests have passed with it in a run of their own.
    bool outlivesSuite = false;

    /// Without that, the change may well make no difference.
    [[nodiscard]] bool isGap() const { return proof || !function.isEmpty() || outlivesSuite; }
    /// The proof's call. Where it is the output that differs, the case has it as a line.
    [[nodiscard]] QString call() const;
    /// "`a - b` for `a + b`".
    [[nodiscard]] Phrase change() const;
    /// For a gap: what the tests miss, and how that is known.
    [[nodiscard]] Phrase sentence() const;

    friend bool operator==(const Survivor&, const Survivor&) = default;
};

/// What came of changing a program in small ways, to see whether its tests and cases notice.
struct Mutation {
    /// The program and the policy.
    RunRequest request = {};
    /// basisOf() the runs that judged.
    QString basis = {};
    qint64 mutants = 0;
    qint64 caught = 0;
    qint64 untried = 0;
    /// In the order of the text.
    QList<Survivor> survived = {};
    /// Some survivor was not searched for a proof, or the guest could not list the mutants.
    bool isUnfinished = false;
    /// By a person, or by a jail that failed.
    bool wasStopped = false;

    [[nodiscard]] QList<Survivor> gaps() const;
    /// "12 of 15 caught, 2 gaps".
    [[nodiscard]] Phrase summary() const;

    /// The public form is what `mutate --json` prints.
    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Expected<Mutation> fromJson(const QJsonObject& object);

    friend bool operator==(const Mutation&, const Mutation&) = default;
};

struct MutationRequest {
    /// The program and the policy, with the input, arguments and files that it starts with.
    RunRequest request;
    /// Runs that passed and checked something: of the tests, of cases, or of the program with its assertions.
    QList<std::shared_ptr<const RunRecord>> judges = {};
    /// Their calls are examples.
    QList<Case> cases = {};
    Milliseconds budget{};
    /// A whole trial under the first `earlierJudges` of those. What it caught stays caught, and what it
    /// proved of the program stays true.
    std::shared_ptr<const Mutation> earlier = {};
    qsizetype earlierJudges = 0;
};

QString basisOf(const QList<std::shared_ptr<const RunRecord>>& judges);

} // namespace arifos
