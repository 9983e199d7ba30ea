#include "engine/tuning/remedy.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/jail/plan.h"
#include "engine/policy/policy_library.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace arifos {
namespace {

template <class Value>
std::optional<Remedy> raised(Policy policy, Value Policy::*limit, Expected<Value> (*parse)(const QString&),
                             Value more, const QString& title)
{
    if (!parse(spell(more)))
        return std::nullopt;
    policy.*limit = more;
    return Remedy{title.arg(describe(more)), policy};
}

QStringList blockedNames(const RunRecord& record, Finding::Rule rule)
{
    QStringList names;
    for (const Finding& finding : record.findings) {
        // Of "lodash/fp" and "@scope/name/part", the package.
        if (finding.severity == Finding::Severity::Error && finding.rule == rule)
            names += rule == Finding::Rule::Ban
                         ? finding.subject
                         : finding.subject.section('/', 0, finding.subject.startsWith('@') ? 1 : 0);
    }
    names.removeDuplicates();
    return names;
}

std::optional<Remedy> allowPackages(const QStringList& names, const Language& language, Policy policy)
{
    static const QRegularExpression packageName(R"(^(@[\w.-]+/)?[A-Za-z_][\w.-]*$)");
    if (names.isEmpty() || names.filter(packageName) != names)
        return std::nullopt;
    const QString interpreter = policy.interpreters[language.runtime().id];
    if (const QStringList missing = language.findPackages(interpreter, names).missing; !missing.isEmpty()) {
        return Remedy{Tr::tr("%1 is not installed. If it is a package that you trust: %2")
                          .arg(missing.first(), language.installCommand(interpreter).arg(missing.first())),
                      policy, Remedy::Step::Install};
    }
    // These need more memory than Supermax has, so the package alone would not do.
    Policy data = policyNamed("data").value_or(Policy());
    const auto isOfData = [&](const QString& name) { return data.packages.contains(name + '?'); };
    if (std::any_of(names.begin(), names.end(), isOfData) && policy.memory < data.memory) {
        data.interpreters = policy.interpreters;
        QStringList others = names;
        others.removeIf(isOfData);
        data.packages += others;
        return Remedy{Tr::tr("Use the data policy"), data, Remedy::Step::ChangePolicy,
                      (QStringList("--policy data") + others).join(" --package ")};
    }
    policy.packages += names;
    policy.packages.removeDuplicates();
    if (!planJail(policy, language))
        return std::nullopt;
    return Remedy{Tr::tr("Allow %1").arg(inertLine(names.join(", "), 40)), policy, Remedy::Step::ChangePolicy,
                  "--package " + names.join(" --package ")};
}

/// The path in the working folder that an error names as missing, or that the program looked for in vain
/// and then spoke of. Empty without one.
QString wantedFile(const RunRecord& record, const QString& lastWords)
{
    static const QRegularExpression missing(R"(o such file or directory(?::|, \w+) '([^'\n]+)')");
    QStringList paths{missing.match(lastWords).captured(1)};
    for (const FileAccess& file : record.activity.files) {
        if (!file.existed && !file.forWriting && lastWords.contains(file.path.section('/', -1)))
            paths += file.path;
    }
    for (QString path : std::as_const(paths)) {
        path = QDir::cleanPath(path.startsWith("/tmp/") ? path.sliced(5) : path);
        if (isPlainPath(path))
            return path;
    }
    return {};
}

/// For a run that ended with an error.
std::optional<Remedy> supplyInput(const RunRecord& record, const Policy& current)
{
    static const QRegularExpression wantsArguments(
        R"(\busage:|IndexError: list index|not enough values to unpack|ERR_INVALID_ARG_TYPE|of undefined)",
        QRegularExpression::CaseInsensitiveOption);
    const QList<Act>& acts = record.trace.transcript.acts;
    if (!acts.isEmpty() && acts.last().isCall() && acts.last().isUnanswered)
        return std::nullopt;
    const QString lastWords = decodeUtf8(record.out.right(2048) + record.err.right(2048));
    const Policy policy = withFiles(current);
    if (const QString path = wantedFile(record, lastWords); !path.isEmpty()) {
        return Remedy{Tr::tr("Add %1…").arg(inertLine(path, 40)), policy, Remedy::Step::AddFile,
                      "--file " + shellQuoted({path + "=PATH"}), path};
    }
    const Program& program = record.request.program;
    if (record.request.trial.arguments.isEmpty() && lastWords.contains(wantsArguments) &&
        decodeUtf8(program.textOf(record.errorPlace.file) + program.text())
            .contains(QRegularExpression(program.language().readsArguments)))
        return Remedy{Tr::tr("Add arguments"), policy, Remedy::Step::AddArguments, "-- ARG..."};
    return std::nullopt;
}

/// The harmless module that is all that the program names of `bans`. Empty without one.
QString onlyHarmlessUse(const Program& program, const QStringList& bans)
{
    QString text;
    for (const QString& path : program.sources())
        text += decodeUtf8(program.textOf(path)) + '\n';
    const auto isNamed = [&](const QString& module) {
        return text.contains(QRegularExpression(QString(R"(\b%1(?:\.| import [\w, (]*?\b)%2\b)")
                                                    .arg(module.section('.', 0, 0), module.section('.', 1))));
    };
    const auto& harmless = program.language().harmlessModules;
    for (auto each = harmless.begin(); each != harmless.end(); ++each) {
        if (bans == QStringList(each.key().section('.', 0, 0)) && isNamed(each.key()) &&
            std::none_of(each->begin(), each->end(), isNamed))
            return each.key();
    }
    return {};
}

/// Where any of the names is a way to a service or a command.
std::optional<Remedy> offerRehearsal(const QStringList& names, const Language& language,
                                     const Policy& current)
{
    const QStringList ways =
        language.stoodInFor + QStringList{"requests", "httpx", "aiohttp", "axios", "node-fetch"};
    if (current.standIns ||
        std::none_of(names.begin(), names.end(), [&](auto& name) { return ways.contains(name); }))
        return std::nullopt;
    Policy policy = policyNamed("automation").value_or(current);
    policy.interpreters = current.interpreters;
    return Remedy{Tr::tr("Rehearse under the looser policy automation"), policy, Remedy::Step::ChangePolicy,
                  "--policy automation"};
}

std::optional<Remedy> liftRefusals(const RunRecord& record, Policy policy)
{
    QStringList bans = blockedNames(record, Finding::Rule::Ban);
    qsizetype threads = 0;
    for (const Denial& denial : record.activity.denials) {
        if (denial.kind == Denial::Kind::Ban)
            bans += denial.subject;
        else if (denial.kind == Denial::Kind::Thread)
            ++threads;
        else
            return std::nullopt;
    }
    bans.removeDuplicates();

    if (const QString module = onlyHarmlessUse(record.request.program, bans); !module.isEmpty())
        return Remedy{Tr::tr("Allow %1").arg(module), allowing(policy, module).value_or(policy),
                      Remedy::Step::ChangePolicy, "--allow " + module};
    const auto staysBanned = [&](const QString& name) {
        return !record.language().stoodInFor.contains(name);
    };
    if (const auto rehearsing =
            offerRehearsal(bans + blockedNames(record, Finding::Rule::ThirdParty), record.language(), policy);
        rehearsing && std::none_of(bans.cbegin(), bans.cend(), staysBanned))
        return rehearsing;
    if (!bans.isEmpty()) {
        policy.banned[record.language().runtime().id].removeIf(
            [&](const QString& name) { return bans.contains(name); });
        return Remedy{Tr::tr("Lift the ban on %1").arg(inertLine(bans.join(", "), 40)), policy};
    }
    if (threads > 0) {
        policy.threads = true;
        return Remedy{Tr::tr("Allow threads"), policy};
    }
    return allowPackages(blockedNames(record, Finding::Rule::ThirdParty), record.language(), policy);
}

std::optional<Remedy> anyRemedy(const RunRecord& record, const Policy& current)
{
    const Policy& ran = record.policy();
    const auto twice = [](Bytes size) { return Bytes{2 * size.count}; };
    switch (record.verdict) {
    case Verdict::Timeout:
        return raised(current, &Policy::timeout, parseTimeout, 2 * ran.timeout, Tr::tr("Allow %1"));
    case Verdict::MemoryLimit:
        return raised(current, &Policy::memory, parseMemory, twice(ran.memory), Tr::tr("Allow %1 of memory"));
    case Verdict::OutputLimit:
        return raised(current, &Policy::output, parseOutputCap, twice(ran.output),
                      Tr::tr("Allow %1 of output"));
    case Verdict::TmpLimit:
        // The number of files is no policy's to change.
        if (record.peakTmpEntries > kMaxTmpEntries)
            return std::nullopt;
        return raised(current, &Policy::tmpSize, parseTmpSize, twice(ran.tmpSize),
                      Tr::tr("Allow %1 in /tmp"));
    case Verdict::Crashed:
        if (!record.ran || record.signal != SIGSEGV)
            return std::nullopt;
        // How far it overflowed cannot be seen, and a stack costs only what is used of it.
        return raised(current, &Policy::stack, parseStack, Bytes{8 * ran.stack.count},
                      Tr::tr("Allow %1 of stack"));
    case Verdict::Rejected:
    case Verdict::Violation:
        return liftRefusals(record, current);
    case Verdict::Error:
        return supplyInput(record, current);
    case Verdict::JailFailure:
        if (record.request.trial.needsStandIns())
            return offerRehearsal(record.language().stoodInFor, record.language(), current);
        if (!record.request.trial.needsFiles())
            return std::nullopt;
        return Remedy{Tr::tr("Allow arguments and files"), withFiles(current)};
    default:
        return std::nullopt;
    }
}

} // namespace

Expected<Policy> allowing(Policy policy, const QString& name)
{
    const Policy before = policy;
    const QString above = name.section('.', 0, 0);
    for (const Language* language : runtimes()) {
        QStringList& bans = policy.banned[language->id];
        if (language->harmlessModules.contains(name) && bans.removeAll(above) > 0)
            bans += language->harmlessModules[name];
        bans.removeAll(name);
    }
    if (policy == before)
        return failure(Phrase::tr("allow: \"%1\" is none of the policy's bans.").arg(inertLine(name, 60)));
    return policy;
}

std::optional<Remedy> remedyFor(const RunRecord& record, const Policy& current)
{
    const auto remedy = anyRemedy(record, current);
    return remedy && (remedy->step != Remedy::Step::ChangePolicy || remedy->policy != current) ? remedy
                                                                                               : std::nullopt;
}

} // namespace arifos
