#include "engine/policy/policy_keys.h"

#include "engine/base/tr.h"
#include "engine/policy/policy_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <algorithm>

namespace arifos {
namespace {

using Form = PolicyKey::Form;

QJsonValue valueIn(const QJsonObject& file, const PolicyKey& key)
{
    const QJsonValue top = file[key.id.section('.', 0, 0)];
    return key.language().isEmpty() ? top : top[key.language()];
}

/// The inverse of QProcess::splitCommand.
QString joinedWords(QStringList words)
{
    for (QString& word : words) {
        const bool hasSpace = std::any_of(word.cbegin(), word.cend(), [](QChar c) { return c.isSpace(); });
        word.replace('"', R"(""")");
        if (hasSpace)
            word = '"' + word + '"';
    }
    return words.join(' ');
}

Expected<QJsonValue> valueFrom(QString text, Form form)
{
    switch (form) {
    case Form::Switch:
        return text == "true";
    case Form::Names:
        return QJsonArray::fromStringList(text.replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts));
    case Form::Paths:
        return QJsonArray::fromStringList(QProcess::splitCommand(text));
    case Form::Variables: {
        QJsonObject variables;
        for (const QString& word : QProcess::splitCommand(text)) {
            if (!word.contains('='))
                return failure(Tr::tr("env: write NAME=value, in double quotes if it holds a space."));
            variables.insert(word.section('=', 0, 0), word.section('=', 1));
        }
        return variables;
    }
    default:
        return text.trimmed();
    }
}

Leaning leaningAgainst(const QJsonValue& value, const QJsonValue& supermax, const PolicyKey& key)
{
    if (value == supermax)
        return Leaning::Same;
    bool isLess = false;
    if (key.form == Form::Time) {
        isLess = parseTimeout(value.toString()).value_or(Milliseconds::max()) < Policy().timeout;
    } else if (key.form == Form::Size) {
        const auto size = [](const QJsonValue& text) {
            return parseSize(text.toString(), {}, mebibytes(1 << 20)).value_or(Bytes());
        };
        isLess = size(value) < size(supermax);
    } else if (key.id.startsWith("banned")) {
        const auto setOf = [](const QJsonValue& array) {
            const QStringList names = array.toVariant().toStringList();
            return QSet<QString>(names.begin(), names.end());
        };
        if (setOf(value) == setOf(supermax))
            return Leaning::Same;
        isLess = setOf(value).contains(setOf(supermax));
    }
    return isLess ? Leaning::Stricter : Leaning::Looser;
}

} // namespace

QString PolicyKey::textIn(const Policy& policy) const
{
    const QVariant value = valueIn(toJson(policy), *this).toVariant();
    if (form == Form::Names)
        return value.toStringList().join(", ");
    if (form == Form::Paths)
        return joinedWords(value.toStringList());
    if (form != Form::Variables)
        return value.toString();
    QStringList words;
    for (auto entry = policy.env.begin(); entry != policy.env.end(); ++entry)
        words += entry.key() + '=' + entry.value();
    return joinedWords(words);
}

Expected<Policy> PolicyKey::applied(const Policy& policy, const QString& text) const
{
    return valueFrom(text, form).and_then([&](QJsonValue value) {
        QJsonObject file = toJson(policy);
        const QString top = id.section('.', 0, 0);
        if (!language().isEmpty()) {
            QJsonObject byLanguage = file[top].toObject();
            byLanguage.insert(language(), value);
            value = byLanguage;
        }
        file.insert(top, value);
        return parsePolicy(QJsonDocument(file).toJson());
    });
}

Leaning PolicyKey::leaningIn(const Policy& policy) const
{
    return leaningAgainst(valueIn(toJson(policy), *this), valueIn(toJson(Policy()), *this), *this);
}

QList<PolicyKey> policyKeys()
{
    QList<PolicyKey> keys{
        {"timeout", Tr::tr("Time"), Form::Time},  {"memory", Tr::tr("Memory"), Form::Size},
        {"stack", Tr::tr("Stack"), Form::Size},   {"tmp_size", "/tmp", Form::Size},
        {"output", Tr::tr("Output"), Form::Size}, {"threads", Tr::tr("Threads"), Form::Switch},
        {"files", Tr::tr("Files"), Form::Switch}, {"stand_ins", Tr::tr("Stand-ins"), Form::Switch}};
    const QStringList languages = Policy().banned.keys();
    for (const QString& language : languages)
        keys += {"banned." + language, Tr::tr("Banned"), Form::Names};
    keys += {{"packages", Tr::tr("Packages"), Form::Names},
             {"mounts", Tr::tr("Mounts"), Form::Paths},
             {"env", Tr::tr("Variables"), Form::Variables}};
    for (const QString& language : languages)
        keys += {"interpreters." + language, Tr::tr("Interpreter"), Form::Path};
    return keys;
}

QStringList keysThatLean(const Policy& policy, Leaning leaning)
{
    if (leaning != Leaning::Same && policy == Policy())
        return {};
    const QJsonObject file = toJson(policy);
    const QJsonObject supermax = toJson(Policy());
    QStringList ids;
    for (const PolicyKey& key : policyKeys()) {
        if (leaningAgainst(valueIn(file, key), valueIn(supermax, key), key) == leaning)
            ids += key.id;
    }
    return ids;
}

Leaning leaningOf(const Policy& policy)
{
    if (!keysThatLean(policy, Leaning::Looser).isEmpty())
        return Leaning::Looser;
    return keysThatLean(policy, Leaning::Stricter).isEmpty() ? Leaning::Same : Leaning::Stricter;
}

QString describeLeaning(const Policy& policy)
{
    const Leaning leaning = leaningOf(policy);
    if (leaning == Leaning::Same)
        return displayName(policy).local();
    return (leaning == Leaning::Looser ? Tr::tr("%1: looser than Supermax in %2")
                                       : Tr::tr("%1: stricter than Supermax in %2"))
        .arg(displayName(policy).local(), keysThatLean(policy, leaning).join(", "));
}

} // namespace arifos
