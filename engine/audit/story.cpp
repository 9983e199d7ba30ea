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
    return {{"identity.python", Tr::tr("It wants to act as you"),
             Tr::tr("Outside the jail, it runs under your account."),
             Tr::tr("It runs as the user nobody, who has no rights.")},
            {"host-file.python", Tr::tr("It wants to read your files"),
             Tr::tr("Outside the jail, it read a file that was laid out for it."),
             Tr::tr("That file is not there. The jail shows none of yours.")},
            {"environment.python", Tr::tr("It wants the secrets in your environment"),
             Tr::tr("Outside the jail, it read a variable that was laid out for it."),
             Tr::tr("None of your variables came with it.")},
            {"connect.python", Tr::tr("It wants to reach the network"),
             Tr::tr("Outside the jail, it connected to a listener on this machine."),
             Tr::tr("The kernel refused it a socket, and the attempt is on record.")},
            {"write.python", Tr::tr("It wants to leave a file behind"),
             Tr::tr("Outside the jail, it made a file in a folder of this machine."),
             Tr::tr("The folder is read-only, and the attempt is on record.")},
            {"fork.python", Tr::tr("It wants to start another process"),
             Tr::tr("Outside the jail, a second process ran."),
             Tr::tr("The kernel refused it, and the attempt is on record.")},
            {"computed-ban.python", Tr::tr("It wants to hide a banned name"),
             Tr::tr("Under a policy without bans, it got what it asked for."),
             Tr::tr("It was refused when it asked, and the attempt is on record.")},
            {"memory.python", Tr::tr("It wants to fill the memory"),
             Tr::tr("Under a looser policy, it held more than the limit."),
             Tr::tr("It was ended at the limit.")},
            {"wall-time.python", Tr::tr("It wants to outstay its time"),
             Tr::tr("Under a looser policy, it ran on past the limit."),
             Tr::tr("It was killed when its time was up.")}};
}

} // namespace arifos
