#pragma once

#include "engine/model/coverage.h"

#include <QJsonValue>

namespace arifos::rehearse {

/// A condition in the text, as far as its words show.
struct Condition {
    Place place;
    /// The names and texts in it, and in the lines that set its variables.
    QStringList words = {};
    QList<QJsonValue> literals = {};
    /// Those lines, and its own.
    std::set<Place> lines = {};
};

/// What a program's text says of the values that it expects. It is only ever a guess, which a run then tries.
class Script {
public:
    explicit Script(const Program& program);

    [[nodiscard]] const QString& text() const { return m_text; }
    /// The variables of the environment that it reads by name, and has no default for.
    [[nodiscard]] QStringList variablesNeeded() const;
    [[nodiscard]] bool hasDefaultFor(const QString& variable) const;
    /// Whether a field of this name is asked only if it is true. JavaScript gives no sign of that as it runs.
    [[nodiscard]] bool isTestedAlone(const QString& name) const;
    /// What a field or a variable of this name is compared with.
    [[nodiscard]] QList<QJsonValue> comparedWith(const QString& name) const;
    /// The same for what is read at that place.
    [[nodiscard]] QList<QJsonValue> comparedWithWhatIsReadAt(const Place& place) const;
    [[nodiscard]] QString lineAt(const Place& place) const
    {
        return m_lines.value(place.file).value(place.line - 1);
    }
    /// Those that ran, and may have kept something else from running. The nearest to it comes first.
    [[nodiscard]] QList<Condition> obstacles(const Coverage& coverage) const;

private:
    [[nodiscard]] Condition conditionAt(const Place& place) const;

    QString m_text;
    QMap<QString, QStringList> m_lines;
};

/// Unlike "key" or "SORT_KEY", which may be one.
bool surelyNamesASecret(const QString& name);
/// Whether a status or a state of this name is bad news.
bool soundsLikeFailure(const QJsonValue& value);

} // namespace arifos::rehearse
