#pragma once

#include "engine/model/transcript.h"
#include "engine/rehearse/script.h"

namespace arifos::rehearse {

/// A value that some JSON is given in the place of the usual one.
using Fields = QMap<QString, QJsonValue>;

/// How a program reads one value of JSON, and all that is inside it.
class Shape {
public:
    struct Making {
        const Script& script;
        /// By the names of the fields.
        Fields pins = {};
        /// What is not known yet is left for the guest to watch.
        bool isOpen = false;
        /// It is asked for again: no list has an item left, and no page follows.
        bool isRepeat = false;
    };

    /// False when it knew that.
    bool learn(const QStringList& path, const QString& use);
    [[nodiscard]] bool isRead() const { return !m_uses.isEmpty(); }
    [[nodiscard]] QJsonValue make(const Making& making, const QString& name = {}) const;
    /// Adds the usual value of each field, by its name.
    void list(const Script& script, Fields& fields, const QString& name = {}) const;

private:
    [[nodiscard]] QJsonValue scalar(const Making& making, const QString& name) const;

    QStringList m_uses;
    /// An item of a list has the empty name.
    std::map<QString, Shape> m_inner;
};

/// A text that passes for what a field, a variable or a question of this name asks for. Empty for any other
/// name.
QString textForName(const QString& name);

} // namespace arifos::rehearse
