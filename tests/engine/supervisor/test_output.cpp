#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kFlood = "import os, sys, time\nfor _ in range(50_000): print('x')\n";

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

    void nothingOfAFloodIsLost_data()
    {
        QTest::addColumn<QByteArray>("then");
        for (const char* then :
             {"os.kill(os.getpid(), 9)", "os.abort()", "os._exit(0)", "bytearray(1 << 40)"})
            QTest::newRow(then) << QByteArray(then);
    }

    void nothingOfAFloodIsLost()
    {
        QFETCH(const QByteArray, then);
        const RunRecord result = run(kFlood + ("print('the cause', end='')\n" + then), patient());
        QVERIFY(result.out == QByteArray("x\n").repeated(50'000) + "the cause");
    }

    void aSignalDoesNotCutALongWrite()
    {
        const RunRecord result =
            run("import signal\nsignal.signal(signal.SIGALRM, lambda *_: None)\n"
                "signal.setitimer(signal.ITIMER_REAL, 0.0002, 0.0002)\nprint('y' * 12_000_000)\n"
                "signal.setitimer(signal.ITIMER_REAL, 0)",
                patient());
        QCOMPARE(result.out.count('y'), 12'000'000);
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
