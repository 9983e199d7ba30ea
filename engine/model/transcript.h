#pragma once

#include "engine/model/coverage.h"

namespace arifos {

/// One thing that a program asked of the stand-ins. Its own process reports that.
struct Act {
    /// Other is what has no stand-in.
    enum class Kind { Http, Command, Environment, Read, Write, Delete, Sleep, Other };

    Kind kind = Kind::Other;
    /// Of HTTP. Otherwise "folder", "input" or nothing.
    QString method = {};
    QString target = {};
    Place place = {};
    bool isMadeUp = false;
    /// Nothing in the world matched it.
    bool isUnanswered = false;
    bool hasFailed = false;
    bool hasNoTimeout = false;
    bool isByShell = false;
    /// How many bytes had gone to stdout before it.
    int printed = 0;
    /// The number of the world's rule that answered; -1 for none.
    int rule = -1;
    /// The names of those that went with it.
    QStringList secrets = {};

    [[nodiscard]] bool isCall() const { return kind == Kind::Http || kind == Kind::Command; }
    /// As a pattern has to match it: "GET https://...", or the command.
    [[nodiscard]] QString text() const;
    /// "GET", "run", "delete".
    [[nodiscard]] Phrase verb() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Act fromJson(const QJsonObject& object);

    friend bool operator==(const Act&, const Act&) = default;
};

/// How a program used one place in the JSON that answered an act.
struct UseOfReply {
    qsizetype act = 0;
    /// Keys, with an empty one for an item of a list.
    QStringList path;
    /// "any", "list", "indexed", "sliced", "object", "number", "order", "text" or "flag".
    QString use;

    friend bool operator==(const UseOfReply&, const UseOfReply&) = default;
};

struct Transcript {
    static constexpr qsizetype kMaxActs = 1000;

    QList<Act> acts = {};
    /// The stand-ins ended a run that went on and on.
    bool wasCut = false;
    /// For Task::Invent, and never stored. `sought` has the paths that it asked about in vain.
    QList<UseOfReply> readings = {};
    QStringList sought = {};
    /// Never stored. The first lines that went to the stdin of a command, by the number of its act.
    QMap<qsizetype, QString> fed = {};

    /// Its requests and commands.
    [[nodiscard]] QStringList calls() const;
    /// Where those first differ from `patterns`. Empty when they match, all and in order.
    [[nodiscard]] Phrase differenceFrom(const QStringList& patterns) const;

    friend bool operator==(const Transcript&, const Transcript&) = default;
};

std::optional<Act::Kind> actKindNamed(const QString& name);

} // namespace arifos
