#pragma once

#include "engine/base/words.h"
#include "engine/jail/layout.h"

namespace arifos {

/// A few words of the command that belong together, and what they do.
struct Flag {
    QStringList words;
    QString purpose;
};

struct ResourceLimit {
    /// One of protocol::kResources.
    QString name;
    qint64 value = 0;
    bool inBytes = false;
    QString purpose;
};

inline constexpr int kJailId = 65534;
inline constexpr const char* kJailHostName = "sandbox";
inline constexpr const char* kLauncherPath = "/run/launcher";

/// How many threads the program itself may start.
inline int maxThreads(const Policy& policy)
{
    return policy.threads ? 32 : 0;
}

/// A policy turned into the very values that are handed to bwrap and the launcher.
/// The panel shows these, and the read-back is held against them.
struct JailPlan {
    Policy policy;
    /// A runtime.
    const Language* language = nullptr;
    /// The one that programs are written in.
    const Language* written = nullptr;
    Layout layout;
    QMap<QString, QString> environment;
    QList<ResourceLimit> limits;

    /// The command in its three stages. Each starts with its program.
    QList<Flag> bwrap;
    QList<Flag> launcher;
    QList<Flag> interpreter;

    /// What the limit "data" is raised by, for an interpreter whose code range has this size.
    [[nodiscard]] Bytes roomFor(Bytes codeRange) const
    {
        return {codeRange.count * (1 + maxThreads(policy))};
    }

    /// The same for the largest one, as far as the caller's own hard limit allows.
    [[nodiscard]] Bytes roomToStart() const;

    /// Hidden for a variable of the policy's, which may hold a secret.
    [[nodiscard]] QString shownValue(const QString& name) const
    {
        return policy.env.contains(name) ? hiddenValue(policy.env[name]) : environment[name];
    }
    /// Those of `environment` that the guest removes before the program can see them.
    [[nodiscard]] QStringList startOnlyVariables() const;

    [[nodiscard]] QStringList command() const;
    /// What bwrap reads from a descriptor: any user can see a command, and it is recorded.
    [[nodiscard]] QByteArray privateArguments() const;
    /// The command from the launcher on.
    [[nodiscard]] QStringList launcherCommand() const;
};

Expected<JailPlan> planJail(const Policy& policy, const Language& language, const JailNeeds& needs = {});

} // namespace arifos
