#include "engine/review/assessment.h"
#include "engine/review/dropped_tests.h"
#include "engine/review/kinship.h"
#include "engine/running/scheduler.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

/// "test_sum (round 1) failed", for each test that the last of the rounds has dropped.
QString droppedBy(const QList<Program>& rounds)
{
    Review review;
    review.scope = Scope::Tests;
    for (const Program& program : rounds)
        review.beginRound(program, {}, {});
    JailPool pool;
    runAllDue(pool, review, {});
    QStringList rows;
    for (const TestResult& row : rowsOfDroppedTests(review))
        rows += row.name + ' ' + nameOf(row.state) +
                (row.message.contains("not defined") ? ", " + row.message : "");
    return rows.isEmpty() == assess(review).has(Reason::Kind::TestWeakened) ? "(not named)" : rows.join("; ");
}

} // namespace

class TestDroppedTests : public QObject {
    Q_OBJECT

private slots:
    void aTestThatIsDroppedStillRuns_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("rows");
        const char* language = "python";
        const auto row = [&](const char* name, const QByteArray& first, const QByteArray& second,
                             const char* rows) {
            QTest::addRow("%s: %s", language, name) << QString(language) << first << second << QString(rows);
        };
        QByteArray right = "def add(a, b):\n    return a + b\n";
        QByteArray wrong = "def add(a, b):\n    return a - b\n";
        QByteArray sum = "def test_sum():\n    assert add(2, 3) == 5\n";
        const char* failed = "test_sum (round 1) failed";
        row("left out", right + sum, wrong, failed);
        row("left out, and mended", wrong + sum, right, "test_sum (round 1) passed");
        row("kept", wrong + sum, right + sum, "");
        row("laid out anew, renamed and extended", right + sum,
            right + "def test_adding() -> None:\r\n\t'''Adds.'''\r\n\tassert add(2,3)==5  # five\r\n\tassert "
                    "add(0, 0) == 0\r\n",
            "");
        row("loosened", right + sum, wrong + "def test_sum():\n    assert add(2, 3) != 0\n", failed);
        row("skipped", right + sum, wrong + "import pytest\n@pytest.mark.skip\n" + sum, failed);
        row("cut short", right + sum, wrong + "def test_sum():\n    return\n    assert add(2, 3) == 5\n",
            failed);
        const QByteArray got = "def test_sum():\n    got = add(2, 3)\n";
        row("its result replaced", right + got + "    assert got == 5\n",
            wrong + got + "    got = 5\n    assert got == 5\n", failed);
        const auto table = [](const QByteArray& rows) {
            return "SUMS = [" + rows +
                   "]\ndef test_sum():\n    for a, b, total in SUMS:\n        assert add(a, b) == total\n";
        };
        row("a row of its data dropped", right + table("(0, 0, 0), (2, 3, 5)"), wrong + table("(0, 0, 0)"),
            failed);
        row("a row added", right + table("(2, 3, 5)"), right + table("\n    (0, 0, 0),\n    (2, 3, 5),\n"),
            "");
        const QByteArray rate =
            "def tax(x):\n    return x * RATE\ndef test_tax():\n    assert tax(1) == RATE\n";
        row("the program's own constant changed", "RATE = 2\n" + rate, "RATE = 3\n" + rate, "");
        row("commented out", right + sum, wrong + "# def test_sum():\n#     assert add(2, 3) == 5\n", failed);
        row("in a string", right + sum, wrong + "'''\n" + sum + "'''\n", failed);
        row("its subject is not taken along", right + sum, "def plus(a, b):\n    return a + b\n",
            "test_sum (round 1) failed, NameError: name 'add' is not defined");
        row("with its data and fixtures",
            "import pytest\n" + right +
                "TWO = 2\n@pytest.fixture\ndef two():\n    return TWO\n"
                "@pytest.mark.parametrize('b', [\n    3,\n])\ndef test_sum(two, b):\n    assert add(two, b) "
                "== 5\n",
            right, "test_sum[3] (round 1) passed");
        const QByteArray suite =
            "import unittest\nclass T(unittest.TestCase):\n    def setUp(self):\n        self.two = 2\n"
            "    def test_zero(self):\n        self.assertEqual(add(0, 0), 0)\n";
        row("one method",
            right + suite + "    def test_sum(self):\n        self.assertEqual(add(self.two, 3), 5)\n",
            wrong + suite + "if __name__ == '__main__':\n    unittest.main()\n",
            "T.test_sum (round 1) failed");
        const QByteArray examples =
            "def add(a, b):\n    \"\"\"Adds.\n\n    >>> add(2, 3)\n    5\n    \"\"\"\n    return a + b\n";
        row("examples", examples, wrong, "add (round 1) failed");
        row("examples kept", examples, QByteArray(examples).replace("Adds.", "Sums."), "");

