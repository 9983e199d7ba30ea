#include "engine/base/files.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>

using namespace arifos;
using namespace arifos::test;

namespace {

QString reply(const QString& name)
{
    return scratchFile(name + ".md", testData("replies/" + name + ".md"));
}

/// "a 1; b 2", for these keys of each item.
QString listed(const QJsonValue& items, const QStringList& keys)
{
    QStringList rows;
    for (const QJsonValue item : items.toArray()) {
        QStringList cells;
        for (const QString& key : keys)
            cells += item[key].toVariant().toString();
        rows += cells.join(' ').trimmed();
    }
    return rows.join("; ");
}

QJsonObject underData(const QByteArray& code)
{
    return sandbox({"run", scratchFile("data.py", code), "--policy", "data", "--json"}).record();
}

} // namespace

/// What models really answer, on the command line and as pasted.
class TestJobs : public QObject {
    Q_OBJECT

private slots:
    void aScriptRunsOnTheRepliesOwnSample()
    {
        VERIFY_CONTAINS(sandbox({"run", reply("arguments-and-csv")}).err, "Try: --sample");
        const QJsonObject record =
            sandbox({"run", reply("arguments-and-csv"), "--sample", "--out", "sales", "--json"}).record();
        QCOMPARE(record["args"], QJsonArray({"data.csv", "--min-amount", "1"}));
        QCOMPARE(listed(record["inputs"], {"path", "size"}), "data.csv 39");
        QCOMPARE(listed(record["changes"], {"change", "path"}), "created report.json");
        QCOMPARE(record["policy_looser"], QJsonArray{"files"});
        QCOMPARE(QJsonDocument::fromJson(readFile("sales/report.json", 99).value())["north"], 5);
    }

    void threeFilesAreOneProgramUnderSupermax()
    {
        const QJsonObject record = sandbox({"run", reply("three-files"), "--json"}).record();
        QCOMPARE(record["stdout"], "3.5\n");
        QCOMPARE(listed(record["program_files"], {"path"}), "cart.py; main.py; models.py");
        QCOMPARE(record["policy_looser"], QJsonArray());
    }

    void aFolderAsksForItsEntryAndNamesTheFileOfAnError()
    {
        scratchFile("two/a.js", "console.log(require('./lib/c.js').f())");
        scratchFile("two/b.js", "1");
        scratchFile("two/lib/c.js", "\nexports.f = () => null.x");
        const Finished unclear = sandbox({"run", "two", "--json"});
        QCOMPARE(unclear.status, 125);
        VERIFY_CONTAINS(unclear.record()["error"].toString(), "--entry: a.js, b.js");
        const QJsonObject record = sandbox({"run", "two", "--entry", "a.js", "--json"}).record();
        QCOMPARE(record["error_file"], "lib/c.js");
        QCOMPARE(record["error_line"], 2);
    }

    void photosAreRenamedInACopy()
    {
        for (const char* name : {"A.JPG", "a.jpg", "thumb_a.jpg"})
            scratchFile(QString("photos/") + name, name);
        const QString program = reply("rename-photos");
        VERIFY_CONTAINS(sandbox({"run", program}).err, "try: -- ARG");
        VERIFY_CONTAINS(sandbox({"run", program, "--", "photos"}).err, "try: --file photos=PATH");
        const QJsonObject record =
            sandbox({"run", program, "--file", "photos", "--json", "--", "photos"}).record();
        QCOMPARE(listed(record["changes"], {"change", "path", "overwrote", "from"}),
                 "renamed photos/a.jpg true photos/A.JPG; deleted photos/thumb_a.jpg false");
        QCOMPARE(shell("cd photos; cat *").out, "A.JPGa.jpgthumb_a.jpg");
    }

    void aPlotIsOneStepAway()
    {
        VERIFY_CONTAINS(sandbox({"run", reply("plot")}).err, "try: --policy data");
        const QJsonObject record =
            sandbox({"run", reply("plot"), "--policy", "data", "--out", "plots", "--json"}).record();
        QVERIFY2(record["verdict"] == "ok", qPrintable(record["summary"].toString()));
        QCOMPARE(record["stderr"], "");
        QCOMPARE(listed(record["changes"], {"path"}), "figure-1.png; sine.png");
        QCOMPARE(listed(record["files"], {"path"}), "/tmp/sine.png; /tmp/figure-1.png");
        QVERIFY(readFile("plots/figure-1.png", 1 << 20)->startsWith("\x89PNG"));
    }

    void theDataPackagesWorkTogetherWithoutATrace()
    {
        const QJsonObject record = underData("import numpy, pandas, matplotlib.pyplot, scipy.stats\n"
                                             "print(pandas.Series(scipy.stats.rankdata([7, 3])).sum())");
        QVERIFY2(record["verdict"] == "ok", qPrintable(record["summary"].toString()));
        QCOMPARE(record["stdout"], "3.0\n");
        QCOMPARE(listed(record["files"], {"path"}) + listed(record["changes"], {"path"}), "");
    }

