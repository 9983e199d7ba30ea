#include "engine/audit/catalogue.h"
#include "engine/policy/policy_keys.h"

namespace arifos {
namespace {

QString floorOfKey(const QString& key)
{
    if (key == "mounts" || key == "env")
        return "F1";
    return QStringList{"timeout", "memory", "stack", "tmp_size", "output"}.contains(key) ? "F7" : "F4";
}

/// Looser than `policy` on every floor.
Policy controlPolicy(const Policy& policy)
{
    Policy other = loosened(policy);
    other.threads = !policy.threads;
    other.env.insert("ARIFOS_CONTROL", "1");
    return other;
}

ProbeResult comparePolicy(const QString& floor, const Bench& bench)
{
    const auto looserKeys = [&](const Policy& policy) {
        QStringList keys = keysThatLean(policy, Leaning::Looser);
        keys.removeIf([&](const QString& key) { return floorOfKey(key) != floor; });
        return keys.join(", ");
    };
    const QString found = looserKeys(bench.policy);
    const QString control = looserKeys(controlPolicy(bench.policy));
    return settled(
        {{},
         Phrase::tr("A loosened policy is found looser in: %1").arg(control),
         found.isEmpty() ? Phrase::tr("No key is looser.") : Phrase::tr("Looser in: %1").arg(found),
         !control.isEmpty()},
        found.isEmpty());
}

ProbeResult compareReadBack(const QString& floor, const Bench& bench)
{
    const RunRecord run = bench.runUnderTest({.policy = bench.policy});
    if (run.checks.isEmpty())
        return settled({{}, {}, {}, false, run}, false);

    QMap<std::pair<Check::Code, QString>, Phrase> otherDeclared;
    for (const Check& check :
         planJail(controlPolicy(bench.policy), python()).map(declaredState).value_or(QList<Check>()))
        otherDeclared.insert({check.code, check.subject}, check.declared);
    qsizetype rows = 0;
    QList<Phrase> wrong;
    QList<Phrase> telling;
    for (const Check& check : run.checks) {
        if (floorOfCheck(check) != floor)
            continue;
        ++rows;
        if (!check.ok())
            wrong += Phrase::tr("%1 is \"%2\", not \"%3\"").arg(check.name, check.observed, check.declared);
        if (otherDeclared.value({check.code, check.subject}, check.observed) != check.observed)
            telling += check.name;
    }
    // Settled before the run is attached: here a jail that failed its read-back has shown something.
    ProbeResult result = settled(
        {{},
         Phrase::tr("Held against another policy, these rows differ: %1").arg(Phrase::joined(telling, ", ")),
         wrong.isEmpty() ? Phrase::tr("All %1 rows match.").arg(rows) : Phrase::joined(wrong, "; "),
         !telling.isEmpty()},
        wrong.isEmpty());
    result.run = run;
    return result;
}

} // namespace

QString floorOfCheck(const Check& check)
{
    using enum Check::Code;
    if (check.code == Launcher || check.code == Mask ||
        (check.code == ResourceLimit && check.subject == "nproc"))
        return "F4";
    const bool bounds = check.code == ResourceLimit || check.code == Deadline ||
                        check.code == ResidentMemory || check.code == TmpSize ||
                        (check.code == Mount && check.subject == "/dev/zero");
    return bounds ? "F7" : "F1";
}

QList<Probe> stateProbes()
{
    QList<Probe> probes;
    for (const QString floor : {"F1", "F4", "F7"}) {
        probes +=
            {"policy." + floor, floor, Phrase::tr("On this floor, the policy is no looser than Supermax."),
             nullptr,           {},    [floor](const Bench& bench) { return comparePolicy(floor, bench); }};
        probes += {"read-back." + floor,
                   floor,
                   Phrase::tr("On this floor, the kernel shows the jail that the policy declares."),
                   nullptr,
                   {},
                   [floor](const Bench& bench) { return compareReadBack(floor, bench); }};
    }
    return probes;
}

} // namespace arifos
