#pragma once

#include "engine/model/finding.h"

namespace arifos {

/// One row of the read-back.
struct Check {
    /// What the row is about. Its name is only for people.
    enum class Code {
        Id,
        Capabilities,
        Privilege,
        Namespace,
        Interfaces,
        Routes,
        Process,
        Deadline,
        ResidentMemory,
        TmpSize,
        ResourceLimit,
        /// A part of every jail.
        Mount,
        /// Hides third-party packages.
        Mask,
        /// A host path that the policy or the interpreter adds.
        HostPath,
        OtherMounts,
        Inheritance,
        Launcher,
    };

    Code code = Code::Id;
    /// Which one, where rows share a code: a path, a limit's name, ...
    QString subject;
    Phrase name;
    Phrase declared;
    /// Empty before a run.
    Phrase observed = {};

    [[nodiscard]] bool ok() const { return declared == observed; }

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static Check fromJson(const QJsonObject& object);
    friend bool operator==(const Check&, const Check&) = default;
};

/// Why no jail could be built or verified, and what to do about it.
struct HostProblem {
    enum class Code {
        Other,
        /// The policy cannot be planned, which is the caller's fault and not the host's.
        Policy,
        BwrapMissing,
        BwrapOld,
        BwrapSetuid,
        UserNamespacesOff,
        AppArmor,
        ProcMasked,
        Seccomp,
        NoReadBack,
        NoNobody,
        InterpreterMissing,
        Interpreter,
        Descriptors,
        ResourceLimit,
        ReadBack,
        TooLarge,
        JailLost,
        /// The text parses, and could not be searched for bans.
        Unchecked,
        EmptyProgram,
        /// Arguments or files that the policy does not take, or has no room for.
        Input,
    };

    Code code = Code::Other;
    Phrase cause;
    Phrase fix = {};

    [[nodiscard]] Phrase sentence() const { return fix.isEmpty() ? cause : cause + " " + fix; }

    [[nodiscard]] QJsonObject toJson(Form form) const;
    static HostProblem fromJson(const QJsonObject& object);
    friend bool operator==(const HostProblem&, const HostProblem&) = default;
};

/// For scripts, the same in every locale: "bwrap-missing", "apparmor", ...
QString nameOf(HostProblem::Code code);

} // namespace arifos
