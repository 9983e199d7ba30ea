#include "engine/review/assessment.h"
#include "engine/review/difference.h"
#include "engine/review/tracing.h"
#include "engine/running/scheduler.h"
#include "tests/support/bare.h"
#include "tests/support/case_files.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

Review reviewed(const Program& program, const QList<Case>& cases = {})
{
    JailPool pool;
    Review review(program);
    review.policy.timeout = std::chrono::seconds(30);
    for (const Case& trial : cases)
        review.addCase(trial);
    runAllDue(pool, review, {});
    return review;
}

QString reasonsOf(const Review& review)
{
    QStringList all;
    for (const Reason& reason : assess(review).reasons)
        all += reason.code() + ": " + reason.message.english();
    return all.join('\n');
}

/// `pattern` for each number below `count`.
QByteArray many(const QString& pattern, int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += pattern.arg(i).toUtf8();
    return text;
}

} // namespace

/// What the plain interpreter refuses is not ok here, and nothing of ours fails what it runs.
class TestBare : public QObject {
    Q_OBJECT

private slots:
    void agrees_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        for (const QString& file : QDir(":/tests/bare").entryList({"*.cases"})) {
            for (const QJsonObject& entry : readHeaded(testData("bare/" + file)))
                QTest::newRow(qPrintable(file + ": " + entry["id"].toString())) << entry;
        }
    }

    void agrees()
    {
        QFETCH(const QJsonObject, entry);
        RunRequest request = requestOfCase(entry);
        request.policy.timeout = std::chrono::seconds(60);
        JailPool pool;
        const RunRecord judged = pool.run(request);
        if (ranOnOlderThan(judged, entry["since"].toString()))
            QSKIP("The interpreter is too old for this.");
        QVERIFY2(judged.verdict != Verdict::Violation && judged.passed() == entry["runs"].toBool(true),
                 qPrintable(judged.summary.english() + judged.err));
        QCOMPARE(disagreementWithBare(pool, judged), "");
    }

    void eachRunHasItsOwnChance()
    {
        QVERIFY(run("import random; print(random.random())").out !=
                run("import random; print(random.random())").out);
        const QByteArray code = "console.log(Math.random())";
        QVERIFY(run(code, {}, javascript()).out != run(code, {}, javascript()).out);
    }

    void aDifferenceNamesItsCause()
    {
        const auto between = [](const QByteArray& code, const QByteArray& first, const QByteArray& second) {
            const auto found = differenceOf(recordOf(requestOf(code), Verdict::Ok, first),
                                            recordOf(requestOf(code), Verdict::Ok, second));
            return QString("%1 %2 %3")
                .arg(found->isHarmless ? "harmless" : "unsteady")
                .arg(found->cause.line)
                .arg(found->sentence.english().section(' ', -1));
        };
        QCOMPARE(between("\nimport time", "took 9.5 s", "took 10.25 s"), "harmless 2 clock.");
        QCOMPARE(between("import time", "early", "later"), "unsteady 1 clock.");
        QCOMPARE(between("import secrets", "key a1b2c3d4", "key $x7-_y.z"), "harmless 1 randomness.");
        QCOMPARE(between("import secrets", "PASS", "FAIL"), "unsteady 1 randomness.");
        QCOMPARE(between("# import time\nprint('time')", "1", "2"), "unsteady 0 watched.");
    }

    void noNameOfTheProgramsReachesTheGuest_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("code");
        QByteArray script = "const same = require('node:assert').equal;\n";
        for (const QByteArray name :
             {"Symbol", "Object", "Array", "Promise", "Error", "Map", "Reflect", "JSON", "String",
              "globalThis", "process", "console", "Infinity", "undefined", "setTimeout"})
            script += "const " + name + " = 1;\n";
        QTest::newRow("javascript") << "javascript"
                                    << script + "const value = 2;\nfunction twice(n) { return n * 2; }\n"
                                                "function test_twice() { same(twice(1), 2); }\n";
        QTest::newRow("python")
            << "python"
            << QByteArray("print = repr = len = str = type = isinstance = sys = Exception = 1\nvalue = 2\n"
                          "def twice(n):\n    return n * 2\ndef test_twice():\n    assert twice(1) == 2\n");
    }

    void noNameOfTheProgramsReachesTheGuest()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, code);
        const Review review =
            reviewed({code, **languageNamed(language)}, {{.expected = "4", .call = "twice(value)"}});
        QCOMPARE(reasonsOf(review), "");
        QVERIFY(review.currentExploration()->calls > 0);
    }

    void testsAreLoadedAsTheirAuthorsRunThem()
    {
        const QByteArray patching =
            "import unittest\nfrom unittest.mock import patch\ndef rate(): return 2\n"
            "class T(unittest.TestCase):\n    @patch('__main__.rate', return_value=10)\n"
            "    def test_it(self, _): self.assertEqual(rate(), 10)\n";
        QVERIFY(reviewed({patching}).currentTests()->passed());
        scratchFile("shop/src/shop/cart.py",
                    "from shop.tax import RATE\ndef total(n):\n    return n * RATE\n");
        scratchFile("shop/src/shop/tax.py", "RATE = 2\n");
        scratchFile("shop/tests/test_cart.py",
                    "from shop.cart import total\ndef test_total():\n    assert total(2) == 4\n");
        VERIFY_CONTAINS(sandbox({"review", "shop"}).out, "green");
    }

    void theStatedNumberOfTestsPass()
    {
        for (const auto& [language, pattern] :
             {std::pair(&python(), "def test_%1(): assert %1 >= 0\n"),
              {&javascript(), "test('t%1', () => expect(%1).toBe(%1));\n"}}) {
            for (const int count : {2000, 2001}) {
                Review review({many(pattern, count), *language});
                review.policy.timeout = std::chrono::seconds(30);
                const RunRecord tests = execute(review.testRequest());
                QCOMPARE(std::count_if(tests.trace.tests.begin(), tests.trace.tests.end(),
                                       std::mem_fn(&TestResult::passed)),
                         2000);
                QCOMPARE(tests.passed(), count == 2000);
            }
        }
    }

    void ourOwnWorkIsNotChargedToALargeProgram()
    {
        for (const auto& [language, pattern] :
             {std::pair(&python(), "def f%1(x):\n    y = x + %1\n    return y\nf%1(1)\n"),
              {&javascript(), "function f%1(x) {\n  const y = x + %1;\n  return y;\n}\nf%1(1);\n"}}) {
            const RunRecord judged = run(many(pattern, 7000), policyFrom(R"({"timeout": 30})"), *language);
            const RunRecord traced = execute(tracedRequest(judged).value());
            VERIFY_VERDICT(traced, "ok");
            QCOMPARE(traced.trace.coverage.executed.size(), 28'000);
            QVERIFY(traced.trace.stepsWereCut && traced.policy().timeout > judged.policy().timeout);
        }
    }

    void theWorstEffectsAreKeptAndACutIsStated()
    {
        const QByteArray script =
            "import os\n" + many("os.getenv('V%1')\n", 250) +
            "open('a', 'w').close()\nos.remove('a')\nif os.getpid() < 0: os.remove('b')\nprint(1)\n";
        const QByteArray other = "const fs = require('fs');\n" + many("process.env.V%1;\n", 250) +
                                 "fs.writeFileSync('a', '');\nfs.rmSync('a');\nif (process.pid < 0) "
                                 "fs.rmSync('b');\nconsole.log(1);\n";
        for (const Program& program : {Program(script), Program(other, javascript())}) {
            const Review review = reviewed(program);
            VERIFY_CONTAINS(reasonsOf(review), "effect-not-reached");
            VERIFY_CONTAINS(reasonsOf(review), "50 more effects are not listed");
            const Trace& trace = review.traceOf(review.currentRun())->trace;
            QCOMPARE(trace.cuts().size(), 2);
            QCOMPARE(trace.actions.constLast().kind, Effect::Kind::Delete);
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestBare)
#include "test_bare.moc"