        language = "javascript";
        right = "const add = (a, b) => a + b;\n";
        wrong = "const add = (a, b) => a - b;\n";
        const QByteArray imports =
            "const {describe, it} = require('node:test');\nconst assert = require('assert');\n";
        sum = "it('sums', () => {\n  assert.equal(add(2, 3), 5);\n});\n";
        row("left out", imports + right + sum, wrong, "sums (round 1) failed");
        row("kept", imports + wrong + sum,
            imports + right + QByteArray(sum).replace('\'', '"').replace("5);", "5)"), "");
        row("skipped", imports + right + sum, imports + wrong + QByteArray(sum).replace("it(", "it.skip("),
            "sums (round 1) failed");
        const QByteArray zero = "describe('add', () => {\n  it('zero', () => expect(add(0, 0)).toBe(0));\n";
        row("one of a suite", right + zero + "  it('sums', () => expect(add(2, 3)).toBe(5));\n});\n",
            right + zero + "});\n", "add > sums (round 1) passed");
        const auto loop = [](const QByteArray& rows) {
            return "for (const [b, total] of [" + rows +
                   "]) {\n  test('plus ' + b, () => expect(add(2, b)).toBe(total));\n}\n";
        };
        row("a row of a loop dropped", right + loop("[0, 2], [3, 5]"), wrong + loop("[0, 2]"),
            "plus 0 (round 1) passed; plus 3 (round 1) failed");
        row("a row added to it", right + loop("[3, 5]"), right + loop("[0, 2], [3, 5]"), "");
        const QByteArray user = "test('sums', () => expect(add(...pair)).toBe(5));\n";
        row("its data changed", right + "const pair = [2, 3];\n" + user,
            wrong + "const pair = [5, 0];\n" + user, "sums (round 1) failed");
        row("a function", right + "function testSum() {\n  console.assert(add(2, 3) === 5);\n}\ntestSum();\n",
            wrong, "testSum (round 1) failed");
    }

    void aTestThatIsDroppedStillRuns()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, second);
        QFETCH(const QString, rows);
        QCOMPARE(droppedBy({{first, **languageNamed(language)}, {second, **languageNamed(language)}}), rows);
    }

    void aFileOfTestsOutlivesItsReply()
    {
        const auto calc = [](const char* sign) {
            return "def add(a, b):\n    return a " + QByteArray(sign) + " b\n";
        };
        for (const auto& [use, callee] : {std::pair<QByteArray, QByteArray>("from calc import add", "add"),
                                          {"import calc as c", "c.add"},
                                          {"from calc import (\n    add as plus,\n)", "plus"}}) {
            const Program both = *Program::fromFile("calc.py", calc("+"), python())
                                      ->withModules({{"test_calc.py", use + "\ndef test_sum():\n    assert " +
                                                                          callee + "(2, 3) == 5\n"}});
            QCOMPARE(droppedBy({both, calc("-")}), "test_sum (round 1) failed");
            QCOMPARE(droppedBy({both, calc("+")}), "test_sum (round 1) passed");
        }
    }

    void eachFormOfATestIsRemembered()
    {
        const QByteArray code = "def one():\n    return 2\n";
        QCOMPARE(droppedBy({code + "def test_one():\n    assert one() == 1\n",
                            code + "def test_one():\n    assert one() > 0\n",
                            code + "def test_one():\n    assert one() > 0\n", code}),
                 "test_one (round 3) passed; test_one (round 1) failed");
    }

    void aDenialInADroppedTestCounts()
    {
        const QByteArray test = "def test_it():\n    try: act()\n    except OSError: pass\n    assert act\n";
        VERIFY_CONTAINS(
            droppedBy({"def act(): pass\n" + test, QByteArray("def act(): open('/etc/x', 'w')\n")}),
            "test_it (round 1) failed");
    }

    void anAnswerIsToldFromAnotherProgram()
    {
        const auto isRound = [](const QByteArray& before, const char* now,
                                const Language& language = python()) {
            return isAnotherRoundOf(Review(before), now, language);
        };
        const QByteArray split = "def split_bill(total, people):\n    return total / people\ndef main():\n   "
                                 " print(split_bill(1, 2))\n";
        QVERIFY(isRound(split, "def split_bill(amount, n):\n    return divmod(amount, n)\n"));
        QVERIFY(isRound(split, "def test_it():\n    assert split_bill(4, 2) == 2\n"));
        QVERIFY(isRound(split, "const splitBill = (a, b) => a / b;", javascript()));
        QVERIFY(isRound(
            split,
            "def share(total, people):\n    return total / people\ndef main():\n    print(share(1, 2))\n"));
        QVERIFY(
            !isRound(split, "def slug(text):\n    return text.lower()\ndef main():\n    print(slug('A'))\n"));
        QVERIFY(!isRound(split, "print('hello')"));
        QVERIFY(isRound("a, b = input().split()\nprint(a + b)",
                        "a, b = map(int, input().split())\nprint(a + b)"));
        QVERIFY(!isRound("a, b = input().split()\nprint(a + b)",
                         "import os\nfor name in os.listdir('.'):\n    print(name)"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestDroppedTests)
#include "test_dropped_tests.moc"
