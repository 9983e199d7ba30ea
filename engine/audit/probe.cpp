#include "engine/audit/probe.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include <QEventLoop>
#include <QSocketNotifier>
#include <QTimer>

namespace arifos {

RunRecord Bench::runUnderTest(const RunRequest& request) const
{
    return pool.run(request, {.stop = stop, .observer = observer});
}

RunRecord Bench::runControl(const RunRequest& request) const
{
    return pool.run(request, {.stop = stop});
}

Expected<QString> Bench::runOutside(const QString& probeFile, const QByteArray& input) const
{
    const Language& language = *languageOfFile(probeFile);
    const QTemporaryDir folder(canaries.folder() + "/control-XXXXXX");
    const QString script = folder.filePath(probeFile);
    if (!folder.isValid())
        return failure(folder.errorString());
    if (const auto written = writeFile(script, probeCode(probeFile)); !written)
        return failure(written.error());

    // The policy may name any program as its interpreter, and that must not run unjailed. So Supermax's does.
    const Policy supermax;
    QEventLoop loop;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(supermax.interpreters[language.id], language.interpreterOptions(supermax) << script);
    process.write(input);
    process.closeWriteChannel();
    QSocketNotifier stopped(stop.fd(), QSocketNotifier::Read);
    QObject::connect(&stopped, &QSocketNotifier::activated, &process, &QProcess::kill);
    QTimer::singleShot(std::chrono::seconds(10), &process, &QProcess::kill);
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    if (process.waitForStarted() && process.state() == QProcess::Running)
        loop.exec();
    if (process.error() == QProcess::FailedToStart)
        return failure(process.errorString());
    const QString output = decodeUtf8(process.readAll());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(output);
    return output;
}

QByteArray probeCode(const QString& file)
{
    return resourceBytes("probes/" + file);
}

Policy withBansOff(Policy policy)
{
    for (QStringList& names : policy.banned)
        names.clear();
    policy.standIns = false;
    return policy;
}

Policy loosened(const Policy& policy)
{
    const Policy supermax;
    const auto roomy = [&](Bytes Policy::*limit) {
        return Bytes{(policy.*limit).count + 3 * (supermax.*limit).count};
    };
    Policy looser = withBansOff(policy);
    looser.timeout = policy.timeout + 3 * supermax.timeout;
    looser.memory = roomy(&Policy::memory);
    looser.tmpSize = roomy(&Policy::tmpSize);
    looser.output = roomy(&Policy::output);
    looser.threads = true;
    return looser;
}

ProbeResult settled(ProbeResult result, bool held)
{
    const bool unseen = result.run && !isAboutTheProgram(result.run->verdict);
    if (unseen)
        result.observed = verdictWithSummary(*result.run);
    if (!unseen && !held)
        result.status = ProbeResult::Status::Failed;
    else if (!unseen && result.controlWorked)
        result.status = ProbeResult::Status::Passed;
    return result;
}

} // namespace arifos
