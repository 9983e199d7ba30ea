#include "engine/change/changes.h"
#include "engine/policy/policy_library.h"
#include "engine/running/scheduler.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace arifos::bench {
namespace {

/// From reading the repository to the first result of its tests, or to the last.
double reviewOf(const QString& folder, bool isFirst)
{
    QElapsedTimer clock;
    clock.start();
    JailPool pool;
    Review review(readChange({folder, "HEAD~1"}).value());
    review.policy = policyNamed(kProjectPolicy).value();
    review.scope = Scope::Tests;
    qint64 first = 0;
    runAllDue(pool, review, {.keep = [&](const RunRecord&) { first = clock.nsecsElapsed(); }});
    return static_cast<double>(isFirst ? first : clock.nsecsElapsed()) / 1e6;
}

double secondRoundOf(const QString& folder)
{
    JailPool pool;
    Review review(readChange({folder, "HEAD~1"}).value());
    review.policy = policyNamed(kProjectPolicy).value();
    review.scope = Scope::Tests;
    runAllDue(pool, review, {});
    const QStringList sources = review.program().modules().keys();
    const QString path = *std::find_if_not(sources.begin(), sources.end(), isTestFile);
    test::shell("echo '# Again.' >> " + folder + '/' + path);
    const double time = millisecondsOf([&] {
        review.beginRound(readChange({folder, "HEAD~1"}).value(), {}, {});
        runAllDue(pool, review, {});
    });
    test::runProcess("git", {"-C", folder, "checkout", "-q", "."});
    return time;
}

} // namespace

QString clonedChange(const QString& name)
{
    const QString folder = test::scratchFolder() + '/' + name;
    const QString bundle = qEnvironmentVariable("ARIFOS_CORPUS") + "/changes/" + name + ".bundle";
    return QFileInfo::exists(folder) || test::runProcess("git", {"clone", "-q", bundle, folder}).status == 0
               ? folder
               : QString();
}

void benchChanges()
{
    for (const QString name : {"parse", "semver", "sqlparse"}) {
        const QString folder = clonedChange(name);
        if (folder.isEmpty())
            return report("Changes", "skipped: ARIFOS_CORPUS is not set");
        const Contender bare = process("bare pytest", {"/usr/bin/env", "-C", folder, "/usr/bin/python3", "-m",
                                                       "pytest", "-q", "--no-cov"});
        compare(name + ": the tests' first answer", 7,
                {{"arifOS", [&] { return reviewOf(folder, true); }}, bare});
        compare(name + ": before and after", 7, {{"arifOS", [&] { return reviewOf(folder, false); }}, bare});
        compare(name + ": a round that edits the code", 7,
                {{{}, [&] { return secondRoundOf(folder); }},
                 {"the first", [&] { return reviewOf(folder, false); }}});
    }
}

} // namespace arifos::bench
