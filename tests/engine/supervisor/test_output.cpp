#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

/// Prints until the guest gathers, which it shows by no longer writing through.
constexpr const char* kFlood = "import os, sys, time\n"
                               "def flood():\n"
                               " while sys.stdout.write_through: print('x')\n"
                               " print('x')\n"
                               "flood()\n";

Policy patient()
{
    return policyFrom(R"({"timeout": 30})");
}

/// What came after the flood.
QByteArray rest(const RunRecord& result)
{
    return QByteArray(result.out).replace("x\n", "");
}

} // namespace

/// Output is whole, in order and live, whether it is sparse or a flood.
class TestOutput : public QObject {
    Q_OBJECT

private slots:
    void survivesProcessExit()
    {
        const RunRecord result =
            run("process.stdout.write('x'.repeat(2e6)); process.exit()", {}, javascript());
        QCOMPARE(result.out.size(), 2'000'000);
    }

    void sparseOutputIsNeverHeld()
    {
        const RunRecord result =
            run("import os\nfor i in range(9000): print('x')\nprint('a', end='')\nos.abort()");
        QCOMPARE(result.out, QByteArray("x\n").repeated(9000) + 'a');
    }

    void aFloodIsWholeAndInOrder()
    {
        QByteArray expected;
        for (int i = 0; i < 300'000; ++i)
            expected += QByteArray::number(i) + (i % 1000 == 0 ? "\nraw\n" : "\n");
        const RunRecord result = run("import sys\nfor i in range(300_000):\n print(i)\n"
                                     " if i % 1000 == 0: sys.stdout.buffer.write(b'raw\\n')",
                                     patient());
        VERIFY_VERDICT(result, "ok");
        QVERIFY(result.out == expected);
    }

    void theEndOfAFloodComesOut_data()
    {
        QTest::addColumn<QByteArray>("then");
        QTest::newRow("sleep") << QByteArray("time.sleep(20)");
        QTest::newRow("loop") << QByteArray("for _ in range(10**10): pass");
        QTest::newRow("arithmetic") << QByteArray("9 ** 9 ** 9");
        QTest::newRow("read a line") << QByteArray("sys.stdin.readline()");
        QTest::newRow("read all") << QByteArray("sys.stdin.read()");
    }

    void theEndOfAFloodComesOut()
    {
        QFETCH(const QByteArray, then);
        // stdin stays open, and the program is still waiting when its output has to be there.
        QProcess process;
        process.start(commandLine(), {kFlood + ("print('end', end='')\n" + then), "30"});
        QByteArray out;
        QTRY_VERIFY_WITH_TIMEOUT((out += process.readAllStandardOutput()).endsWith("end"), 15'000);
        QCOMPARE(process.state(), QProcess::Running);
        process.terminate();
        QVERIFY(process.waitForFinished());
    }

    void afterAFlood_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const QByteArray& code, const QByteArray& expected) {
            QTest::newRow(name) << code << expected;
        };
        row("it writes through again", "while not sys.stdout.write_through: pass\nprint('a')\nos.abort()",
            "a\n");
        row("pause() waits for the program's own signal",
            "import signal\nsignal.signal(signal.SIGALRM, lambda *_: print('a'))\n"
            "signal.setitimer(signal.ITIMER_REAL, 0.2)\nsignal.pause()\nprint('b')",
            "a\nb\n");
        row("an error", "print('a')\n1 / 0", "a\n");
        row("an exit", "print('a')\nexit(3)", "a\n");
        row("stderr comes after", "print('a')\nprint(file=sys.stderr)\nos.abort()", "a\n");
        row("another text layer",
            "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n"
            "time.sleep(0.1)\nprint('a')",
            "a\n");
        row("calls on files do not fail",
            "for i in range(40):\n flood()\n while not sys.stdout.write_through:\n"
            "  os.mkdir('d'); os.rmdir('d')\nprint('a')",
            "a\n");
    }

    void afterAFlood()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QByteArray, expected);
        QCOMPARE(rest(run(kFlood + code, patient())), expected);
    }

    void theReleaseDoesNotCutALongWrite()
    {
        const RunRecord result = run(
            kFlood + QByteArray("text = 'y' * 30_000_000\nfor i in range(3): flood(); print(text, end='')"),
            policyFrom(R"({"timeout": 30, "output": "128M", "memory": "256M"})"));
        QCOMPARE(result.out.count('y'), 90'000'000);
    }

    void aHandlerThatRaisesLosesNothingOfAFlood()
    {
        const RunRecord result =
            run(kFlood + QByteArray("import signal\n"
                                    "def ring(*_): raise TimeoutError\n"
                                    "signal.signal(signal.SIGALRM, ring)\n"
                                    "i = 0\n"
                                    "for _ in range(400):\n"
                                    " try:\n"
                                    "  signal.setitimer(signal.ITIMER_REAL, 0.001)\n"
                                    "  while True: sys.stdout.write(f'{i:200}\\n'); i += 1\n"
                                    " except TimeoutError: pass"),
                policyFrom(R"({"timeout": 30, "output": "512M"})"));
        VERIFY_VERDICT(result, "ok");
        // A number may come twice, when the handler gets in before it is counted.
        int last = -1;
        for (const QByteArray& line : rest(result).simplified().split(' ')) {
            QVERIFY2(line.toInt() == last || line.toInt() == last + 1, line);
            last = line.toInt();
        }
    }

    void nothingIsGatheredThatCannotBeReleased_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<bool>("threads");
        QTest::newRow("threads") << QByteArray() << true;
        QTest::newRow("no channel") << QByteArray("os.close(3)") << false;
        QTest::newRow("own handler") << QByteArray("signal.signal(signal.SIGURG, print)") << false;
        QTest::newRow("blocked") << QByteArray("signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGURG])")
                                 << false;
    }

    void nothingIsGatheredThatCannotBeReleased()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const bool, threads);
        Policy policy = patient();
        policy.threads = threads;
        VERIFY_VERDICT(run("import os, signal, sys\n" + before +
                               "\nfor i in range(40_000): print(i); assert sys.stdout.write_through",
                           policy),
                       "ok");
    }

    void theProgramsOwnFilesAreFlushedAtTheExit()
    {
        for (const QByteArray code : {"def f(): pass\nout = open(1, 'w')\nout.write('a')",
                                      "def f():\n out = open(1, 'w')\n out.write('a')\n 1 / 0\nf()",
                                      "import sys\nout = open(1, 'w', "
                                      "closefd=False)\nout.write('a')\nsys.stdout.flush = lambda: None"})
            QCOMPARE(run(code).out, "a");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestOutput)
#include "test_output.moc"
