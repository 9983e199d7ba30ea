#pragma once

#include "app/cli/option.h"
#include "engine/jail/plan.h"
#include "engine/signing/keys.h"

namespace arifos::cli {

/// The options and operands after a verb.
class Arguments {
public:
    static Expected<Arguments> parse(const QString& verb, const QList<QByteArray>& given,
                                     const QList<Option>& options);

    [[nodiscard]] bool has(const QString& option) const { return m_values.contains(option); }
    [[nodiscard]] QString value(const QString& option) const
    {
        return values(option).value(values(option).size() - 1);
    }
    /// Each time that it was given.
    [[nodiscard]] QStringList values(const QString& option) const { return m_values.value(option); }
    void set(const QString& option, const QString& value) { m_values.insert(option, {value}); }
    /// In the place of Supermax, where --policy is not given.
    void setUsualPolicy(const Policy& policy) { m_usualPolicy = policy; }
    /// Takes the words after "--" away from the operands, of which `kept` stay.
    QStringList takeTrailing(qsizetype kept);

    /// The same options, for this one operand, and but for those in `without`.
    [[nodiscard]] Arguments about(const QString& operand, const QStringList& without = {}) const;

    [[nodiscard]] const QStringList& allOperands() const { return m_operands; }
    /// The operands, when there are from `least` to `most` of them.
    [[nodiscard]] Expected<QStringList> operands(qsizetype least, qsizetype most) const;
    /// --policy, then --timeout, --memory, --allow and --package on top of it.
    [[nodiscard]] Expected<Policy> policy() const;
    /// For a verb without operands: the jail for that policy and --lang.
    [[nodiscard]] Expected<JailPlan> plan() const;
    /// Each --key or, without one, the user's own.
    [[nodiscard]] Expected<QList<PublicKey>> trustedKeys() const;
    /// --jobs, or `usual`.
    [[nodiscard]] Expected<int> jobs(int usual) const;
    /// --budget, or `usual`.
    [[nodiscard]] Expected<Milliseconds> budget(Milliseconds usual) const;
    /// --lang; null without it.
    [[nodiscard]] Expected<const Language*> language() const;

private:
    QString m_verb;
    QStringList m_operands;
    /// How many of them stood after "--".
    qsizetype m_trailing = 0;
    QMap<QString, QStringList> m_values;
    Policy m_usualPolicy;
};

/// How many words the option that starts with `word` takes up: 2 for "--timeout", 1 for "--timeout=2" or
/// "--json", and 0 when it is none of `options`.
int lengthOfOption(const QString& word, const QList<Option>& options);
/// The index of the first word that is no part of an option.
qsizetype firstOperand(const QList<QByteArray>& words, const QList<Option>& options);

} // namespace arifos::cli
