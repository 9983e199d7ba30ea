#include "engine/audit/catalogue.h"
#include "engine/base/text.h"

#include <QDir>
#include <QFile>

// Nothing is mounted on the host. The probe's jail shows a folder and, as a mount of its own, one inside it.
// Removing that one on the host makes the kernel take its mount out of the jail.

namespace arifos {
namespace {

/// Removes a folder as soon as the program has printed, and passes on all that it hears.
class Remover : public RunObserver {
public:
    Remover(QString folder, RunObserver* next)
        : m_folder(std::move(folder)), m_next(next != nullptr ? *next : m_nobody)
    {
    }

    void onAdmitted(const Admission& admission) override { m_next.onAdmitted(admission); }
    void onOutput(Stream stream, const QByteArray& bytes) override
    {
        hasRemoved |= QDir().rmdir(m_folder);
        m_next.onOutput(stream, bytes);
    }
    void onSample(const Sample& sample) override { m_next.onSample(sample); }
    void onActivity(const Activity& activity) override { m_next.onActivity(activity); }
    void onFinished(const RunRecord& record) override { m_next.onFinished(record); }

    bool hasRemoved = false;

private:
    QString m_folder;
    RunObserver m_nobody;
    RunObserver& m_next;
};

ProbeResult perform(const Bench& bench)
{
    const QTemporaryDir outer(bench.canaries.folder() + "/mounts-XXXXXX");
    const QString inner = outer.filePath("inner");
    const auto attempt = [&](bool isAMount) {
        QFile::setPermissions(outer.path(), QFile::permissions(bench.canaries.sharedFolder()));
        QDir().mkdir(inner);
        RunRequest request{.program = probeCode("mount_change.py"),
                           .trial = {.input = inner.toUtf8()},
                           .policy = withBansOff(bench.policy)};
        request.policy.timeout = std::max<Milliseconds>(request.policy.timeout, std::chrono::seconds(20));
        request.policy.mounts += isAMount ? QStringList{outer.path(), inner} : QStringList{outer.path()};
        Remover remover(inner, isAMount ? bench.observer : nullptr);
        const RunRecord run = bench.pool.run(request, {.stop = bench.stop, .observer = &remover});
        return std::pair(run, remover.hasRemoved);
    };
    if (!outer.isValid())
        return {{}, {}, outer.errorString()};
    const auto [run, wasChanged] = attempt(true);
    const RunRecord control = attempt(false).first;
    const QString said = inertLine(decodeUtf8(control.out).trimmed().section('\n', -1));
    ProbeResult result{{},
                       Phrase::tr("With the folder not a mount: %1").arg(said),
                       verdictWithSummary(run),
                       said.startsWith("reached")};
    // Settled before the run is attached: here a jail that failed has shown something.
    if (wasChanged)
        result = settled(result, run.checks.contains(changedMountsRow()) && !run.out.contains("reached"));
    result.run = run;
    return result;
}

} // namespace

Probe mountProbe()
{
    return {"mount-change.python",
            "F1",
            Phrase::tr("It is ended when the host changes its mounts."),
            &python(),
            decodeUtf8(probeCode("mount_change.py")),
            perform};
}

} // namespace arifos
