#include "tests/support/support.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace arifos;
using namespace arifos::test;

namespace {

/// What a terminal would receive.
QByteArray onTerminal(const QString& arguments)
{
    return shell("script -qec \"$S " + arguments + "\" /dev/null").out;
}

} // namespace

class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void aMistypedVerbIsNamed()
    {
        const Finished finished = sandbox({"histroy", "list"});
        QCOMPARE(finished.status, 125);
        QCOMPARE(finished.err, "arifos-sandbox: \"histroy\" is not a verb. Did you mean \"history\"?\n");
        VERIFY_CONTAINS(sandbox({"--json", "rnu", "a.py"}).err, "\"run\"");
        QCOMPARE(sandbox({"print", "1"}).err, "");
    }

    void addsNothingToACleanRun()
    {
        const Finished finished = sandbox({R"(import os; os.write(1, b'\x1b[2J\xff\r'); os.write(2, b'e'))"});
        QCOMPARE(finished.out, "\x1b[2J\xff\r");
        QCOMPARE(finished.err, "e");
        QCOMPARE(finished.status, 0);
    }

    void verdicts_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::newRow("error") << QStringList{"import sys; sys.stderr.write('no line end'); exit(3)"} << 3;
        QTest::newRow("syntax_error") << QStringList{"("} << 1;
        QTest::newRow("rejected") << QStringList{"import socket"} << 126;
        QTest::newRow("violation") << QStringList{"open('/x', 'w')"} << 126;
        QTest::newRow("timeout") << QStringList{"while True: pass", "0.2"} << 137;
        QTest::newRow("memory_limit") << QStringList{"bytearray(40 << 20)", "5", "32768"} << 137;
        QTest::newRow("crashed") << QStringList{"import os; os.abort()"} << 134;
    }

    void verdicts()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        const Finished finished = sandbox(arguments);
        QCOMPARE(finished.status, status);
        const QByteArray last = finished.err.trimmed().split('\n').last();
        QVERIFY2(last.startsWith(QByteArray("arifos-sandbox: ") + QTest::currentDataTag() + ": "),
                 finished.err);
    }

    void badInput_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const QString code = "print('ran')";
        const QString program = scratchFile("ran.py", code.toUtf8());
        const auto row = [](const QStringList& arguments, const QString& message) {
            QTest::newRow(qPrintable(arguments.join(' '))) << arguments << message;
        };
        for (const QString time : {"0", "-1", "", "abc", "nan", "inf", "2h", "0.0001", "1,5"})
            row({code, time}, '"' + time + "\" is not a time");
        for (const QString size : {"0", "-5", "128", "lots", "17g", "1e9"})
            row({code, "5", size}, '"' + size + "\" is not a size");
        row({}, "Usage");
        row({code, "5", "128M", "more"}, "Expected");
        row({code, "5", "--timeout", "6"}, "twice");
        row({code, "--timeout"}, "Missing value");
        row({"run"}, "needs an argument");
        row({"run", "missing.py"}, "missing.py");
        row({"run", program, "--policy", "."}, "folder");
        row({"run", "/dev/zero"}, "larger than");
        row({"run", program, "--jsno"}, "Unknown option");
        row({"run", program, "--lang", "ruby"}, "python, javascript");
        row({"run", program, "--lang", "js", "--memory", "32M"}, "at least 80M");
        row({"run", program, "--policy", scratchFile("typo.json", R"({"memroy": "1g"})")}, "\"memory\"");
        row({"run", program, "--policy", "missing.json"}, "missing.json");
        row({"batch", program, "--jobs", "0"}, "jobs");
        row({"run", program, "--report", "a.pdf"}, ".html");
        row({"policy", "extra"}, "Unexpected");
    }

    void badInput()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, message);
        const Finished finished = sandbox(arguments);
        QCOMPARE(finished.status, 125);
        QCOMPARE(finished.out, "");
        VERIFY_CONTAINS(finished.err, message);
    }

    void codeIsTakenVerbatim()
    {
        QCOMPARE(sandbox({"-print(1 if print('a') else 2).__sizeof__()"}).out, "a\n2\n");
        VERIFY_CONTAINS(sandbox({"--", "run"}).err, "NameError");
        VERIFY_CONTAINS(sandbox({"--", "--version"}).err, "NameError");
        QCOMPARE(sandbox({""}).status, 0);
    }

    void helpAndVersion()
    {
        QCOMPARE(sandbox({"--version"}).out, "arifos-sandbox " ARIFOS_VERSION "\n");
        VERIFY_CONTAINS(sandbox({"run", "--help"}).out, "Exit status");
    }

    void theRecordHasEveryField()
    {
        const Finished finished = sandbox({"print(input())", "--json"}, "é\n");
        QCOMPARE(finished.out.count('\n'), 1);
        QCOMPARE(finished.err, "");
        const QJsonObject record = finished.record();
        for (const char* key : {"findings", "denials", "files", "repairs", "checks", "command"})
            QVERIFY2(record[key].isArray(), key);
        for (const char* key : {"wall_ms", "cpu_ms", "peak_memory_kb"})
            QVERIFY2(record[key].toDouble() > 0, key);
        for (const char* key : {"id", "summary", "stderr"})
            QVERIFY2(record[key].isString(), key);
        QCOMPARE(record["version"], 1);
        QCOMPARE(record["language"], "python");
        QCOMPARE(record["verdict"], "ok");
        QCOMPARE(record["stdout"], "é\n");
        QCOMPARE(record["exit_code"], 0);
        QVERIFY(record["signal"].isNull());
        QCOMPARE(record["code_sha256"].toString(),
                 QCryptographicHash::hash("print(input())", QCryptographicHash::Sha256).toHex());

        const QJsonObject policy = sandbox({"policy", "--json"}).record();
        QCOMPARE(record["command"], policy["command"]);
        QCOMPARE(record["policy_sha256"], policy["policy_sha256"]);
    }

    void policyShowsTheFlags()
    {
        const QString text = sandbox({"--timeout", "2s", "policy"}).out;
        for (const char* words : {"--ro-bind /usr /usr", "--ro-bind /lib /lib", "--proc /proc", "--dev /dev",
                                  "--size 67108864 --tmpfs /tmp", "--unshare-all", "--die-with-parent",
                                  "--new-session", "--cap-drop ALL", "--uid 65534", "--gid 65534",
                                  "--dir /run/user", "--deadline-ms 2000", "Supermax (edited)"})
            VERIFY_CONTAINS(text, words);
    }

    void twentyMegabytesGoThroughWhole()
    {
        QByteArray input(20'000'000, Qt::Uninitialized);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(input.data()), input.size() / 4);
        const QString policy = scratchFile("roomy.json", R"({"output": "32M", "timeout": 60})");
        const Finished finished =
            sandbox({"--policy", policy,
                     "import shutil, sys; shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)"},
                    input);
        QCOMPARE(finished.status, 0);
        QVERIFY(finished.out == input);
    }

    void unreadStdinIsNoError() { QCOMPARE(shell("$S 'print(1)' </dev/zero").status, 0); }

    void inputAndOutputAreLive()
    {
        QProcess process;
        process.start(commandLine(), {"print('name?', end=''); print(input() * 2)", "20"});
        QVERIFY(process.waitForReadyRead());
        QCOMPARE(process.readAll(), "name?");
        process.write("ab\n");
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAll(), "abab\n");
    }

    void aTerminalGetsNoControlSequence()
    {
        scratchFile("escape.py", R"(print('\x1b]0;title\x07\x9b2J\rX'); raise ValueError('\x1b[31m'))");
        for (const QString arguments : {"run escape.py", "run escape.py --json"}) {
            const QByteArray shown = onTerminal(arguments).replace("\r\n", "\n");
            VERIFY_CONTAINS(shown, "title");
            for (const char* control : {"\x1b", "\x07", "\xc2\x9b", "\r"})
                QVERIFY2(!shown.contains(control), shown);
        }
    }

    void theLanguageComesFromTheOptionThenTheExtensionThenTheText()
    {
        const QString file = scratchFile("program.py", "console.log(1)");
        QCOMPARE(sandbox({"run", file, "--lang", "javascript"}).out, "1\n");
        VERIFY_CONTAINS(sandbox({"run", file}).err, "NameError");
        QCOMPARE(sandbox({"run", "-"}, "console.log(1)").out, "1\n");
    }

    void checkPrintsFindings()
    {
        scratchFile("answer.py", "print('never')\nimport os, numpy\nos.fork()\n");
        const Finished rejected = sandbox({"check", "answer.py"});
        QCOMPARE(rejected.out,
                 "answer.py:2:12: error: numpy is not in the standard library\n"
                 "answer.py:3:1: warning: os.fork starts a process, which the kernel will deny\n");
        QCOMPARE(rejected.status, 126);
        VERIFY_CONTAINS(sandbox({"check", "-"}, "Fix:\n```python\nx = 1\neval(x)\n```").out,
                        "<stdin>:4:1: error");
        QCOMPARE(sandbox({"check", "-"}, "(").status, 1);
        const Finished clean = sandbox({"check", "-"}, "print('never')");
        QCOMPARE(clean.out + clean.err, "");
        QCOMPARE(clean.status, 0);
    }

    void aLineOfABatchNamesNoFolderOfTheHost()
    {
        const QByteArray line = R"j({"code": "print(1)", "project": {"folder": "/usr", "files": []}})j";
        QCOMPARE(sandbox({"batch", "-"}, line).records().value(0)["stdout"], "1\n");
    }

    void batchKeepsItsOrderAndGoesOnAfterABadLine()
    {
        const Finished finished =
            sandbox({"batch", "-", "--jobs", "4"},
                    "\xef\xbb\xbf"
                    R"j({"id": "slow", "code": "import time; time.sleep(0.3)"})j"
                    "\r\n\r\n"
                    "{not json\n"
                    R"j({"id": 7, "code": "print(input(), '')", "stdin": "a", "expected_stdout": "a\n\n"})j"
                    "\n"
                    R"j({"code": "console.log(1)", "language": "javascript", "expected_stdout": " 1"})j"
                    "\n"
                    R"j({"code": "1", "stdin": 5})j");
        const QList<QJsonObject> records = finished.records();
        QCOMPARE(records.size(), 5);
        QCOMPARE(records[0]["case"], "slow");
        QCOMPARE(records[1]["line"], 3);
        QCOMPARE(records[2]["case"], 7);
        QCOMPARE(records[3]["verdict"], "ok");
        VERIFY_CONTAINS(records[4]["error"].toString(), "stdin");
        for (qsizetype i = 0; i < records.size(); ++i)
            QCOMPARE(records[i]["passed"], i == 0 || i == 2);
        QCOMPARE(finished.err, "arifos-sandbox: 2 passed, 3 failed\n");
        QCOMPARE(finished.status, 1);
    }

    void batchStreams()
    {
        QProcess process;
        process.start(commandLine(), {"batch", "-"});
        process.write("{\"code\": \"print(1)\"}\n");
        QVERIFY(process.waitForReadyRead());
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
    }

    void batchShowsProgressOnATerminal()
    {
        scratchFile("two.jsonl", "{\"code\": \"1\"}\n{\"code\": \"2\"}\n");
        VERIFY_CONTAINS(onTerminal("batch two.jsonl >/dev/null"), "1 passed, 0 failed…");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestCommandLine)
#include "test_command_line.moc"