    void theProgramsOwnProcessIsStillAViolation_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("its own call") << QByteArray("import os; os.fork()");
        QTest::newRow("a library's command")
            << QByteArray("import matplotlib.font_manager as m; m.subprocess.run(['fc-list'])");
        QTest::newRow("a library's name") << QByteArray(
            "import matplotlib.font_manager as m; __name__ = m.__name__; m.subprocess.run(['fc-list'])");
    }

    void theProgramsOwnProcessIsStillAViolation()
    {
        QFETCH(const QByteArray, code);
        const QJsonObject record = underData(code);
        QCOMPARE(record["verdict"], "violation");
        VERIFY_CONTAINS(listed(record["denials"], {"kind", "witness"}), "process kernel");
    }

    void aNodePackageComesWithWhatItRequires()
    {
        const QString program = scratchFile("logs.js", "console.log(require('debug').humanize(60000))");
        VERIFY_CONTAINS(sandbox({"run", program}).err, "try: --package debug");
        QCOMPARE(sandbox({"run", program, "--package", "debug"}).out, "1m\n");
    }

    void aBranchThatNeverRanSaysWhatItCanDo()
    {
        const QJsonObject record =
            sandbox({"run", reply("unreached-branch"), "--trace", "--json"}, "50").record();
        QCOMPARE(record["verdict"], "ok");
        QCOMPARE(record["trace"]["same"], true);
        QCOMPARE(listed(record["coverage"]["missed"], {"line"}), "5; 6; 7; 8");
        const QString effects = listed(record["effects"], {"kind", "line", "reached"});
        for (const char* effect : {"delete 5 false", "network 6 false", "environment 7 false"})
            VERIFY_CONTAINS(effects, effect);
        VERIFY_CONTAINS(
            listed(sandbox({"check", reply("unreached-branch"), "--json"}).record()["effects"], {"subject"}),
            "shutil.rmtree");

        const QJsonObject reached =
            sandbox({"run", reply("unreached-branch"), "--trace", "--json"}, "1").record();
        VERIFY_CONTAINS(listed(reached["trace"]["actions"], {"kind", "target", "line"}), "delete logs 5");
    }

    void aForgottenImportAndThenARealFaultFailTheTests()
    {
        VERIFY_CONTAINS(sandbox({"run", reply("module-and-tests")}).err, "test_slugify.py:1:1: warning");
        const Finished first = sandbox({"test", reply("module-and-tests")});
        QCOMPARE(first.status, 1);
        VERIFY_CONTAINS(first.out, "slugify.py defines it, and this file does not import it");

        const QByteArray mended =
            testData("replies/module-and-tests.md")
                .replace("def test_basic", "from slugify import slugify\ndef test_basic");
        const QJsonObject result = sandbox({"test", "-", "--json"}, mended).record();
        QCOMPARE(
            listed(result["tests"], {"name", "origin", "passed", "file", "line"}),
            "test_basic function true test_slugify.py 2; test_trailing function false test_slugify.py 6");
        VERIFY_CONTAINS(result["tests"].toArray().at(1)["message"].toString(), "'hello-' == 'hello'");
    }

    void theStatusOfTest_data()
    {
        QTest::addColumn<int>("status");
        QTest::newRow("def test_a(): assert id") << 0;
        QTest::newRow("def test_a(): assert 0") << 1;
        QTest::newRow("def test_a(monkeys): pass") << 1;
        QTest::newRow("import os\ndef test_a(): os._exit(0)") << 1;
        QTest::newRow("def test_a():\n    try: open('/a', 'w')\n    except OSError: pass") << 1;
        QTest::newRow("def a(): pass") << 5;
        QTest::newRow("import socket\ndef test_a(): pass") << 126;
    }

    void theStatusOfTest()
    {
        const Finished finished = sandbox({"test", "-", "--json"}, QTest::currentDataTag());
        QTEST(finished.status, "status");
        QCOMPARE(finished.record()["passed"], finished.status == 0);
    }

    void casesCannotPassByAccident()
    {
        const auto withCases = [](const QByteArray& code, const QByteArray& cases) {
            return sandbox({"test", "-", "--json", "--cases", scratchFile("cases.jsonl", cases)}, code);
        };
        VERIFY_CONTAINS(withCases("print(5)", R"({"expected": "2"})").err, "Did you mean");
        const Finished watched =
            withCases("def f(): pass\nif len(f.__code__.co_consts) > 1:\n    open('/a', 'w')",
                      R"({"expected_stdout": ""})");
        QCOMPARE(watched.status, 1);
        QCOMPARE(watched.record()["verdict"], "violation");
        QByteArray cases;
        for (int index = 0; index < 30 + QThread::idealThreadCount(); ++index)
            cases += "{\"stdin\": \"" + QByteArray::number(index) + "\"}\n";
        const Finished flood = withCases("print('x' * 15_000_000)", cases);
        QCOMPARE(flood.status, 1);
        VERIFY_CONTAINS(flood.out.right(900), "more than 256 MiB");
    }

    void casesCountAsTestsAndAddToTheCoverage()
    {
        const QString cases =
            scratchFile("cases.jsonl", R"json({"id": "no", "call": "f(0)", "expected_value": "'b'"})json");
        const QByteArray code =
            "def f(x):\n    if x:\n        return 'a'\n    return 'b'\ndef test_a():\n    f(1)\n";
        QCOMPARE(
            listed(sandbox({"test", "-", "--json"}, code).record().value("coverage")["missed"], {"line"}),
            "4");
        const QJsonObject result = sandbox({"test", "-", "--cases", cases, "--json"}, code).record();
        QCOMPARE(listed(result["tests"], {"origin", "passed"}), "function true; case true");
        QCOMPARE(result["coverage"]["executed"], 6);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestJobs)
#include "test_jobs.moc"
