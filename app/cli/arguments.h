#pragma once

#include "app/cli/option.h"
#include "engine/jail/plan.h"

namespace arifos::cli {

/// The options and operands after a verb.
class Arguments {
public:
    static Expected<Arguments> parse(const QString& verb, const QStringList& words,
                                     const QList<Option>& options);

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

/// How many words the option that starts with `word` takes up: 2 for "--timeout", 1 for "--timeout=2" or
/// "--json", and 0 when it is none of `options`.
int lengthOfOption(const QString& word, const QList<Option>& options);

} // namespace arifos::cli
