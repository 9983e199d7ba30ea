#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

/// A case passes only when its lines ran to their end and nothing in them failed.
class TestPassing : public QObject {
    Q_OBJECT

private slots:
    void outcome_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<int>("outcome");
        const auto row = [](const char* name, const QByteArray& program, const QByteArray& lines,
                            Outcome outcome) {
            QTest::newRow(name) << program << lines << static_cast<int>(outcome);
        };
        using enum Outcome;
        const QByteArray f = "import os, sys\ndef f(): return 1\n";
        row("plain", f, "assert f() == 1", Passed);
        row("sys.exit", f + "sys.exit(0)", "assert f() == 1", Unfinished);
        row("os._exit", f + "os._exit(0)", "assert f() == 1", Unfinished);
        row("an exit inside the call", "def f(): exit()", "assert f() == 1", Unfinished);
        row("an exit among the lines", f, "sys.exit()\nassert f() == 2", Unfinished);
        row("an exit as the last line", f, "assert f() == 1\nsys.exit(0)\n# end\n", Passed);
        row("lines that join a function", "def f():\n    return 1\n", "    assert f() == 2", Unfinished);
        row("lines that join a block that runs", "if True:\n    x = 1\n", "    assert x == 1", Passed);
        row("a failure that atexit hides", f + "import atexit\natexit.register(os._exit, 0)",
            "assert f() == 2", Unfinished);

        const QByteArray tests =
            f +
            "import unittest\nclass T(unittest.TestCase):\n    def test(self): self.assertEqual(f(), WANT)\n";
        row("after unittest.main", tests + "WANT = 1\nunittest.main()", "assert f() == 1", Passed);
        row("failing after unittest.main", tests + "WANT = 1\nunittest.main()", "assert f() == 2", Failed);
        row("after a failing unittest.main", tests + "WANT = 2\nunittest.main()", "assert f() == 1", Failed);
        row("unittest.main as the lines", tests, "WANT = 1\nunittest.main()", Passed);
        row("unittest that goes on", tests, "WANT = 2\nunittest.main(exit=False)", AssertionFailed);
        row("doctest", "'''\n>>> 1\n2\n'''", "import doctest\ndoctest.testmod()", AssertionFailed);
        row("a task that nobody awaits",
            "import asyncio\nasync def t(): assert 1 == 2\nasync def m():\n    asyncio.create_task(t())\n    "
            "await asyncio.sleep(.01)",
            "asyncio.run(m())", AssertionFailed);
        row("an assertion that is expected",
            "try: assert 1 == 2\nexcept AssertionError: print('AssertionError')", "pass", Passed);

        const QByteArray g = "const assert = require('assert'); const g = () => 1;\n";
        row("js: plain", g, "assert.equal(g(), 1) // one", Passed);
        row("js: module", "import assert from 'assert'; await 1", "assert.ok(await 1)", Passed);
        row("js: process.exit", g + "process.exit(0)", "assert.equal(g(), 1)", Unfinished);
        row("js: return", g + "return", "assert.equal(g(), 1)", Unfinished);
        row("js: an exit inside the call", "const g = () => process.exit()", "g()", Unfinished);
        row("js: an exit as the last line", g, "assert.equal(g(), 1)\nprocess.exit(0)\n", Passed);
        row("js: a handler that swallows", g + "process.on('uncaughtException', () => {})",
            "assert.equal(g(), 2)", Unfinished);
        row("js: an exit before the callback", g + "setTimeout(() => process.exit(0))",
            "setTimeout(() => assert.fail(), 2000)", Unfinished);
        row("js: an exit after the lines", g + "setTimeout(() => process.exit(0))", "assert.equal(g(), 1)",
            Passed);
        row("js: no semicolon before a bracket", "const g = (x) => x",
            "[1].forEach((v) => console.assert(g(v) === 2))", AssertionFailed);
        row("js: lines that close a block", "if (true) {", "console.assert(true) }", Passed);
        row("js: an assertion that is only logged", g,
            "(async () => assert.equal(g(), 2))().catch(console.error)", AssertionFailed);
        row("js: an exit earlier in the last line", g, "process.exit(0); assert.fail()", Unfinished);
        row("an exit earlier in the last line", f, "exit(0); assert f() == 2", Unfinished);
        row("words that only look like unittest's", "print('FAILED (failures=1)')", "pass", Passed);
        row("js: an exit before the case's callback",
            g + "function f(then) { setTimeout(() => process.exit(0)); setTimeout(then, 2000) }",
            "f(() => assert.fail())", Unfinished);
        row("lines that join a function, and then leave it", "def f():\n    return 1\n",
            "    assert f() == 2\nprint(1)", Unfinished);
        row("lines that join a block, and then leave it", "if True:\n    x = 1\n", "    assert x\nexit()",
            Passed);
        row("js: console.assert", g, "console.assert(g() === 2)", AssertionFailed);
    }

    void outcome()
    {
        QFETCH(const QByteArray, program);
        QFETCH(const QByteArray, lines);
        QFETCH(const int, outcome);
        const Language& language =
            QByteArray(QTest::currentDataTag()).startsWith("js") ? javascript() : python();
        const RunRecord record = execute({{program, language}, {.appended = lines}});
        QVERIFY2(static_cast<int>(record.outcome) == outcome,
                 qPrintable(record.summary.english() + record.err));
    }

    void aBatchLineRunsItsAppendedLines()
    {
        const QList<QJsonObject> lines =
            sandbox({"batch", "-"}, R"({"code": "exit()\nassert 1\n", "append": "assert 1\n"}
            {"code": "x = 1", "append": "assert x == 2"}
            {"code": "x = 1", "append": "assert x == 1"}
            {"code": "x = 1", "call": "x + 1", "expected_value": "2"}
            {"code": "x = 1", "call": "not Python at all"})")
                .records();
        QList<bool> passed;
        for (const QJsonObject& line : lines)
            passed += line["passed"].toBool();
        QCOMPARE(passed, (QList{false, false, true, true, false}));
        VERIFY_CONTAINS(lines[0]["summary"].toString(), "before the case's lines");
    }

    void aKeyThatWasMeantToCountIsRemarkedOn()
    {
        for (const char* key : {"expected_output", "expected_stdot", "Expected_Stdout", "expected_value"}) {
            const QByteArray line = "{\"code\": \"1\", \"" + QByteArray(key) + "\": \"2\"}\n";
            QCOMPARE(sandbox({"batch", "-"}, line + line).err.count("is passed over"), 1);
        }
        QCOMPARE(
            sandbox({"batch", "-"}, R"({"code": "1", "note": "x", "verdict": "ok"})").err.count("warning"),
            0);
        VERIFY_CONTAINS(sandbox({"batch", "-"}, "\n").err, "no cases");
    }

    void aCheckThatCouldNotLookIsNotClean()
    {
        const QString file =
            scratchFile("big.py", "import socket\n" + QByteArray("x=[1,2,3]\n").repeated(22'000));
        QVERIFY(sandbox({"check", file}).status != 0);
        QCOMPARE(sandbox({"check", file, "--memory", "1G", "--timeout", "60"}).status, 126);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPassing)
#include "test_passing.moc"
