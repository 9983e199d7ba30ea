#pragma once

#include "engine/base/file_tree.h"
#include "engine/policy/units.h"

#include <QJsonObject>

namespace arifos {

/// What the stand-ins answer with. Any value of it has been checked.
class World {
public:
    static constexpr Bytes kLargest = mebibytes(8);

    /// An error names the place of the fault: "http[0].replies[1].status".
    static Expected<World> fromJson(const QJsonValue& value);
    static Expected<World> parse(const QByteArray& text);
    /// With its version. "http", "commands" and "input" are lists of rules, and "env" and "files" are
    /// objects.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QByteArray toText() const;
    /// With a value for each variable, and no content of a file but what the guest has to know again.
    [[nodiscard]] QByteArray forGuest() const;

    [[nodiscard]] bool isEmpty() const { return m_parts.isEmpty(); }
    /// By their paths in the working folder.
    [[nodiscard]] Files files() const;
    /// Those of its files and folders that are absolute.
    [[nodiscard]] QStringList hostPaths() const;
    /// From the name of each secret to its value.
    [[nodiscard]] QMap<QString, QString> secrets() const;
    /// Whether any of it is marked so, and the same without those marks.
    [[nodiscard]] bool isMadeUp() const { return *this != vouchedFor(); }
    [[nodiscard]] World vouchedFor() const;

    friend bool operator==(const World&, const World&) = default;

private:
    /// None of them is empty.
    QJsonObject m_parts;
};

/// Whether a world can have a file or a folder of this name.
bool isPathOfAWorld(const QString& path);
/// `*` is any text.
bool matchesPattern(const QString& pattern, const QString& text);
/// Whether a variable, a header or a field of this name is likely to hold one.
bool namesASecret(const QString& name);

} // namespace arifos
