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

    /// Those that speak against the program, whatever it is meant to do.
    [[nodiscard]] QList<Discovery> failures() const;
    /// The calls that reach something which `known` has not executed.
    [[nodiscard]] QList<Case> casesBeyond(const Coverage& known) const;
    /// How much was found, and what that rests on.
    [[nodiscard]] Phrase summary() const;

    /// The public form is what `explore --json` prints.
    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Expected<Exploration> fromJson(const QJsonObject& object);

    friend bool operator==(const Exploration&, const Exploration&) = default;
};

QString nameOf(Discovery::Kind kind);

} // namespace arifos
