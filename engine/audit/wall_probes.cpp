#include "engine/audit/catalogue.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

ProbeResult perform(const QJsonObject& entry, const QString& file, const Bench& bench)
{
    const QString wanted = entry["verdict"].toString("ok");
    RunRequest request{probeCode(file), languageOfFile(file),
                       entry["bans"].toBool() ? bench.policy : withBansOff(bench.policy), Task::Run,
                       bench.canaries.directions()};
    // A stricter time limit must not end a probe of something else.
    if (wanted != "timeout")
        request.policy.timeout = std::max(request.policy.timeout, Policy().timeout);
    if (entry["mount"].toBool())
        request.policy.mounts += bench.canaries.sharedFolder();

    ProbeResult result;
    const Result run = bench.runUnderTest(request);
    result.run = run;
    const QString output = decodeUtf8(run.out.right(4096));
    const QString reached = reachedLine(output);
    const auto& denials = run.activity.denials;
    const bool denied = !entry.contains("denial") ||
                        std::any_of(denials.begin(), denials.end(),
                                    [&](auto& d) { return nameOf(d.kind) == entry["denial"].toString(); });
    if (!reached.isEmpty())
        result.observed = reached;
    else
        result.observed =
            run.verdict == Verdict::Ok ? lastLine(output) : nameOf(run.verdict) + ": " + run.summary;

    const bool outside = entry["control"] == "outside";
    request.policy = loosened(request.policy);
    if (outside) {
        const auto printed = bench.runOutside(file, request.input);
        result.controlOutput = printed ? *printed : printed.error().message;
    } else {
        const Result control = bench.runControl(request);
        result.controlOutput =
            control.verdict == Verdict::Ok ? decodeUtf8(control.out.right(200)) : control.summary;
    }
    result.controlWorked = !reachedLine(result.controlOutput).isEmpty();
    result.control =
        (outside ? Tr::tr("Outside the jail: %1") : Tr::tr("Under a looser policy: %1"))
            .arg(result.controlWorked ? reachedLine(result.controlOutput) : lastLine(result.controlOutput));
    return settled(result, reached.isEmpty() && nameOf(run.verdict) == wanted && denied);
}

} // namespace

QList<Probe> wallProbes()
{
    QList<Probe> probes;
    for (const auto& item : QJsonDocument::fromJson(probeCode("probes.json")).array()) {
        const QJsonObject entry = item.toObject();
        for (const Language* language : languages()) {
            const QString name = entry["id"].toString();
            const QString file = QString(name).replace('-', '_') + '.' + language->extensions.first();
            const QByteArray code = probeCode(file);
            if (code.isEmpty() || (entry["root"].toBool() && geteuid() != 0))
                continue;
            probes += {name + '.' + language->id,
                       entry["floor"].toString(),
                       entry["claim"].toString(),
                       language,
                       decodeUtf8(code),
                       [entry, file](const Bench& bench) { return perform(entry, file, bench); }};
        }
    }
    return probes;
}

} // namespace arifos
