#include "tests/support/bare.h"

#include "engine/base/saving.h"
#include "engine/jail/layout.h"
#include "engine/review/difference.h"
#include "engine/review/tracing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos::test {
namespace {

bool shows(const RunRequest& request, const QString& pattern)
{
    QByteArray text = request.code();
    for (const QByteArray& module : request.program.modules())
        text += '\n' + module;
    return QString(text).contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

} // namespace

Finished runBare(const RunRequest& request)
{
    const QTemporaryDir folder(scratchFolder() + "/bare");
    Files files = request.program.modules();
    files.insert(request.program.entry(), request.code());
    if (!saveTree(folder.path(), files, false))
        return {};
    const Language& language = request.program.language();
    const QFileInfo interpreter(request.policy.interpreters[language.id]);
    QStringList words{"-s",
                      "KILL",
                      "60",
                      "prlimit",
                      "--data=2000000000",
                      "--fsize=100000000",
                      "bwrap",
                      "--unshare-all",
                      "--die-with-parent",
                      "--proc",
                      "/proc",
                      "--dev",
                      "/dev",
                      "--bind",
                      folder.path(),
                      "/tmp",
                      "--chdir",
                      "/tmp",
                      "--clearenv",
                      "--setenv",
                      "LANG",
                      "C.UTF-8",
                      "--setenv",
                      "PYTHONHASHSEED",
                      "0"};
    for (const QString& shown : systemFolders() + QStringList(QFileInfo(interpreter.path()).path()))
        words << "--ro-bind" << shown << shown;
    const Finished finished = runProcess(
        "timeout", words << interpreter.filePath() << request.program.entry(), request.trial.input);
    return orphansEnd() ? finished : Finished();
}

QString disagreementWithBare(JailPool& pool, const RunRecord& judged)
{
    const RunRequest& request = judged.request;
    if (judged.verdict == Verdict::Rejected || judged.verdict == Verdict::Violation)
        return {};
    const Finished bare = runBare(request);
    if ((bare.status == 0) != (judged.verdict == Verdict::Ok))
        return QString("Bare, it exits %1 (%2). Here: %3")
            .arg(bare.status)
            .arg(bare.err.right(300), verdictWithSummary(judged).english());
    // Two runs that happen to print the same do not show that a program is steady, so its text decides.
    // The second run shares the seed of the first, which the bare one does not.
    const bool isUnsteady =
        shows(request, judged.language().readsClock + '|' + judged.language().drawsEntropy);
    if (!isUnsteady && !shows(request, R"(\brandom\b)") && bare.status == 0 && bare.out != judged.out &&
        bare.out == runBare(request).out)
        return "Bare, it prints " + bare.out.left(300) + "\nHere: " + judged.out.left(300);
    const auto second = tracedRequest(judged);
    const RunRecord traced = second ? pool.run(*second) : judged;
    // Node quotes the line of some errors, which it does not for a traced one.
    const bool failsAlike =
        !judged.error.text.isEmpty() && judged.error.text == traced.error.text && judged.out == traced.out;
    const bool endsAlike = judged.verdict == traced.verdict && judged.exitCode == traced.exitCode;
    if (const auto difference = differenceOf(judged, traced);
        difference && !difference->isHarmless && !failsAlike && !(isUnsteady && endsAlike))
        return difference->sentence.english();
    return second && !traced.trace.coverage.isKnown ? "It was not traced." : "";
}

} // namespace arifos::test
