#include "engine/base/files.h"
#include "tests/bench/measure.h"
#include "tests/ui/workbench.h"

namespace arifos::bench {
namespace {

using namespace test;

double percentile(QList<double> times, int percent)
{
    std::sort(times.begin(), times.end());
    return times.value(times.size() * percent / 100);
}

double timeOf(const QString& program, const QStringList& arguments)
{
    return millisecondsOf([&] { runProcess(program, arguments); });
}

void awaitCard(const Workbench& bench)
{
    while (bench.tabs().current().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Unjailed: the tests, the tests under coverage, and the tests anew for each mutant. No tool that starts
/// them for each mutant can take less.
double stepByStep(const Program& program, qint64 mutants)
{
    const QString file = scratchFile("task." + program.language().extensions.first(), program.text());
    if (&program.language() != &python())
        return static_cast<double>(1 + mutants) * timeOf("/usr/bin/node", {"--test", file}) +
               timeOf("/usr/bin/node", {"--test", "--experimental-test-coverage", file});
    const QStringList pytest{"-m", "pytest", "-xq", "-pno:cacheprovider", file};
    return static_cast<double>(1 + mutants) * timeOf("/usr/bin/python3", pytest) +
           timeOf("/usr/bin/python3", QStringList{"-m", "coverage", "run"} + pytest);
}

void pasteToCard(const QString& name, const QList<QJsonObject>& tasks)
{
    const Workbench bench;
    QMap<QString, QList<double>> times;
    for (const QJsonObject& task : tasks) {
        const Program program = Program::fromJson(task).value();
        bench.trigger("new");
        idle(200);
        const double card = millisecondsOf([&] {
            bench.paste("```" + program.language().id + '\n' + program.text() + "\n```");
            awaitCard(bench);
            bench.trigger("run");
            awaitCard(bench);
        });
        const auto mutation = bench.review().currentMutation();
        times["card"] += card;
        times["steps"] += stepByStep(program, mutation ? mutation->mutants : 0);
        if (const auto proof = mutation ? mutation->gaps().value(0).proof : std::nullopt) {
            times["first"] += card;
            times["second"] += millisecondsOf([&] {
                bench.tabs().current().session().addCases({*proof});
                awaitCard(bench);
            });
        }
        bench.willAnswer(true);
        bench.tabs().current().session().addCases({{}}, false);
        bench.trigger("closeTab");
    }
    const auto against = [&](const QString& own, const QString& other) {
        return QString::asprintf("%9.1f ms  %5.3f×", percentile(times[other], 50),
                                 percentile(times[own], 50) / percentile(times[other], 50));
    };
    report("Paste to the whole card, " + name,
           QString::asprintf("%9.1f ms, 95th percentile %.0f ms", percentile(times["card"], 50),
                             percentile(times["card"], 95)));
    report("    against tests, coverage and mutants, step by step", against("card", "steps"));
    report(QString("Again after keeping a call, of %1").arg(times["second"].size()),
           QString::asprintf("%9.1f ms", percentile(times["second"], 50)));
    report("    against the first time", against("second", "first"));
}

void testsAndCoverage(const QList<QJsonObject>& exercises)
{
    QStringList folders;
    for (const QJsonObject& task : exercises)
        folders += savedTask(task);
    qsizetype turns = 0;
    const auto inTurn = [&](const QString& program, const QStringList& arguments) {
        return [&, program, arguments] {
            return timeOf(program, arguments + QStringList(folders[turns++ / 2]));
        };
    };
    compare("test, on Exercism's Python", static_cast<int>(folders.size()),
            {{{}, inTurn(commandLine(), {"test"})},
             {"coverage run -m pytest",
              inTurn("/usr/bin/python3", {"-m", "coverage", "run", "-m", "pytest", "-q"})}});
}

} // namespace

void benchCard()
{
    if (corpusTasks("humaneval-py").isEmpty())
        return report("The card", "skipped: ARIFOS_CORPUS is not set");
    testsAndCoverage(corpusTasks("exercises/python"));
    for (const QString name : {"humaneval-py", "humaneval-js"}) {
        Workbench::forgetEverything();
        pasteToCard(name, corpusTasks(name));
    }
}

} // namespace arifos::bench
