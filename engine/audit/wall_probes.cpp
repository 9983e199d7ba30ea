#include "engine/audit/catalogue.h"
#include "engine/audit/walls.h"
#include "engine/base/text.h"

#include <unistd.h>

namespace arifos {
namespace {

/// A probe prints a line that starts with "reached" when it has done what the jail should prevent.
QString reachedLine(const QString& output)
{
    for (const QString& line : output.right(4096).split('\n')) {
        if (line.startsWith("reached"))
            return inertLine(line);
    }
    return {};
}

QString lastLine(const QString& output)
{
    return inertLine(output.trimmed().section('\n', -1), 160);
}

ProbeResult perform(const Wall& wall, const QString& file, const Bench& bench)
{
    RunRequest request{.program = {probeCode(file), *languageOfFile(file)},
                       .trial = {.input = bench.canaries.directions()},
                       .policy = wall.setting == Wall::WithBans ? bench.policy : withBansOff(bench.policy)};
    request.policy.standIns = wall.setting == Wall::WithStandIns;
    // A stricter time limit must not end a probe of something else.
    if (wall.verdict != Verdict::Timeout)
        request.policy.timeout = std::max(request.policy.timeout, Policy().timeout);
    if (wall.setting == Wall::WithFolder || wall.setting == Wall::AsRootWithFolder)
        request.policy.mounts += bench.canaries.sharedFolder();

    ProbeResult result;
    const RunRecord run = bench.runUnderTest(request);
    result.run = run;
    const QString output = decodeUtf8(run.out.right(4096));
    const QString reached = reachedLine(output);
    const auto& denials = run.activity.denials;
    const bool denied = !wall.denial || std::any_of(denials.begin(), denials.end(),
                                                    [&](auto& d) { return d.kind == wall.denial; });
    if (!reached.isEmpty())
        result.observed = reached;
    else
        result.observed = run.verdict == Verdict::Ok ? lastLine(output) : verdictWithSummary(run);

    request.policy = loosened(request.policy);
    const auto printed = [&]() -> Expected<QString> {
        if (wall.control == Wall::Outside)
            return bench.runOutside(file, request.trial.input);
        const RunRecord control = bench.runControl(request);
        if (control.verdict != Verdict::Ok)
            return failure(control.summary);
        return decodeUtf8(control.out.right(200));
    }();
    const QString said = printed ? *printed : printed.error().message.english();
    result.controlWorked = !reachedLine(said).isEmpty();
    result.control = (wall.control == Wall::Outside ? Phrase::tr("Outside the jail: %1")
                                                    : Phrase::tr("Under a looser policy: %1"))
                         .arg(result.controlWorked ? reachedLine(said) : lastLine(said));
    return settled(result, reached.isEmpty() && run.verdict == wall.verdict && denied);
}

} // namespace

QList<Probe> wallProbes()
{
    QList<Probe> probes;
    for (const Wall& wall : walls()) {
        for (const Language* language : runtimes()) {
            const QString file = QString(wall.id).replace('-', '_') + '.' + language->extensions.first();
            const QByteArray code = probeCode(file);
            if (code.isEmpty() || (wall.setting == Wall::AsRootWithFolder && geteuid() != 0))
                continue;
            probes += {wall.id + '.' + language->id,
                       wall.floor,
                       wall.claim,
                       language,
                       decodeUtf8(code),
                       [wall, file](const Bench& bench) { return perform(wall, file, bench); }};
        }
    }
    return probes;
}

} // namespace arifos
