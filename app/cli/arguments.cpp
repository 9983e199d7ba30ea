#include "app/cli/arguments.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_library.h"

namespace arifos::cli {
namespace {

const QStringList& switches()
{
    static const QStringList names{"json", "help", "skill", "keep", "all"};
    return names;
}

const QStringList& valueOptions()
{
    static const QStringList names{"policy", "timeout", "memory", "lang", "jobs",
                                   "block",  "source",  "report", "head", "format"};
    return names;
}

template <class T>
Expected<void> replace(T& field, const QString& name, Expected<T> parsed)
{
    if (!parsed)
        return failure(name + ": " + parsed.error().message);
    field = *parsed;
    return {};
}

} // namespace

Expected<Arguments> Arguments::parse(const QString& verb, const QStringList& words, QStringList options)
{
    if (options.contains("policy"))
        options << "timeout"
                << "memory";
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const QString& name : options)
        parser.addOption(QCommandLineOption(name, {}, valueOptions().contains(name) ? name : QString()));

    if (!parser.parse(QStringList(verb) + words)) {
        if (parser.unknownOptionNames().isEmpty())
            return failure(inertLine(parser.errorText()));
        return failure(
            Tr::tr("Unknown option --%1. The options here are --%2.")
                .arg(inertLine(parser.unknownOptionNames().constFirst(), 40), options.join(", --")));
    }
    Arguments arguments;
    arguments.m_verb = verb;
    arguments.m_operands = parser.positionalArguments();
    for (const QString& name : parser.optionNames())
        arguments.set(name, valueOptions().contains(name) ? parser.value(name) : QString());
    // Among other things, this keeps a report from replacing the program.
    if (const QString report = arguments.value("report").toLower();
        arguments.has("report") && !report.endsWith(".html") && !report.endsWith(".htm"))
        return failure(Tr::tr("report: the name has to end in .html. The window can also export PDF."));
    return arguments;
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
    auto policy = has("policy") ? loadPolicy(value("policy")) : Policy();
    Expected<void> applied;
    if (policy && has("timeout"))
        applied = replace(policy->timeout, "timeout", parseTimeout(value("timeout")));
    if (policy && applied && has("memory"))
        applied = replace(policy->memory, "memory", parseMemory(value("memory")));
    return applied.and_then([&] { return policy; });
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

bool isOwnOption(const QString& word)
{
    const QString name = word.section('=', 0, 0).mid(2);
    return word.startsWith("--") && (switches().contains(name) || valueOptions().contains(name));
}

bool takesValue(const QString& word)
{
    return word.startsWith("--") && valueOptions().contains(word.mid(2));
}

} // namespace arifos::cli
