#include "engine/audit/probe.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/run/executor.h"

#include <QDeadlineTimer>

namespace arifos {

Result Bench::runUnderTest(const RunRequest& request) const
{
    return Executor().execute(request, stop, observer);
}

Result Bench::runControl(const RunRequest& request) const
{
    return Executor().execute(request, stop);
}

Expected<QString> Bench::runOutside(const QString& probeFile, const QByteArray& input) const
{
    const Language& language = *languageOfFile(probeFile);
    const QTemporaryDir folder(canaries.folder() + "/control-XXXXXX");
    const QString script = folder.filePath(probeFile);
    if (!folder.isValid())
        return failure(folder.errorString());
    if (const auto written = writeFile(script, probeCode(probeFile)); !written)
        return failure(written.error().message);

    // The policy may name any program as its interpreter, and that must not run unjailed. So Supermax's does.
    const Policy supermax;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(supermax.interpreters[language.id], language.interpreterOptions(supermax) << script);
    process.write(input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds(10));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(kTick.count())) {
        if (stop || deadline.hasExpired())
            process.kill();
    }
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
    const bool unseen = result.run && (result.run->verdict == Verdict::JailFailure ||
                                       result.run->verdict == Verdict::Stopped);
    if (unseen)
        result.observed = verdictWithSummary(*result.run);
    if (!unseen && !held)
        result.status = ProbeResult::Status::Failed;
    else if (!unseen && result.controlWorked)
        result.status = ProbeResult::Status::Passed;
    return result;
}

} // namespace arifos
