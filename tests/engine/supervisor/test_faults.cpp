#include "engine/running/runner.h"
#include "tests/support/support.h"

#include <QSignalSpy>
#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <thread>
#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

// Bounded even if every guard fails.
constexpr const char* kWaits = "import time\nprint('up')\ntime.sleep(20)";

/// bwrap, the launcher and the interpreter, once the program runs.
QList<pid_t> jailOf(Runner& runner, const Policy& policy = {})
{
    QSignalSpy output(&runner, &Runner::output);
    runner.start(requestOf(kWaits, policy));
    return output.wait(20'000) ? descendants(getpid()) : QList<pid_t>();
}

RunRecord resultOf(QSignalSpy& finished)
{
    return !finished.isEmpty() || finished.wait(20'000) ? finished.takeFirst().first().value<RunRecord>()
                                                        : RunRecord();
}

} // namespace

/// Whatever goes wrong, there is one truthful result or a clean exit, and nothing stays behind.
class TestFaults : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(orphansEnd()); }

    void stopAtAnyMoment()
    {
        {
            JailPool pool;
            Runner runner(pool);
            QSignalSpy finished(&runner, &Runner::finished);
            // Ever later, until the program has long been running.
            for (int delay = 0, running = 0; running < 10; delay += 1 + delay / 40) {
                QVERIFY(runner.start(requestOf(kWaits, policyFrom(R"({"timeout": 30})"))));
                QVERIFY(!runner.start(requestOf(kWaits)));
                QThread::msleep(delay);
                runner.stop();
                const RunRecord record = resultOf(finished);
                VERIFY_VERDICT(record, "stopped");
                running += record.out.isEmpty() ? 0 : 1;
            }
            QVERIFY(!finished.wait(100));
        }
        // Not even an orphan that init would reap.
        QCOMPARE(descendants(getpid()), {});
    }

    void stopDuringAFlood_data()
    {
        QTest::addColumn<QByteArray>("flood");
        QTest::newRow("output") << QByteArray("print('x')");
        QTest::newRow("opens") << QByteArray("open('/dev/null').close()");
        QTest::newRow("channel") << QByteArray(R"(os.write(3, b'a\n' * 30000))");
    }

    void stopDuringAFlood()
    {
        QFETCH(const QByteArray, flood);
        JailPool pool;
        Runner runner(pool);
        QSignalSpy finished(&runner, &Runner::finished);
        QSignalSpy output(&runner, &Runner::output);
        runner.start(requestOf("import os\nprint()\nwhile True: " + flood,
                               policyFrom(R"({"timeout": 15, "output": "1g"})")));
        QVERIFY(output.wait(20'000));
        QTest::qWait(100);
        runner.stop();
        VERIFY_VERDICT(resultOf(finished), "stopped");
    }

    void killTheSupervisorAtAnyMoment()
    {
        // Ever later, until one has got to its end: through the start, the run, and the recording.
        for (unsigned long delay = 0, whole = 0; whole < 3; delay += 300 + delay / 40) {
            QProcess process;
            process.start(commandLine(), {"open('a', 'w').write('a'); print(1)", "--keep"});
            QVERIFY(process.waitForStarted());
            QThread::usleep(delay);
            process.kill();
            QVERIFY(process.waitForFinished());
            QVERIFY2(orphansEnd(), qPrintable(QString::number(delay)));
            whole += process.exitStatus() == QProcess::NormalExit ? 1 : 0;
        }
        QCOMPARE(sandbox({"history", "verify"}).status, 0);
    }

    void aBwrapThatIsStillStartingGoesWithTheSupervisor()
    {
        // Like bwrap's child before its release, this watches neither its parent nor the launcher's socket.
        const FakeBwrap bwrap("[[ $1 == --version ]] && exit; sleep 15");
        QProcess process;
        process.start(commandLine(), {"1"});
        QVERIFY(process.waitForStarted());
        const auto isSleep = [](pid_t pid) {
            return readFileAt(AT_FDCWD, "/proc/" + QByteArray::number(pid) + "/comm") == "sleep\n";
        };
        QTRY_VERIFY(std::ranges::any_of(descendants(static_cast<pid_t>(process.processId())), isSleep));
        process.kill();
        QVERIFY(process.waitForFinished());
        QVERIFY(orphansEnd());
    }

    void theDeadlineHoldsWhileTheSupervisorIsSuspended()
    {
        QProcess process;
        process.start(commandLine(), {kWaits, "1.5"});
        QVERIFY(process.waitForReadyRead());
        const auto supervisor = static_cast<pid_t>(process.processId());
        kill(supervisor, SIGSTOP);
        // All that remains is bwrap, waiting to be reaped.
        QTRY_COMPARE_WITH_TIMEOUT(descendants(supervisor).size(), 1, 10'000);
        kill(supervisor, SIGCONT);
        QVERIFY(process.waitForFinished());
        VERIFY_CONTAINS(process.readAllStandardError(), "timeout:");
    }

    void aSuspensionIsNotCalledAnEndlessLoop()
    {
        QProcess process;
        process.start(commandLine(), {"import time; print(); time.sleep(.5); import json", "1.5"});
        QVERIFY(process.waitForReadyRead());
        const auto supervisor = static_cast<pid_t>(process.processId());
        kill(supervisor, SIGSTOP);
        QTRY_COMPARE_WITH_TIMEOUT(descendants(supervisor).size(), 1, 10'000);
        kill(supervisor, SIGCONT);
        QVERIFY(process.waitForFinished());
        VERIFY_CONTAINS(process.readAllStandardError(), "was suspended for");
    }

    void aWideBatchStaysWithinTheDescriptors()
    {
        scratchFile("wide.jsonl", QByteArray("{\"code\": \"import time; time.sleep(.5)\"}\n").repeated(24));
        for (const char* limit : {"-Sn", "-n"})
            VERIFY_CONTAINS(
                shell(QString("ulimit %1 256; $S batch wide.jsonl --jobs 64 --timeout 60").arg(limit)).err,
                "24 passed");
    }

    void aLineWithoutAnEndIsRefused()
    {
        const Finished finished = sandbox({"batch", "/dev/zero"});
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.out, "longer than 256 MiB");
    }

    void suspendTheSupervisorAtAnyMoment()
    {
        for (int delay = 0;; delay += 3 + delay / 10) {
            QProcess process;
            process.start(commandLine(), {"print(1)"});
            QVERIFY(process.waitForStarted());
            if (process.waitForFinished(delay))
                break;
            kill(static_cast<pid_t>(process.processId()), SIGSTOP);
            QThread::msleep(60);
            kill(static_cast<pid_t>(process.processId()), SIGCONT);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.readAllStandardOutput(), "1\n");
            QCOMPARE(process.exitCode(), 0);
        }
    }

    void killAPartOfTheJail_data()
    {
        QTest::addColumn<int>("part");
        QTest::newRow("bwrap") << 0;
        QTest::newRow("launcher") << 1;
        QTest::newRow("interpreter") << 2;
    }

    void killAPartOfTheJail()
    {
        QFETCH(const int, part);
        JailPool pool;
        Runner runner(pool);
        QSignalSpy finished(&runner, &Runner::finished);
        const QList<pid_t> jail = jailOf(runner);
        QCOMPARE(jail.size(), 3);
        kill(jail[part], SIGKILL);
        const RunRecord result = resultOf(finished);
        VERIFY_VERDICT(result, "crashed");
        QCOMPARE(result.signal, SIGKILL);
        QVERIFY(result.out.startsWith("up"));
    }

    void aSuspendedLauncherIsOverruled()
    {
        JailPool pool;
        Runner runner(pool);
        QSignalSpy finished(&runner, &Runner::finished);
        const QList<pid_t> jail = jailOf(runner, policyFrom(R"({"timeout": 1})"));
        QCOMPARE(jail.size(), 3);
        kill(jail[1], SIGSTOP);
        VERIFY_VERDICT(resultOf(finished), "timeout");
    }

    void theProgramWaitsForTheLaunchersClock_data()
    {
        QTest::addColumn<bool>("isStopped");
        QTest::newRow("until it runs") << false;
        QTest::newRow("or the run is stopped") << true;
    }

    /// A busy host can keep the launcher waiting for longer than a short program takes.
    void theProgramWaitsForTheLaunchersClock()
    {
        QFETCH(const bool, isStopped);
        struct Delay : RunObserver {
            void onAdmitted(const Admission& /*admission*/) override
            {
                const pid_t launcher = descendants(getpid()).at(1);
                kill(launcher, SIGSTOP);
                later = std::jthread([this, launcher] {
                    QThread::msleep(500);
                    isStopped ? stop.trigger() : void(kill(launcher, SIGCONT));
                });
            }
            bool isStopped = false;
            StopEvent stop;
            std::jthread later;
        } delay;
        delay.isStopped = isStopped;
        Execution execution;
        const RunRecord record =
            runOne(execution, requestOf("print(1)"), {.stop = delay.stop, .observer = &delay});
        VERIFY_VERDICT(record, isStopped ? "stopped" : "ok");
        QCOMPARE(record.out, isStopped ? "" : "1\n");
        QCOMPARE(record.wall.count() > 0, !isStopped);
        QCOMPARE(record.cpu.count() > 0, !isStopped);
    }

    void aPoolThatGoesStopsItsRuns()
    {
        std::optional<JailPool> pool(std::in_place);
        QList<JailPool::Handle> runs;
        for (int i = 0; i < 4; ++i)
            runs += pool->submit(requestOf(kWaits, policyFrom(R"({"timeout": 30})")));
        runs.first().stop();
        VERIFY_VERDICT(runs.first().await(), "stopped");
        pool.reset();
        QCOMPARE(descendants(getpid()), {});
        for (const JailPool::Handle& each : runs)
            VERIFY_VERDICT(each.await(), "stopped");
    }

    void anInterruptStopsTheRun()
    {
        QProcess process;
        process.start(commandLine(), {kWaits, "30"});
        QVERIFY(process.waitForReadyRead());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        VERIFY_CONTAINS(process.readAllStandardError(), "arifos-sandbox: stopped:");
    }

    void aClosedReaderStopsTheRun()
    {
        const Finished finished = shell("$S $'import time\\nwhile True: print(1); time.sleep(0.01)' 20 | "
                                        "head -n 1; exit ${PIPESTATUS[0]}");
        QCOMPARE(finished.out, "1\n");
        QCOMPARE(finished.status, 130);
    }

    void aFullStdoutIsAnError()
    {
        const Finished finished = shell("$S 'print(1)' >/dev/full");
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err, "Cannot write to stdout");
    }

    void anOddStart_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("SIGCHLD ignored") << "env --ignore-signal=CHLD $S";
        QTest::newRow("signals blocked") << "env --block-signal $S";
        QTest::newRow("stdin closed") << "<&- $S";
        QTest::newRow("stdin is a folder") << "</ $S";
        QTest::newRow("stderr closed") << "2>&- $S";
        QTest::newRow("low descriptors taken") << "3</dev/null 4</dev/null 6</dev/null 8</dev/null $S";
        QTest::newRow("strict umask") << "umask 077; $S";
        QTest::newRow("C locale") << "LC_ALL=C $S";
        QTest::newRow("no environment") << "env -i XDG_STATE_HOME=$XDG_STATE_HOME $S";
    }

    void anOddStart()
    {
        QFETCH(const QString, start);
        const Finished finished =
            shell(start + " 'import sys; print(\"é\" + sys.stdin.read()); sys.exit(7)'");
        QCOMPARE(finished.out, "é\n");
        QCOMPARE(finished.status, 7);
        QVERIFY2(finished.err.count('\n') <= 1, finished.err);
    }

    void runningOutOfDescriptors()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizers need descriptors of their own.");
