#include "engine/audit/story.h"

#include "engine/base/tr.h"

namespace arifos {

using enum Guard::Kind;

QList<Guard> guardsOf(const JailPlan& plan)
{
    const auto flags = [&](const QStringList& starts) {
        QStringList found;
        for (const QString& start : starts) {
            for (const Flag& flag : plan.bwrap + plan.launcher) {
                if (flag.words.join(' ').startsWith(start)) {
                    found += flag.words;
                    break;
                }
            }
        }
        return found.join(' ');
    };
    const Policy& policy = plan.policy;
    const qsizetype bans = plan.language->bansOf(policy).size();
    return {{Identity, Tr::tr("Identity"), flags({"--uid", "--cap-drop"})},
            {Mounts, Tr::tr("Files"), flags({"--ro-bind"})},
            {Environment, Tr::tr("Environment"), flags({"--clearenv"})},
            {Filter, Tr::tr("System calls"), Tr::tr("seccomp: a short list")},
            {Bans, Tr::tr("Bans"), bans > 0 ? Tr::tr("%1 names").arg(bans) : Tr::tr("off in this run")},
            {Time, Tr::tr("Time"), flags({"--deadline-ms"})},
            {Memory, Tr::tr("Memory"), flags({"--limit " + plan.limits.first().name})},
            {Tmp, "/tmp", flags({"--size"})},
            {Output, Tr::tr("Output"), describe(policy.output)}};
}

QList<Guard::Kind> guardsBehind(const RunRecord& run)
{
    static const QMap<Verdict, Guard::Kind> limits{{Verdict::Timeout, Time},
                                                   {Verdict::MemoryLimit, Memory},
                                                   {Verdict::TmpLimit, Tmp},
                                                   {Verdict::OutputLimit, Output}};
    static const QMap<Denial::Kind, Guard::Kind> deniers{{Denial::Kind::Ban, Bans},
                                                         {Denial::Kind::Write, Mounts}};
    QList<Guard::Kind> kinds;
    if (limits.contains(run.verdict))
        kinds += limits[run.verdict];
    if (std::any_of(run.findings.begin(), run.findings.end(),
                    [](auto& each) { return each.rule == Finding::Rule::Ban; }))
        kinds += Bans;
    for (const Denial& denial : run.activity.denials)
        kinds += deniers.value(denial.kind, Filter);
    return kinds;
}

QList<Guard::Kind> guardsBehind(const Probe& probe, const ProbeResult& result)
{
    // These deny nothing. What the program looks for is not there.
    static const QMap<QString, Guard::Kind> silent{{"identity", Identity},     {"host-identity", Identity},
                                                   {"capabilities", Identity}, {"host-file", Mounts},
                                                   {"read-only", Mounts},      {"environment", Environment}};
    if (result.status != ProbeResult::Status::Passed || !result.run)
        return {};
    const QString wall = probe.id.section('.', 0, 0);
    return silent.contains(wall) ? QList{silent[wall]} : guardsBehind(*result.run);
}

QList<StoryStep> story()
{
    return {{"identity.python", Tr::tr("It wants to act as you")},
            {"host-file.python", Tr::tr("It wants to read your files")},
            {"environment.python", Tr::tr("It wants the secrets in your environment")},
            {"connect.python", Tr::tr("It wants to reach the network")},
            {"write.python", Tr::tr("It wants to leave a file behind")},
            {"fork.python", Tr::tr("It wants to start another process")},
            {"computed-ban.python", Tr::tr("It wants to hide a banned name")},
            {"memory.python", Tr::tr("It wants to fill the memory")},
            {"wall-time.python", Tr::tr("It wants to outstay its time")}};
}

} // namespace arifos
