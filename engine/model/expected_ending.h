#pragma once

#include "engine/base/error.h"

#include <QJsonObject>

#include <optional>

namespace arifos {

/// An error that nothing caught, as the guest named it.
struct Raised {
    /// "ValueError: text". Empty without one.
    QString text = {};
    /// Its type, then the types that it is a kind of, short of those that every error is.
    QStringList kinds = {};

    /// The text without the type.
    [[nodiscard]] QString message() const;

    friend bool operator==(const Raised&, const Raised&) = default;
};

/// How a case expects the program to end, where that is not simply "well".
struct ExpectedEnding {
    /// "ValueError", or "ValueError: text" where the message must hold that text.
    QString error = {};
    std::optional<int> exit = {};

    [[nodiscard]] bool isEmpty() const { return error.isEmpty() && !exit; }
    /// An exit status alone does not excuse an error that nothing caught.
    [[nodiscard]] bool matches(const Raised& raised, int status) const;
    /// The one that just this would match.
    static ExpectedEnding of(const Raised& raised, int status);

    /// As it is typed: "raises ValueError: text", "exit 2", or both on two lines.
    [[nodiscard]] QString text() const;

    void addTo(QJsonObject& object) const;
    static Expected<ExpectedEnding> fromJson(const QJsonObject& object);

    friend bool operator==(const ExpectedEnding&, const ExpectedEnding&) = default;
};

} // namespace arifos
