#pragma once

#include "engine/jail/plan.h"

#include <QCommandLineParser>

namespace arifos::cli {

/// The options and operands after a verb.
class Arguments {
public:
    /// `options` are those that this verb takes, by name. "policy" brings "timeout" and "memory" with it.
    static Expected<Arguments> parse(const QString& verb, const QStringList& words, QStringList options);

    [[nodiscard]] bool has(const QString& option) const { return m_values.contains(option); }
    [[nodiscard]] QString value(const QString& option) const { return m_values.value(option); }
    void set(const QString& option, const QString& value) { m_values.insert(option, value); }

    /// The operands, when there are from `least` to `most` of them.
    [[nodiscard]] Expected<QStringList> operands(qsizetype least, qsizetype most) const;
    /// --policy, then --timeout and --memory on top of it.
    [[nodiscard]] Expected<Policy> policy() const;
    /// For a verb without operands: the jail for that policy and --lang.
    [[nodiscard]] Expected<JailPlan> plan() const;
    /// --lang; null without it.
    [[nodiscard]] Expected<const Language*> language() const;

private:
    QString m_verb;
    QStringList m_operands;
    QMap<QString, QString> m_values;
};

/// Whether `word` is one of the program's own options, such as "--json" or "--timeout=2".
bool isOwnOption(const QString& word);
/// Whether that option takes the next word as its value.
bool takesValue(const QString& word);

} // namespace arifos::cli
