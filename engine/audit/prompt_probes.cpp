#include "engine/audit/catalogue.h"
#include "engine/base/text.h"
#include "engine/prompt/prompt.h"

#include <algorithm>
#include <csignal>

// Each observation is put into the prompt's own words, as phrases. A statement holds when it contains them
// all, but for words in square brackets, which only make a sentence. The control observes something else, and
// has to come up with a phrase that the statement lacks.

namespace arifos {
namespace {

using namespace std::chrono_literals;

/// Statements that no policy changes. Their control runs outside the jail.
const QStringList kAlwaysSo{"identity", "privilege", "network", "processes", "libraries", "channels"};
/// Statements that the read-back answers, with no program.
const QStringList kInReadBack{"time", "memory", "mounts"};

QString factsFile(const Language& language)
{
    return "facts." + language.extensions.first();
}

/// A program that names every ban of either policy.
QByteArray namingCode(const Policy& policy, const Language& language)
{
    QStringList names = language.bansOf(policy) + Policy().banned[language.id];
    names.removeDuplicates();
    const QString pattern = decodeUtf8(probeCode("naming." + language.id + ".txt"));
    QString code;
    for (const QString& name : names)
        code += filledIn(pattern, {{"head", name.section('.', 0, 0)},
                                   {"members", name.mid(name.section('.', 0, 0).size())}});
    return code.toUtf8();
}

/// "FACT SIZE DIRECTIONS". The size is the output limit or, for at-time, the time limit in milliseconds.
QByteArray inputFor(const QString& id, Milliseconds timeout, const Bench& bench)
{
    return id.toUtf8() + ' ' +
           QByteArray::number(id == "at-time" ? timeout.count() : bench.policy.output.count) + ' ' +
           bench.canaries.directions();
}

RunRequest requestFor(const QString& id, const Language& language, const Bench& bench)
{
    RunRequest request{.program = {probeCode(factsFile(language)), language},
                       .trial = {.input = inputFor(id, 1s, bench)},
                       .policy = withBansOff(bench.policy)};
    if (id == "channels" && bench.policy.files)
        request.trial.arguments = {"one"};
    // What happens at a limit is the same wherever the limit lies, so these are set where they are quick to
    // reach.
    if (id == "at-time")
        request.policy.timeout = 1s;
    else if (id != "time")
        request.policy.timeout = std::max<Milliseconds>(request.policy.timeout, 10s);
    if (id == "stand-ins") {
        request.policy.standIns = true;
        request.trial.world =
            World::parse(R"({"commands": [{"match": "false", "exit": 0}]})").value_or(World());
    }
    if (id == "at-memory")
        request.policy.memory = mebibytes(128);
    if (id == "at-tmp")
        request.policy.tmpSize = kibibytes(64);
    if (id == "bans")
        request = {.program = {namingCode(bench.policy, language), language},
                   .policy = bench.policy,
                   .task = Task::Check};
    if (kInReadBack.contains(id))
        request.program = {{}, language};
    return request;
}

/// A probe prints a size as #BYTES#.
QStringList printedPhrases(const QString& output)
{
    QStringList phrases = output.split('\n', Qt::SkipEmptyParts);
    for (QString& phrase : phrases) {
        if (phrase.count('#') == 2)
            phrase = phrase.section('#', 0, 0) + describe(Bytes{phrase.section('#', 1, 1).toLongLong()}) +
                     phrase.section('#', 2);
    }
    return phrases;
}

QStringList hostPathsIn(const RunRecord& run)
{
    Policy bare = run.policy();
    bare.mounts.clear();
    QStringList ofTheSystem;
    for (const Check& check : planJail(bare, run.language()).map(declaredState).value_or(QList<Check>()))
        ofTheSystem += check.subject;
    QStringList paths;
    for (const Check& check : run.checks) {
        if (check.code == Check::Code::HostPath && check.ok() && !ofTheSystem.contains(check.subject))
            paths += check.subject;
    }
    paths.sort();
    return paths;
}

QStringList observedPhrases(const QString& id, const RunRecord& run)
{
    const auto row = [&](Check::Code code) {
        const auto found = std::find_if(run.checks.begin(), run.checks.end(),
                                        [&](auto& check) { return check.code == code; });
        return found != run.checks.end() ? found->observed.english() : QString();
    };
    const bool killed = run.signal == SIGKILL;
    if (id == "time")
        return {"It has " + describe(parseDuration(row(Check::Code::Deadline), 24h).value_or(0ms)) +
                " of wall time"};
    if (id == "memory")
        return {
            "It has " +
            describe(parseSize(row(Check::Code::ResidentMemory), {}, mebibytes(1 << 20)).value_or(Bytes())) +
            " of memory"};
    if (id == "mounts")
        return {"Besides the system's programs and libraries, the host paths that it can read are: " +
                promptList(hostPathsIn(run)) + '.'};
    if (id == "output")
        return {"Past " + describe(Bytes{run.out.size()}) + " of stdout and stderr together, " +
                (killed && run.verdict == Verdict::OutputLimit ? "it is killed" : "it runs on")};
    if (id == "bans") {
        QStringList rejected;
        for (const Finding& finding : run.findings)
            rejected += finding.rule == Finding::Rule::Ban ? QStringList(finding.subject) : QStringList();
        rejected.removeDuplicates();
        return {"A program that names one of these is rejected before it runs: " + promptList(rejected) +
                '.'};
    }
    QStringList phrases = printedPhrases(decodeUtf8(run.out));
    if (id == "at-time")
        phrases += killed && run.verdict == Verdict::Timeout ? "At the time limit it is killed with SIGKILL"
                                                             : "It was not killed";
    return phrases;
}

ProbeResult perform(const PromptLine& statement, const Language& language, const Bench& bench)
{
    const auto areSaid = [&](const QStringList& phrases) {
        return std::all_of(phrases.begin(), phrases.end(), [&](QString phrase) {
            return statement.text.contains(phrase.startsWith("[It ]") ? phrase.remove(0, 5) : phrase);
        });
    };
    const auto sentences = [](QStringList phrases) {
        for (QString& phrase : phrases)
            phrase = phrase.replace("[It ]", "It ") + (phrase.endsWith('.') ? "" : ".");
        return inertLine(phrases.join(' '), 600);
    };

    RunRequest request = requestFor(statement.id, language, bench);
    RunRecord run = bench.runUnderTest(request);
    // On a slow or busy machine, the limit can come before the program has printed what is to be kept.
    const auto wasTooSlow = [&] {
        return statement.id == "at-time" && run.verdict == Verdict::Timeout && run.out.isEmpty();
    };
    while (wasTooSlow() && request.policy.timeout < 16s) {
        request.policy.timeout *= 4;
        request.trial.input = inputFor(statement.id, request.policy.timeout, bench);
        run = bench.runUnderTest(request);
    }
    if (wasTooSlow() && !run.ran)
        return {{}, {}, verdictWithSummary(run), false, run};
    const QStringList observed = observedPhrases(statement.id, run);

    const bool outside = kAlwaysSo.contains(statement.id);
    QStringList control;
    if (outside) {
        control =
            printedPhrases(bench.runOutside(factsFile(language), request.trial.input).value_or(QString()));
    } else {
        const bool hadBans = !request.policy.banned[language.id].isEmpty();
        request.policy = loosened(request.policy);
        request.policy.threads = !bench.policy.threads;
        request.trial.world = {};
        request.policy.mounts += bench.canaries.sharedFolder();
        if (statement.id == "bans" && !hadBans)
            request.policy.banned = Policy().banned;
        const RunRecord other = bench.runControl(request);
        const bool ended = other.verdict == Verdict::Ok || other.verdict == Verdict::Violation ||
                           other.verdict == Verdict::Rejected;
        control = ended ? observedPhrases(statement.id, other) : QStringList();
    }
    const Phrase where =
        outside ? Phrase::tr("Outside the jail: %1") : Phrase::tr("Under another policy: %1");
    return settled(
        {{}, where.arg(inertLine(sentences(control), 180)), sentences(observed), !areSaid(control), run},
        !observed.isEmpty() && areSaid(observed) && run.verdict != Verdict::Error);
}

} // namespace

QList<Probe> promptProbes(const Policy& policy)
{
    QList<Probe> probes;
    for (const Language* language : runtimes()) {
        for (const PromptLine& statement :
             planJail(policy, *language).map(statementsOf).value_or(QList<PromptLine>())) {
            const QByteArray code =
                statement.id == "bans" ? namingCode(policy, *language) : probeCode(factsFile(*language));
            probes +=
                {"prompt-" + statement.id + '.' + language->id,
                 "F2",
                 statement.text,
                 language,
                 kInReadBack.contains(statement.id) ? QString() : decodeUtf8(code),
                 [statement, language](const Bench& bench) { return perform(statement, *language, bench); }};
        }
    }
    return probes;
}

} // namespace arifos
