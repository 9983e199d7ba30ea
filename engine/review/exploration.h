#pragma once

#include "engine/model/coverage.h"
#include "engine/model/request.h"

namespace arifos {

/// One call that a reviewer should see. A fresh jail has confirmed it.
struct Discovery {
    /// The gravest first.
    enum class Kind { Denied, Differs, Hang, Limit, Exception, Unstable };

    Kind kind = Kind::Exception;
    /// It repeats the call, and expects nothing.
    Case trial = {};
    QString got = {};
    /// What the other program gave or, for Unstable, another try.
    QString other = {};
    Place place = {};
    /// An exception that the program raises itself.
    bool isOnPurpose = false;
    /// Its arguments are of the sorts that the program's own examples have.
    bool isLikeExamples = true;

    /// "median([])" or, for an input, "stdin: \"3 4\\n\"".
    [[nodiscard]] QString call() const;
    /// What came of it, in words.
    [[nodiscard]] Phrase outcome(const Program& program) const;

    friend bool operator==(const Discovery&, const Discovery&) = default;
};

/// What one search came to.
struct Exploration {
    /// The program and the policy.
    RunRequest request = {};
    /// The name of the program that it was compared with. Empty without one.
    QString against = {};
    qint64 calls = 0;
    Milliseconds searchTime{};
    Coverage coverage = {};
    QList<Discovery> found = {};
    /// Calls that ended well, each with the statements that it was the first to reach.
    QList<std::pair<Case, QList<Place>>> reaching = {};
    /// Functions for which no arguments were found that they take.
    QStringList uncalled = {};
    bool wasStopped = false;
    /// examplesIn() of the cases that it had.
    QString examples = {};
    /// Why there was no search.
    Phrase refusal = {};

    /// Those that speak against the program, whatever it is meant to do.
    [[nodiscard]] QList<Discovery> failures() const;
    /// With those of `earlier` that it did not find again.
    [[nodiscard]] Exploration keeping(const QList<Discovery>& earlier) const;
    /// The calls that reach something which `known` has not executed.
    [[nodiscard]] QList<Case> casesBeyond(const Coverage& known) const;
    /// How much was found, and what that rests on.
    [[nodiscard]] Phrase summary() const;

    /// The public form is what `explore --json` prints.
    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Expected<Exploration> fromJson(const QJsonObject& object);

    friend bool operator==(const Exploration&, const Exploration&) = default;
};

inline constexpr Milliseconds kUsualBudget = std::chrono::seconds(2);

struct SearchRequest {
    /// The program and the policy, with the input, arguments and files that it starts with.
    RunRequest request;
    /// Their calls and inputs are examples.
    QList<Case> cases = {};
    /// A program to compare it with, and its name.
    std::optional<Program> other = {};
    QString otherName = {};
    /// For the search. Shrinking and confirming come after it.
    Milliseconds budget = kUsualBudget;
    /// Ends the search too, and at the same call on any machine.
    qsizetype maxRounds = std::numeric_limits<qsizetype>::max();
    quint32 seed = 0;
    /// Nobody asked for it: it ends at once when stopped, makes no call twice, and waits for no slow call
    /// that is unlike the examples.
    bool isBrief = false;
};

/// "1500 calls, 1 failed".
Phrase describeSearch(const Exploration& exploration);

/// A hash of what `cases` give a search to start from.
QString examplesIn(const QList<Case>& cases);

QString nameOf(Discovery::Kind kind);

} // namespace arifos
