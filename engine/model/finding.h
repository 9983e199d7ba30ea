#pragma once

#include "engine/base/phrase.h"

#include <QJsonObject>

#include <optional>

namespace arifos {

/// Who a JSON object is for. The public form is English, and is what the manual describes. The whole form
/// has more fields and keeps each phrase's pattern, so that the value can be read back as it was.
enum class Form { Public, Whole };

QJsonValue toJson(const Phrase& phrase, Form form);

/// What the check found, before the run.
struct Finding {
    enum class Rule {
        Syntax,
        TooComplex,
        Ban,
        ThirdParty,
        Thread,
        Process,
        Network,
        SharedMemory,
        Write,
        Unchecked,
        Invisible,
        Install,
        Placeholder,
        UncalledTests
    };
    enum class Severity { Error, Warning };

    Rule rule = Rule::Unchecked;
    Severity severity = Severity::Error;
    /// Counted from 1; columns and lengths are in characters.
    int line = 1;
    int column = 1;
    int length = 1;
    Phrase message;
    /// The name that the rule is about, where it has one.
    QString subject = {};
    /// One of the program's files.
    QString file = {};

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Finding fromJson(const QJsonObject& object);
    friend bool operator==(const Finding&, const Finding&) = default;
};

/// In the order of the text.
void sortByPlace(QList<Finding>& findings);

QString nameOf(Finding::Rule rule);
QString nameOf(Finding::Severity severity);
std::optional<Finding::Rule> ruleNamed(const QString& name);

/// One thing that intake did. `line` counts in the text as it was given.
struct Repair {
    int line = 1;
    Phrase message;
    /// It only took the program out of its wrapper, such as a fence, and changed none of its lines.
    bool isExtraction = false;

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Repair fromJson(const QJsonObject& object);
    friend bool operator==(const Repair&, const Repair&) = default;
};

/// Code in a reply that is not in the program. Its lines count in the text as it was given.
struct LeftOut {
    int line = 1;
    int lastLine = 1;
    Phrase reason;

    /// "lines 7 to 9: another block".
    [[nodiscard]] Phrase sentence() const;

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static LeftOut fromJson(const QJsonObject& object);
    friend bool operator==(const LeftOut&, const LeftOut&) = default;
};

/// What intake did to a reply and noticed in it.
struct IntakeNotes {
    QList<Repair> repairs = {};
    QList<Finding> warnings = {};
    QList<LeftOut> leftOut = {};

    [[nodiscard]] QJsonObject toJson() const;
    static IntakeNotes fromJson(const QJsonObject& object);
    friend bool operator==(const IntakeNotes&, const IntakeNotes&) = default;
};

} // namespace arifos
