#pragma once

#include "engine/model/record.h"
#include "engine/rehearse/shape.h"

namespace arifos::rehearse {

/// One way in which a world differs from the usual made-up one.
struct Pin {
    enum class Kind { Field, Variable, Answer, Status, Output, Arguments, Failure };

    Kind kind = Kind::Field;
    /// Of the field or the variable; or the question, or the call.
    QString name;
    /// For a variable, null unsets it. For a failure, it is a reply or a command's fields.
    QJsonValue value;

    /// "`active` is false".
    [[nodiscard]] Phrase sentence() const;
    /// "a 500".
    [[nodiscard]] Phrase failure() const;

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// Makes up what a given world lacks, from what runs of the program have asked for.
class Inventor {
public:
    explicit Inventor(const RunRequest& request);

    /// False when the run asked for nothing new.
    bool learn(const RunRecord& record);
    /// An open one is for Task::Invent.
    [[nodiscard]] Case trial(const QList<Pin>& pins, bool isOpen = false) const;
    [[nodiscard]] QList<Pin> failuresOf(const Act& act) const;
    /// Command lines other than the usual one.
    [[nodiscard]] QList<Pin> argumentsToTry() const;
    /// What could make that condition go another way, the likeliest first.
    [[nodiscard]] QList<Pin> pinsFor(const Condition& condition) const;
    /// What a command might have to print, for a program that fails without it.
    [[nodiscard]] QList<Pin> outputsToTry() const;
    /// The usual value of each field of a reply. ".text" stands for all of one that is not read as JSON.
    [[nodiscard]] Fields fields() const;
    [[nodiscard]] const Script& script() const { return m_script; }

private:
    /// A rule that is made up.
    struct Source {
        Act::Kind kind;
        QString match;
        Shape shape = {};
    };
    struct Question {
        QString match;
        Place place;
        QStringList answers;
    };

    [[nodiscard]] World world(const QList<Pin>& pins, bool isOpen) const;
    Source* sourceOf(const Act& act, const RunRecord& record);
    void learnFrom(const Act& act, const RunRecord& record);
    void addPath(const QString& path, bool isFolder);
    [[nodiscard]] QJsonObject ruleOf(const Source& source, const QList<Pin>& pins, bool isOpen) const;

    QJsonObject m_given;
    Case m_start;
    Script m_script;
    QJsonObject m_headers;
    QList<QStringList> m_arguments;
    QList<Source> m_sources;
    QList<Question> m_questions;
    /// Each that was read, with its entry. That is empty where the program has a default.
    QMap<QString, QJsonObject> m_variables;
    QJsonObject m_files;
};

/// For a rule that answers it. Numbers differ from one call to the next, and so does all after a command's
/// first words.
QString patternFor(const Act& act);

} // namespace arifos::rehearse
