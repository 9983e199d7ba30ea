#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

const QByteArray kShipping = "def shipping(kg, express=False):\n"
                             "    if kg <= 0:\n"
                             "        raise ValueError('too light')\n"
                             "    price = 5 if kg < 2 else 5 + (kg - 2) * 1.5\n"
                             "    return price * 2 if express else price\n"
                             "def test_light():\n"
                             "    assert shipping(1) > 0\n"
                             "def test_heavy():\n"
                             "    assert shipping(10, True) is not None\n"
                             "def test_rejects():\n"
                             "    try:\n"
                             "        shipping(-1)\n"
                             "    except ValueError:\n"
                             "        pass\n";

Finished mutated(const QByteArray& code, const QByteArray& cases = {}, const QStringList& more = {})
{
    const QString file = scratchFile("mutated." + languageOfText(code).extensions.first(), code);
    return sandbox(
        QStringList{"mutate", file, "--json"} + more +
        (cases.isEmpty() ? QStringList() : QStringList{"--cases", scratchFile("cases.jsonl", cases)}));
}

/// Each survivor's changed line, with its call if it has one.
QString survivorsIn(const Finished& finished)
{
    QStringList rows;
    for (const QJsonValue each : finished.record().value("survived").toArray())
        rows += each["replacement"].toString() + (each["call"].isString() ? " @ " + each["call"].toString()
                                                  : each["gap"].toBool()  ? " @ all of it"
                                                                          : "");
    return rows.join(" | ");
}

} // namespace

/// Mutants, through the command line and in real jails.
class TestMutants : public QObject {
    Q_OBJECT

private slots:
    void survives_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cases");
        QTest::addColumn<QString>("survivors");
        const QString adult = "def adult(age):\n    return age >= 18\n";
        const QString boundary = "return age >= 19 @ adult(18) | return age > 18 @ adult(18)";
        QTest::newRow("assertions") << adult + "assert adult(30) and adult(3) is False\n"
                                    << "" << boundary;
        QTest::newRow("strong ones") << adult + "assert adult(18) and not adult(17)\n"
                                     << ""
                                     << "";
        QTest::newRow("a doctest")
            << "def adult(age):\n    \"\"\"\n    >>> adult(30)\n    True\n    \"\"\"\n    return age >= 18\n"
            << "" << boundary;
        QTest::newRow("calls") << adult << R"_({"call": "adult(30)", "expected_value": "True"})_" << boundary;
        QTest::newRow("an output") << adult + "print(adult(int(input())))\n"
                                   << R"_({"stdin": "30\n", "expected_stdout": "True"})_" << boundary;
        QTest::newRow("a tolerance") << "def near(x):\n    return x + 1\n"
                                     << R"_({"call": "near(1000)", "expected_value": "1001", "compare": 5})_"
                                     << "return x + 2 @ near(1000) | return x - 1 @ near(1000)";
        QTest::newRow("no difference is no gap")
            << "def size(x):\n    return -x if x < 0 else x\nassert size(-2) == size(2) == 2\n"
            << ""
            << "return -x if x < 1 else x | return -x if x <= 0 else x";
        QTest::newRow("nor is chance")
            << "import random\ndef roll(n):\n    return random.random() + n\nassert roll(1) < 9 ** 9\n"
            << ""
            << "return random.random() - n";
        QTest::newRow("endless ones are caught")
            << "def zero(n):\n    while n:\n        n -= 1\n    return n\nassert zero(3) == 0\n"
            << ""
            << "";
        QTest::newRow("so is one that ends its jail")
            << "import os\ndef safe(n):\n    return n or os.abort()\nassert safe(3) == 3\n"
            << ""
            << "return n";
        QTest::newRow("logs, messages and tests stay")
            << "def same(n):\n    print(n + 1)\n    assert n + 1, f'{n + 1}'\n    return n\n"
               "def test_same():\n    unused = 1 + 1\n    assert same(2) == 2\n"
            << ""
            << "";
        QTest::newRow("a cache hides nothing") << "SEEN = {}\ndef twice(n):\n    if n not in SEEN:\n        "
                                                  "SEEN[n] = n * 2\n    return SEEN[n]\n"
                                                  "def test_twice():\n    assert twice(3) == 6\n"
                                               << ""
                                               << "";
        QTest::newRow("what one leaves behind does not catch the next")
            << "import unittest\nLOG = []\ndef note(n):\n    LOG.append(n)\n    LOG.pop()\n    return n + 1\n"
               "class T(unittest.TestCase):\n    def test_it(self):\n        self.assertTrue(note(3))\n"
               "        self.assertEqual(LOG, [])\n"
            << ""
            << "return n + 2 @ note(3) | return n - 1 @ note(3)";
        QTest::newRow("a method that no test looks at")
            << "class Pile:\n    items = []\n    def push(self, x):\n        self.items.append(x)\n"
               "Pile().push(1)\nassert Pile() is not None\n"
            << ""
            << "pass @ all of it | pass";