#endif
        QSet<int> statuses;
        for (int limit = 10; limit < 200; limit += limit < 40 ? 1 : 30) {
            const Finished finished = shell(QString("ulimit -n %1; $S 'print(1)'").arg(limit));
            statuses += finished.status;
            QVERIFY2(finished.status == 0 ? finished.out == "1\n" : finished.err.contains("descriptors"),
                     finished.err);
        }
        QCOMPARE(statuses, QSet<int>({0, 125}));
    }

    /// ARIFOS_SOAK_RUNS=10000 makes it a long one.
    void soak()
    {
        const int runs = std::max(qEnvironmentVariableIntValue("ARIFOS_SOAK_RUNS"), 200);
        const Policy policy = policyFrom(R"({"output": "64K"})");
        const QList<std::pair<RunRequest, QString>> mix{
            {{.program = {"print(input())"}, .trial = {.input = "x"}, .policy = policy}, "ok"},
            {requestOf("1 / 0", policy), "error"},
            {requestOf("(", policy), "syntax_error"},
            {requestOf("import socket", policy), "rejected"},
            {requestOf("open('/x', 'w')", policy), "violation"},
            {requestOf("while True: pass", policyFrom(R"({"timeout": "20ms"})")), "timeout"},
            {requestOf("bytearray(1 << 30)", policy), "memory_limit"},
            {requestOf("while True: print('x' * 999)", policy), "output_limit"},
            {requestOf("import os; os.abort()", policy), "crashed"},
            {requestOf("console.log(1)", policy, javascript()), "ok"},
        };
        std::optional<JailPool> pool;
        const auto usage = [&] {
            // How many descriptors the last jail still has depends on how far it has been dismantled.
            pool.emplace();
            return std::pair(listFolderAt(AT_FDCWD, "/proc/self/fd").size(), mallinfo2().uordblks);
        };
        auto settled = usage();
        for (int i = 0; i < runs / 10 * 10; ++i) {
            const auto& [request, verdict] = mix[i % mix.size()];
            VERIFY_VERDICT(pool->run(request), verdict);
            if (i == 49)
                settled = usage();
        }
        const auto after = usage();
        qInfo() << "descriptors and heap bytes after 50 runs:" << settled << "and after" << runs << after;
        QCOMPARE(after.first, settled.first);
        QVERIFY(after.second < settled.second + 65536);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestFaults)
#include "test_faults.moc"
