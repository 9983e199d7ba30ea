#include "engine/run/doctor.h"

#include "engine/base/text.h"
#include "engine/run/executor.h"

#include <QProcess>

namespace arifos {

Examination examine(const Policy& policy, const Language& language, const StopFlag& stop)
{
    const Result result = Executor().execute({{}, &language, policy}, stop);
    Examination examination{&language, result.problem, result.interpreterVersion, result.checks.size(),
                            result.landlockAbi};
    if (!examination.problem && result.verdict != Verdict::Ok)
        examination.problem =
            HostProblem{"empty-program", Phrase::tr("An empty program did not pass."), result.summary};
    return examination;
}

QString bwrapVersion()
{
    QProcess process;
    process.start("bwrap", {"--version"});
    process.waitForFinished(2000);
    return inertLine(decodeUtf8(process.readAllStandardOutput()).trimmed().section(' ', 1), 40);
}

} // namespace arifos