        QTest::newRow("what it prints") << "def show(n):\n    if n:\n        print(n)\nshow(3)\nassert show\n"
                                        << ""
                                        << "if False: @ show(3)";
        QTest::newRow("what it yields") << "def some(n):\n    yield -n + 1\nassert len(list(some(3))) == 1\n"
                                        << ""
                                        << "yield -n + 2 @ list(some(3)) | yield -n - 1 @ list(some(3))";
        QTest::newRow("what it awaits")
            << "import asyncio\nasync def adult(age):\n    return age >= 18\nassert asyncio.run(adult(30))\n"
            << ""
            << "return age >= 19 @ asyncio.run(adult(18)) | return age > 18 @ asyncio.run(adult(18))";
        QTest::newRow("what it does to its object")
            << "class Sum:\n    total = 0\n    def add(self, n):\n        self.total += n\nit = "
               "Sum()\nit.add(3)\nassert it.total\n"
            << ""
            << "self.total -= n @ (lambda it: (it.add(3), vars(it)))(Sum())";
        QTest::newRow("one that waits for ever is caught")
            << "import queue\ndef through(n):\n    line = queue.Queue()\n    line.put(n)\n    return "
               "line.get()\nassert through(3) == 3\n"
            << ""
            << "";

        const QString inScript = "function adult(age) {\n  return age >= 18\n}\n";
        const QString scriptBoundary = "return age > 18 @ adult(18) | return age >= 19 @ adult(18)";
        QTest::newRow("console.assert") << inScript + "console.assert(adult(30));\n"
                                        << "" << scriptBoundary;
        QTest::newRow("Jest") << inScript + "test('old', () => expect(adult(30)).toBe(true));\n"
                              << "" << scriptBoundary;
        QTest::newRow("node:test in a module")
            << inScript + "import test from 'node:test';\nimport assert from 'node:assert';\n"
                          "test('old', async () => assert.ok(adult(30)));\n"
            << "" << scriptBoundary;
        QTest::newRow("an output in JavaScript")
            << inScript + "console.log(adult(Number(require('fs').readFileSync(0, 'utf8'))));\n"
            << R"_({"stdin": "30\n", "expected_stdout": "true"})_" << scriptBoundary;
        QTest::newRow("endless in JavaScript") << "const zero = (n) => { while (n) n -= 1; return n; };\n"
                                               << R"_({"call": "zero(3)", "expected_value": "0"})_"
                                               << "";
    }

    void survives()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, cases);
        QFETCH(const QString, survivors);
        const Finished finished = mutated(code.toUtf8(), cases.toUtf8());
        QCOMPARE(survivorsIn(finished), survivors);
        QCOMPARE(finished.status, survivors.contains('@') ? 1 : 0);
        const QJsonObject outcome = finished.record();
        QVERIFY2(outcome["caught"].toInt() > 0 || survivors.contains('@'), finished.out);
        QCOMPARE(outcome["untried"], 0);
        QCOMPARE(outcome["mutants"].toInt(),
                 outcome["caught"].toInt() + outcome["survived"].toArray().size());
    }

    void keepingTheCallsTurnsItGreen()
    {
        const QString file = scratchFile("shipping.py", kShipping);
        const QJsonObject weak = sandbox({"review", file, "--json"}).record();
        QCOMPARE(weak["assessment"]["reasons"][0]["code"], "weak-tests");
        QByteArray cases;
        for (const QJsonValue each : weak["mutated"]["survived"].toArray()) {
            if (!each["gap"].toBool())
                continue;
            cases += QJsonDocument(each["case"].toObject()).toJson(QJsonDocument::Compact) + '\n';
            // The changed line, put in by a stranger, does give the other result.
            const QByteArray changed = QByteArray(kShipping).replace(each["original"].toString().toUtf8(),
                                                                     each["replacement"].toString().toUtf8());
            const RunRecord record = run(changed + "print(repr(" + each["call"].toString().toUtf8() + "))\n");
            VERIFY_CONTAINS(record.out + record.err, each["other"].toString());
            QVERIFY(each["other"] != each["got"]);
        }
        QCOMPARE(sandbox({"review", file, "--cases", scratchFile("kept.jsonl", cases)}).status, 0);
    }

    void whatAMutantTriesIsNotThePrograms()
    {
        const QByteArray code = "def guard(n):\n"
                                "    return n > 0 or open('/etc/x', 'w')\n"
                                "assert guard(1) is True\n";
        const auto recorded = [] { return sandbox({"history", "export"}).out; };
        const qsizetype before = recorded().count('\n');
        const Finished finished = mutated(code);
        QVERIFY2(finished.status <= 1 && finished.record().value("caught").toInt() > 0, finished.out);
        QCOMPARE(recorded().count('\n'), before + 1);
        QVERIFY(!recorded().contains("violation"));
    }

    void theStatus()
    {
        QCOMPARE(mutated("def f(n):\n    return n + 1\nprint(f(1))\n").status, 5);
        QCOMPARE(mutated("def f(n):\n    return n + 1\nassert f(1) == 3\n").status, 5);
        QCOMPARE(mutated("import socket\nassert socket\n").status, 126);
        QCOMPARE(mutated(kShipping, {}, {"--budget", "soon"}).status, 125);
    }

    void whatTimeLeavesIsUntried()
    {
        const QJsonObject outcome =
            mutated("import time\ndef f(n):\n    return n + 1\ntime.sleep(0.6)\nassert f(1) == 2\n", {},
                    {"--budget", "1s"})
                .record();
        QCOMPARE(outcome["caught"], 0);
        QCOMPARE(outcome["untried"], outcome["mutants"]);
        QCOMPARE(outcome["unfinished"], true);
    }

    void withoutPytestTheRestIsNotKnown()
    {
        // A virtual environment has no packages of the host's.
        const QString folder = scratchFolder() + "/venv";
        QCOMPARE(
            shell(QString("mkdir -p %1/bin && ln -sf /usr/bin/python3 %1/bin/python && touch %1/pyvenv.cfg")
                      .arg(folder))
                .status,
            0);
        const QString policy = scratchFile(
            "bare.json",
            QString(R"_({"version": 1, "name": "bare", "interpreters": {"python": "%1/bin/python"}})_")
                .arg(folder)
                .toUtf8());
        const QString file = scratchFile(
            "mixed.py", "\"\"\"\n>>> 1\n1\n\"\"\"\nimport pytest, unittest\n"
                        "@pytest.mark.parametrize('n', [1])\ndef test_one(n): assert n\n"
                        "class T(unittest.TestCase):\n    def test_two(self): self.assertTrue(len('a'))\n");
        const QJsonObject outcome = sandbox({"test", file, "--policy", policy, "--json"}).record();
        QStringList rows;
        for (const QJsonValue each : outcome["tests"].toArray())
            rows += each["name"].toString() + ' ' + each["state"].toString();
        QCOMPARE(rows.join(", "), "T.test_two passed, program passed, test_one unsupported");
        QCOMPARE(outcome["assessment"]["reasons"][0]["code"], "not-known");
        VERIFY_CONTAINS(outcome["assessment"]["reasons"][0]["message"].toString(), "python3-pytest");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestMutants)
#include "test_mutants.moc"
