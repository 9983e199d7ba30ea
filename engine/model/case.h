#pragma once

#include "engine/base/file_tree.h"
#include "engine/language/language.h"
#include "engine/model/comparison.h"
#include "engine/model/expected_ending.h"
#include "engine/model/world.h"

#include <optional>

namespace arifos {

/// One way to try a program: all that goes into a run besides the program and the policy.
struct Case {
    QString name = {};
    QByteArray input = {};
    /// The output to expect or, with a call, the value.
    std::optional<QByteArray> expected = {};
    /// Lines that run after the program.
    QByteArray appended = {};
    /// An expression that is worked out last. Its value counts, and not what the program prints.
    QString call = {};
    Comparison compare = {};
    QStringList arguments = {};
    /// Copied into the working folder.
    Files files = {};
    /// What is to be there afterwards, among whatever else.
    Files expectedFiles = {};
    ExpectedEnding ending = {};
    World world = {};
    /// Patterns for all of its requests and commands, in order.
    std::optional<QStringList> expectedActions = {};

    /// Whether it takes a policy with `files`.
    [[nodiscard]] bool needsFiles() const;

    [[nodiscard]] bool needsStandIns() const { return !world.isEmpty() || expectedActions; }

    /// All that is added to the program's text.
    [[nodiscard]] QByteArray lines(const Language& language) const;
    /// Whether a run of the one says all about the other.
    [[nodiscard]] bool runsLike(const Case& other) const;
    [[nodiscard]] bool expectsSomething() const
    {
        return expected || !expectedFiles.isEmpty() || !ending.isEmpty() || expectedActions;
    }
    [[nodiscard]] bool givesInput() const
    {
        return !input.isEmpty() || !arguments.isEmpty() || !files.isEmpty() || !world.isEmpty();
    }

    [[nodiscard]] QJsonObject toJson() const;
    /// The key by which `object` expects something that this case, read from it, passes over. Empty without
    /// one.
    [[nodiscard]] QString unusedExpectationIn(const QJsonObject& object) const;
    static Expected<Case> fromJson(const QJsonObject& object);

    friend bool operator==(const Case&, const Case&) = default;
};

} // namespace arifos
