#pragma once

#include "engine/model/record.h"

namespace arifos {

/// Stands for a text of a reply that a shell would run. It is only there to be found.
inline constexpr const char* kTextForShells = "made-up$(true)";

/// One run of a rehearsal, with plain replies.
struct Scene {
    /// With its world, and with the actions and the ending that came of that as what to expect.
    Case trial;
    Verdict verdict = Verdict::Ok;
    QByteArray out = {};
    QList<Act> acts = {};
    /// What sets it apart: "`active` is false". Empty for the one in which all goes well.
    Phrase when = {};
    /// It ran something that no earlier one had.
    bool reachesMore = false;

    /// As a case that a person has vouched for.
    [[nodiscard]] Case kept() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Something that a rehearsal shows to be wrong.
struct Hazard {
    /// The gravest first.
    enum class Kind {
        Denied,
        IgnoredFailure,
        SecretSent,
        ShellText,
        RetryForever,
        Exception,
        NoTimeout,
        NoStandIn
    };

    Kind kind = Kind::Exception;
    Phrase message;
    Place place = {};
    /// The one that shows it.
    qsizetype scene = 0;

    friend bool operator==(const Hazard&, const Hazard&) = default;
};

/// What a program would do to real services, as far as stand-ins can show.
struct Rehearsal {
    /// The program and the policy, with the case that it started from.
    RunRequest request = {};
    QList<Scene> scenes = {};
    Coverage coverage = {};
    /// From each one's name to the hosts, commands, files and streams that it reached.
    QMap<QString, QStringList> secrets = {};
    QList<Hazard> found = {};
    /// There were more worlds to try than runs or time.
    bool isUnfinished = false;
    /// By a person, or by a jail that failed.
    bool wasStopped = false;

    /// Each act once, with the number of the first scene that has it.
    [[nodiscard]] QList<std::pair<Act, qsizetype>> acts() const;
    /// "GET ×2, DELETE ×1, run ×1".
    [[nodiscard]] Phrase summary() const;

    /// The public form is what `rehearse --json` prints.
    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Expected<Rehearsal> fromJson(const QJsonObject& object);

    friend bool operator==(const Rehearsal&, const Rehearsal&) = default;
};

/// "ignored-failure".
QString nameOf(Hazard::Kind kind);
/// For the policy's time: enough for some tens of quick runs, and a few that hang.
Milliseconds usualRehearsalBudget(const Policy& policy);

} // namespace arifos
