#include "tests/bench/measure.h"

#include "engine/base/files.h"
#include "tests/support/support.h"

#include <QApplication>
#include <QElapsedTimer>

#include <QTimer>
#include <cstdio>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace arifos::bench {
namespace {

rusage lastUsage{};

void runToTheEnd(const QStringList& command)
{
    QList<QByteArray> words;
    std::vector<char*> arguments;
    for (const QString& word : command)
        arguments.push_back(words.emplace_back(word.toUtf8()).data());
    arguments.push_back(nullptr);
    QByteArray path = "PATH=/usr/bin:/bin";
    QByteArray state = "XDG_STATE_HOME=" + qgetenv("XDG_STATE_HOME");
    const std::array<char*, 3> environment{path.data(), state.data(), nullptr};

    auto [output, end] = makePipe().value();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, end.get(), 1);
    posix_spawn_file_actions_adddup2(&actions, end.get(), 2);
    pid_t pid = 0;
    int status = posix_spawnp(&pid, arguments[0], &actions, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    end.close();
    QByteArray last;
    while (output)
        last = (last + readSome(output).right(300)).right(300);
    if (status != 0 || wait4(pid, &status, 0, &lastUsage) != pid || status != 0)
        qFatal("%s failed: %s", arguments[0], last.constData());
}

} // namespace

void report(const QString& work, const QString& figure)
{
    std::printf("%-48s %s\n", qPrintable(work), qPrintable(figure));
    std::fflush(stdout);
}

void compare(const QString& work, int rounds, const QList<Contender>& contenders)
{
    QList<QList<double>> times(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype i = 0; i < contenders.size(); ++i)
            times[i] += contenders[i].once();
    }
    QList<double> medians;
    for (QList<double>& each : times) {
        std::sort(each.begin(), each.end());
        medians += each[each.size() / 2];
    }
    report(work, QString::asprintf("%9.1f ms", medians.first()));
    for (qsizetype i = 1; i < contenders.size(); ++i)
        report("    against " + contenders[i].name,
               QString::asprintf("%9.1f ms  %5.2f×", medians[i], medians.first() / medians[i]));
}

double millisecondsOf(const std::function<void()>& act)
{
    QElapsedTimer clock;
    clock.start();
    act();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Contender process(const QString& name, const QStringList& command)
{
    return {name, [command] { return millisecondsOf([&] { runToTheEnd(command); }); }};
}

qint64 lastPeakKiB()
{
    return lastUsage.ru_maxrss;
}

void idle(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QList<QJsonObject> corpusTasks(const QString& name)
{
    const QString path = qEnvironmentVariable("ARIFOS_CORPUS") + '/' + name + ".jsonl";
    QList<QJsonObject> tasks = test::jsonLines(readFile(path, mebibytes(16).count).value_or(QByteArray()));
    const int every = std::max(qEnvironmentVariableIntValue("ARIFOS_EVERY"), 1);
    QList<QJsonObject> taken;
    for (qsizetype index = 0; index < tasks.size(); index += every)
        taken += tasks.at(index);
    return taken;
}

QString savedTask(const QJsonObject& task)
{
    if (task.contains("code"))
        return test::scratchFile(task["language"] == "python" ? "task.py" : "task.js",
                                 task["code"].toString().toUtf8());
    const QString folder = task["id"].toString();
    const QJsonObject files = task["files"].toObject();
    for (const QString& name : files.keys())
        test::scratchFile(folder + '/' + name, files[name].toString().toUtf8());
    return folder;
}

} // namespace arifos::bench

/// Arguments name the groups to run. Default: all.
int main(int argc, char** argv)
{
    using namespace arifos;
    test::enterTestWorld();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QStringList wanted(argv + 1, argv + argc);
    if (wanted.isEmpty())
        wanted = QString("start batch cpu print scale reviews mcp serving explore card changes rehearsals "
                         "mutants window trace stalls memory history")
                     .split(' ');
    bench::benchCommandLine(wanted);
    const QApplication application(argc, argv);
    if (wanted.contains("explore"))
        bench::benchExploring();
    if (wanted.contains("card"))
        bench::benchCard();
    if (wanted.contains("mutants"))
        bench::benchMutants();
    if (wanted.contains("rehearsals"))
        bench::benchRehearsals();
    if (wanted.contains("changes"))
        bench::benchChanges();
    if (wanted.contains("reasons"))
        bench::benchReasons();
    bench::benchAgents(wanted);
    bench::benchWindow(wanted);
    return 0;
}
