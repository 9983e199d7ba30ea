#include "engine/explore/search.h"
#include "tests/support/support.h"

#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

namespace {

Program programFrom(const QString& text)
{
    return {text.toUtf8(), languageOfText(text)};
}

/// It stops after `rounds` rounds of calls, so what it finds does not depend on the machine's speed.
tl::expected<Exploration, SearchRefusal> searchIn(SearchRequest request, QStringList* made = nullptr,
                                                  int rounds = 3)
{
    JailPool pool;
    request.budget = std::chrono::minutes(1);
    request.maxRounds = rounds;
    return search(pool, request, StopEvent(), [&](const QStringList& calls) {
        if (made != nullptr)
            *made += calls;
    });
}

QString rowsOf(const tl::expected<Exploration, SearchRefusal>& outcome)
{
    if (!outcome)
        return outcome.error().reason.english();
    QStringList rows;
    for (const Discovery& each : outcome->found)
        rows += nameOf(each.kind) + (each.isOnPurpose ? "! " : " ") + each.call();
    return rows.join("; ");
}

} // namespace

/// The search, in real jails.
class TestSearch : public QObject {
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("def mean(xs): return sum(xs) / len(xs)") << "exception mean([])";
        QTest::newRow("def twice(xs): return [2 * x for x in xs]") << "";
        QTest::newRow(
            "def f(n):\n    if n < 0:\n        raise ValueError('negative')\n    return 1 / (n - 417)")
            << "exception f(417); exception! f(-1)";
        QTest::newRow("def f(n):\n    while n != 0:\n        try: n -= 2\n        except BaseException: "
                      "pass\n    return 1 / (n == 0)\ndef g(n): return 1 / n")
            << "hang f(1); exception g(0)";
        QTest::newRow("def f(n):\n    if n == 77: bytes(1 << 40)\n    return n + 1") << "limit f(77)";
        QTest::newRow("import os\ndef f(n):\n    if n == 77: os.abort()\n    return 1 / (n - 900)")
            << "exception f(77); exception f(900)";
        QTest::newRow(
            "def f(n):\n    if n > 50:\n        try: open('/etc/a', 'w')\n        except OSError: pass")
            << "denied f(51)";
        QTest::newRow("import random\ndef f(n): return n + random.random()") << "unstable f(0)";
        QTest::newRow("def f(n, seen=[]):\n    seen.append(n + 1)\n    return len(seen)") << "unstable f(0)";
        QTest::newRow("def f(words): return {w.upper() for w in words}") << "";
        QTest::newRow("class Solution:\n    def first(self, s: str): return s[0]")
            << R"(exception Solution().first(""))";
        QTest::newRow("function f(xs) { return xs.reduce((a, b) => a + b); }") << "exception f([])";
        QTest::newRow("const f = async (n) => {\n  if (n === 12) throw 'twelve';\n  while (n < 0) {}\n};")
            << "hang f(-1); exception! f(12)";
        QTest::newRow("function f(n) { if (n === 9) require('fs').mkdirSync('/a'); }") << "denied f(9)";
        QTest::newRow("export function f(n) { console.log(n + Math.random()); }") << "unstable f(0)";
        QTest::newRow("print(1)")
            << "There is nothing to call: no function takes an argument, and the program reads no input.";
    }

    void finds()
    {
        const auto outcome = searchIn({.request = {programFrom(QTest::currentDataTag())}});
        QTEST(rowsOf(outcome), "rows");
        // As a case, each does it again, unwatched.
        for (const Discovery& each : outcome ? outcome->failures() : QList<Discovery>()) {
            const RunRecord record =
                execute({outcome->request.program, each.trial, policyFrom(R"({"timeout": 1})")});
            QVERIFY2(!record.passed(), qPrintable(each.call()));
        }
    }

    void differences_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const char* one, const char* other, const char* rows) {
            QTest::newRow(name) << one << other << rows;
        };
        row("a boundary", "def f(n): return n > 17", "def f(n): return n >= 17", "differs f(17)");
        row("other names", "function isBig(n) { return n > 17; }", "const large = (n) => n >= 17;",
            "differs isBig(17)");
        row("in place", "def f(xs): xs.sort()", "def f(xs): xs.sort(reverse=True)", "differs f([1, 0])");
        row("far into the result", "def f(n): return [0] * 900 + [n > 3]",
            "def f(n): return [0] * 900 + [n > 4]", "differs f(4)");
        row("only slower", "def f(n): return max(n, 0)",
            "def f(n):\n    t = 0\n    while t < n: t += 1\n    return t", "");
        row("last digits", "def f(x: float): return x * 0.1 * 3", "def f(x: float): return x * 0.3", "");
        row("neither sees the other",
            "import os\ndef f(n):\n    open('one', 'w').close()\n    return n + ('two' in os.listdir())",
            "import os\ndef f(n):\n    open('two', 'w').close()\n    return n + ('one' in os.listdir())", "");
        row("both unsteady", "import os\ndef f(n): return n + os.urandom(1)[0]",
            "import os\ndef f(n): return n + os.urandom(1)[0]", "unstable f(0)");
    }

    void differences()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QTEST(rowsOf(searchIn({.request = {programFrom(one)}, .other = programFrom(other)})), "rows");
    }

    void aProgramThatReadsInputGetsOtherInput()
    {
        const auto outcome =
            searchIn({.request = {{"print(10 // int(input()))"}}, .cases = {{.input = "4\n"}}}, nullptr, 2);
        VERIFY_CONTAINS(rowsOf(outcome), R"(exception stdin: "0")");
    }

    void itsFunctionsAreCalledAfterAnInputThatItTakes()
    {
        VERIFY_CONTAINS(
            rowsOf(searchIn({.request = {{"def f(n): return 1 / (n - 33)\nprint(f(int(input())))"}}})),
            "exception f(33)");
    }

    void theSameSeedGivesTheSameCalls()
    {
        const Program program("def f(xs, s):\n    'f([1], \"a\")'\n    while len(xs) == 5: pass\n    if 'q' "
                              "in s:\n        return 1\n");
        std::array<QStringList, 3> made;
        for (quint32 at = 0; at < made.size(); ++at)
            QVERIFY(searchIn({.request = {program}, .seed = at / 2}, &made.at(at)));
        QVERIFY(made[0].size() > 1000);
        QCOMPARE(made[0], made[1]);
        QVERIFY(made[0] != made[2]);
    }

    void whatAFreshJailDoesNotRepeatIsNotReported()
    {
        const Program worn("calls = []\ndef f(n):\n    calls.append(n + 1)\n    assert len(calls) < 50");
        QCOMPARE(rowsOf(searchIn({.request = {worn}})), "");
    }

    void theCallsThatReachedMoreCanBeKept()
    {
        const Exploration outcome =
            searchIn({.request = {{"def f(n):\n    if n == 4242:\n        return 1\n    return n + 1"}}})
                .value();
        QCOMPARE(outcome.coverage.missed().size(), 0);
        Coverage known = outcome.coverage;
        known.executed.erase({"program.py", 3});
        QVERIFY(outcome.casesBeyond(known) == QList<Case>({{.call = "f(4242)"}}));
        QVERIFY(Exploration::fromJson(outcome.toJson(Form::Whole)) == outcome);
    }

    void theCommandLine()
    {
        const QString mean = scratchFile("mean.py", "def mean(xs): return sum(xs) / len(xs)");
        const QString safe = scratchFile("safe.py", "def mean(xs): return sum(xs) / max(len(xs), 1)");
        const Finished compared = sandbox({"explore", safe, "--against", mean, "--budget", "1", "--json"});
        QCOMPARE(compared.status, 1);
        const QJsonValue row = compared.record()["found"][0];
        QCOMPARE(QJsonArray({row["kind"], row["call"], row["got"], row["other"]}),
                 QJsonArray({"differs", "mean([])", "0.0", "ZeroDivisionError: division by zero"}));

        const Finished nothing = sandbox({"explore", safe, "--budget", "0.3"});
        QCOMPARE(nothing.status, 0);
        VERIFY_CONTAINS(nothing.err, "calls. 1 of 1 statements ran.");
        QCOMPARE(sandbox({"explore", "-"}, "x = 1").status, 5);
        QCOMPARE(sandbox({"explore", "-"}, "def f(n): pass\n1 / 0").status, 5);
        QCOMPARE(sandbox({"explore", "-"}, "import socket\ndef f(n): pass").status, 126);
        QCOMPARE(sandbox({"explore", safe, "--seed", "x"}).status, 125);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestSearch)
#include "test_search.moc"
