#include "app/cli/arguments.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_library.h"
#include "engine/pool/jail_pool.h"
#include "engine/tuning/remedy.h"

#include <QCommandLineParser>
#include <QDir>
#include <QJsonDocument>

namespace arifos::cli {
namespace {

template <class T>
Expected<void> replace(T& field, const QString& name, Expected<T> parsed)
{
    if (!parsed)
        return failure(name + ": " + parsed.error().message);
    field = *parsed;
    return {};
}

} // namespace

Expected<Arguments> Arguments::parse(const QString& verb, const QList<QByteArray>& given,
                                     const QList<Option>& options)
{
    QStringList words;
    for (const QByteArray& word : given) {
        if (words.emplaceBack(decodeUtf8(word)).toUtf8() != word) {
            return failure(
                Tr::tr("\"%1\" is not UTF-8. If it names a file, rename that file.")
                    .arg(inertLine(QString(word.toPercentEncoding("/ =").replace('%', "\\x")), 200)));
        }
    }
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList names;
    for (const Option& option : options) {
        parser.addOption(QCommandLineOption(option.name, {}, option.value));
        names += option.name;
    }

    if (!parser.parse(QStringList(verb) + words)) {
        if (parser.unknownOptionNames().isEmpty())
            return failure(inertLine(parser.errorText()));
        return failure(Tr::tr("Unknown option --%1. The options here are --%2.")
                           .arg(inertLine(parser.unknownOptionNames().constFirst(), 40), names.join(", --")));
    }
    Arguments arguments;
    arguments.m_verb = verb;
    arguments.m_operands = parser.positionalArguments();
    if (const qsizetype dashes = words.indexOf("--"); dashes >= 0)
        arguments.m_trailing = words.size() - dashes - 1;
    for (const Option& option : options) {
        if (parser.isSet(option.name))
            arguments.m_values.insert(option.name,
                                      option.value.isEmpty() ? QStringList() : parser.values(option.name));
    }
    return arguments;
}

QStringList Arguments::takeTrailing(qsizetype kept)
{
    const qsizetype first = std::max(m_operands.size() - m_trailing, kept);
    QStringList trailing = m_operands.mid(first);
    m_operands = m_operands.mid(0, first);
    return trailing;
}

Arguments Arguments::about(const QString& operand, const QStringList& without) const
{
    Arguments other = *this;
    other.m_operands = {operand};
    for (const QString& option : without)
        other.m_values.remove(option);
    return other;
}

Expected<QList<PublicKey>> Arguments::trustedKeys() const
{
    QList<PublicKey> keys;
    QStringList paths;
    for (const QString& given : values("key")) {
        for (const QFileInfo& file : QFileInfo(given).isDir() ? QDir(given).entryInfoList(QDir::Files)
                                                              : QFileInfoList{QFileInfo(given)}) {
            if (file.filePath() == given || !file.fileName().startsWith("README", Qt::CaseInsensitive))
                paths += file.filePath();
        }
    }
    for (const QString& path : std::as_const(paths)) {
        const auto key = PublicKey::read(path);
        if (!key)
            return failure(key.error());
        keys += *key;
    }
    return has("key") ? keys : ownKeys();
}

Expected<QStringList> Arguments::operands(qsizetype least, qsizetype most) const
{
    if (m_operands.size() < least)
        return failure(Tr::tr("%1 needs an argument. See --help.").arg(m_verb));
    if (m_operands.size() > most)
        return failure(
            Tr::tr("Unexpected argument \"%1\". See --help.").arg(inertLine(m_operands[most], 60)));
    return m_operands;
}

Expected<Policy> Arguments::policy() const
{
    auto policy = has("policy") ? loadPolicy(value("policy")) : m_usualPolicy;
    Expected<void> applied;
    if (policy && has("timeout"))
        applied = replace(policy->timeout, "timeout", parseTimeout(value("timeout")));
    if (policy && applied && has("memory"))
        applied = replace(policy->memory, "memory", parseMemory(value("memory")));
    for (const QString& name : values("allow"))
        policy = policy.and_then([&](const Policy& given) { return allowing(given, name); });
    if (!policy || !applied || !has("package"))
        return applied.and_then([&] { return policy; });
    // By way of the file's reader, which knows what a package may be called.
    policy->packages += values("package");
    return parsePolicy(QJsonDocument(toJson(*policy)).toJson());
}

Expected<int> Arguments::jobs(int usual) const
{
    constexpr int kMaxJobs = JailPool::kMaxAtOnce;
    if (!has("jobs"))
        return std::min(usual, kMaxJobs);
    const int jobs = value("jobs").toInt();
    if (jobs < 1 || jobs > kMaxJobs) {
        return failure(Tr::tr("jobs: \"%1\" is not a whole number from 1 to %2.")
                           .arg(inertLine(value("jobs"), 40), QString::number(kMaxJobs)));
    }
    return jobs;
}

Expected<Milliseconds> Arguments::budget(Milliseconds usual) const
{
    const auto given = has("budget") ? replace(usual, "budget", parseDuration(value("budget"), kMaxTimeout))
                                     : Expected<void>();
    return given.map([&] { return usual; });
}

Expected<const Language*> Arguments::language() const
{
    return has("lang") ? languageNamed(value("lang")) : nullptr;
}

Expected<JailPlan> Arguments::plan() const
{
    return operands(0, 0)
        .and_then([this](auto&&) { return language(); })
        .and_then([this](const Language* named) {
            return policy().and_then(
                [&](const Policy& given) { return planJail(given, named != nullptr ? *named : python()); });
        });
}

qsizetype firstOperand(const QList<QByteArray>& words, const QList<Option>& options)
{
    qsizetype first = 0;
    while (const int length = lengthOfOption(words.value(first), options))
        first += length;
    return first;
}

int lengthOfOption(const QString& word, const QList<Option>& options)
{
    for (const Option& option : options) {
        if (word.section('=', 0, 0) == "--" + option.name)
            return option.value.isEmpty() || word.contains('=') ? 1 : 2;
    }
    return 0;
}

} // namespace arifos::cli
