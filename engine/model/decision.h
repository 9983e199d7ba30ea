#pragma once

#include "engine/language/language.h"
#include "engine/model/trace.h"
#include "engine/model/verdict.h"

#include <QDateTime>

class QJsonObject;

namespace arifos {

/// How a program's cases stand.
struct Tally {
    qsizetype passed = 0;
    qsizetype failed = 0;
    /// Ended well, but nothing was expected of them.
    qsizetype unchecked = 0;
    /// Without a result for this very text and policy.
    qsizetype notRun = 0;

    [[nodiscard]] qsizetype total() const { return passed + failed + unchecked + notRun; }
    friend bool operator==(const Tally&, const Tally&) = default;
};

/// "1 of 3 passed, 1 failed, 1 not run".
QString describe(const Tally& tally);

enum class Colour { Green, Amber, Red };

/// "green", "amber" or "red".
QString nameOf(Colour colour);
std::optional<Colour> colourNamed(const QString& name);

/// What a person made of one program, with the evidence as it stood.
struct Decision {
    enum class Choice { Accept, Reject, Hold };

    struct Run {
        QString id;
        Verdict verdict = Verdict::JailFailure;
        bool passed = false;
        friend bool operator==(const Run&, const Run&) = default;
    };

    // These two hold nothing of the program's text, so that a decision can outlast its content.
    struct Counts {
        qint64 statements = 0;
        qint64 executed = 0;

        friend bool operator==(const Counts&, const Counts&) = default;
    };
    struct Ability {
        Effect::Kind kind = Effect::Kind::Read;
        int line = 0;
        bool reached = false;

        friend bool operator==(const Ability&, const Ability&) = default;
    };

    Choice choice = Choice::Reject;
    const Language* language = &python();
    /// Of the program alone, as it is saved and as it runs.
    QString programSha256;
    QString codeSha256;

    QString reviewer;
    QDateTime time;
    /// Who wrote the program.
    QString source;
    QString comment;

    Tally cases;
    /// The runs of this very text that it rests on; any that did not pass come first.
    QList<Run> runs;
    /// Accepted although it was red.
    bool overridden = false;
    /// As the program's own process reported them.
    Tally tests = {};
    std::optional<Counts> coverage = {};
    QList<Ability> effects = {};
    /// Which answer of its review it is, from 1. Nothing where earlier ones cannot be known.
    std::optional<qint64> round = {};
    /// The assessment, with each of its codes once. A decision of an earlier release has none.
    std::optional<Colour> colour = {};
    QStringList reasons = {};
    /// Only of a change: the commit that it was reviewed against. Empty where that was no commit.
    std::optional<QString> base = {};
    /// That of the review, without the values of its variables. A decision of an earlier release has none.
    std::optional<Policy> policy = {};
    /// Of its cases and its input, so that another person can tell whether theirs are the same.
    QString inputsSha256 = {};

    [[nodiscard]] QJsonObject toJson() const;
    static Expected<Decision> fromJson(const QJsonObject& object);
    friend bool operator==(const Decision&, const Decision&) = default;
};

/// "accept", "reject" or "hold".
QString nameOf(Decision::Choice choice);
std::optional<Decision::Choice> choiceNamed(const QString& name);
/// "Accepted by aisha", and whether that was against the evidence.
QString describe(const Decision& decision);
/// "amber (not-covered), under Supermax".
QString evidenceOf(const Decision& decision);

} // namespace arifos
