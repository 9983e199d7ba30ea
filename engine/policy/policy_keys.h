#pragma once

#include "engine/policy/policy.h"

namespace arifos {

/// How a value stands to Supermax's. Whatever lets anything more through is looser.
enum class Leaning { Same, Looser, Stricter };

/// One thing that can be tuned, as text that a person edits.
struct PolicyKey {
    enum class Form { Time, Size, Switch, Names, Paths, Variables, Path };

    /// Its place in the policy file: "timeout", "banned.python".
    QString id;
    QString title;
    Form form;

    /// The language that it is about; empty when it is about all.
    [[nodiscard]] QString language() const { return id.section('.', 1); }
    [[nodiscard]] QString textIn(const Policy& policy) const;
    /// `policy` with this key read from `text`, by the rules of the policy file.
    [[nodiscard]] Expected<Policy> applied(const Policy& policy, const QString& text) const;
    [[nodiscard]] Leaning leaningIn(const Policy& policy) const;
};

QList<PolicyKey> policyKeys();
QStringList keysThatLean(const Policy& policy, Leaning leaning);
/// Looser if any key is, else stricter if any key is.
Leaning leaningOf(const Policy& policy);
/// "Supermax", or the name with "looser than Supermax" and the keys.
QString describeLeaning(const Policy& policy);

} // namespace arifos
