#include "engine/explain/activity_log.h"
#include "engine/model/record_codec.h"
#include "tests/support/support.h"

#include <csignal>

using namespace arifos;
using namespace arifos::test;
using namespace std::chrono_literals;

/// Each limit just under and just over, and what the record measures.
class TestLimits : public QObject {
    Q_OBJECT

private slots:
    void edge_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("policy");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("under");
        QTest::addColumn<int>("over");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const char* language, const char* policy, const char* code,
                            int under, int over, const char* verdict) {
            QTest::newRow(name) << language << QByteArray(policy) << code << under << over << verdict;
        };
        row("memory", "python", "{}", "b = bytearray(%1 << 20)", 108, 128, "memory_limit");
        row("tmp bytes", "python", R"({"tmp_size": "1M"})", "with open('f', 'wb') as f: f.write(bytes(%1))",
            1 << 20, (1 << 20) + 1, "tmp_limit");
        row("tmp entries", "python", "{}", "for i in range(%1): open(str(i), 'w').close()", 4096, 4097,
            "tmp_limit");
        row("output", "python", R"({"output": "1000B"})",
            "import os; os.write(1, bytes(600)); os.write(2, bytes(%1 - 600))", 1000, 1001, "output_limit");
        row("js memory", "javascript", "{}", "Buffer.alloc(%1 << 20, 1)", 64, 128, "memory_limit");
    }

    void edge()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, policy);
        QFETCH(const QString, code);
        QFETCH(const int, under);
        QFETCH(const int, over);
        QFETCH(const QString, verdict);
        VERIFY_VERDICT(run(code.arg(under).toUtf8(), policyFrom(policy), **languageNamed(language)), "ok");
        VERIFY_VERDICT(run(code.arg(over).toUtf8(), policyFrom(policy), **languageNamed(language)), verdict);
    }

    void theDeadlineIsThePolicysAndNeverEarly()
    {
        const Policy policy = policyFrom(R"({"timeout": 1.5})");
        for (const RunRecord& record : {run("import time; time.sleep(9)", policy),
                                        run("setTimeout(() => {}, 9000)", policy, javascript())}) {
            VERIFY_VERDICT(record, "timeout");
            QVERIFY(record.wall >= policy.timeout);
            // The kill is late only where the launcher itself was kept waiting, so it is asked what it had
            // set.
            const auto isTheDeadline = [](const Check& check) { return check.code == Check::Code::Deadline; };
            VERIFY_CONTAINS(std::find_if(record.checks.begin(), record.checks.end(), isTheDeadline)->observed,
                            "1500");
        }
    }

    void programSize()
    {
        VERIFY_VERDICT(run(QByteArray(kLargestProgram.count, '#')), "ok");
        VERIFY_VERDICT(run(QByteArray(kLargestProgram.count + 1, '#')), "jail_failure");
    }

    void leastMemoryStartsAndLessIsRefused()
    {
        for (const Language* language : languages()) {
            Policy policy;
            policy.memory = language->leastMemory;
            VERIFY_VERDICT(run("1", policy, *language), "ok");
            policy.memory.count -= 1024;
            VERIFY_CONTAINS(run("1", policy, *language).summary, "too little");
        }
    }

    void outputIsCutAtTheCap()
    {
        const RunRecord result = run("while True: print('x' * 99)", policyFrom(R"({"output": "1K"})"));
        VERIFY_VERDICT(result, "output_limit");
        QCOMPARE(result.out.size(), 1024);
    }

    void exitStatusIsTheProgramsOwn()
    {
        const RunRecord exited = run("raise SystemExit(137)");
        QCOMPARE(exited.exitCode, 137);
        QVERIFY(!exited.signal);
        const RunRecord killed = run("while True: pass", policyFrom(R"({"timeout": "200ms"})"));
        QCOMPARE(killed.signal, SIGKILL);
        QVERIFY(!killed.exitCode);
        QVERIFY(killed.wall >= 200ms);
    }

    void usageIsTheProgramsOwn()
    {
        const RunRecord busy =
            run("import time\nb = bytearray(b'x') * (80 << 20)\ndel b\n"
                "start = time.process_time()\nwhile time.process_time() < start + 0.3: pass");
        VERIFY_VERDICT(busy, "ok");
        QVERIFY(busy.peakMemory > mebibytes(80) && busy.peakMemory < mebibytes(100));
        QVERIFY(busy.cpu >= 300ms);
        const RunRecord idle = run("import time; time.sleep(0.5)");
        QVERIFY(idle.wall >= 500ms && idle.cpu < 200ms);
        QVERIFY(idle.peakMemory < mebibytes(20));
    }

    void bytesThatAreNotTextAreKept()
    {
        const QJsonObject record =
            toJson(run(R"(import os; os.write(1, b'\xef\xbb\xbfa\xff'); os.write(2, b'\xef\xbb\xbf'))"));
        QCOMPARE(QByteArray::fromBase64(record["stdout_base64"].toString().toLatin1()),
                 QByteArray("\xef\xbb\xbf"
                            "a\xff"));
        QCOMPARE(record["stderr"].toString(), QString(QChar(0xFEFF)));
        QVERIFY(!record.contains("stderr_base64"));
    }

    void hostileSource_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("verdict");
        const auto times = [](const char* text, int count) { return QByteArray(text).repeated(count); };
        QTest::newRow("brackets") << "python" << times("(", 100'000) << "syntax_error";
        QTest::newRow("signs") << "python" << times("-", 100'000) + "1"
                               << "syntax_error";
        QTest::newRow("NUL") << "python" << QByteArray("1\n\0", 3) << "syntax_error";
        QTest::newRow("not UTF-8") << "python" << QByteArray("x = '\xff'") << "syntax_error";
        QTest::newRow("long number") << "python" << times("9", 100'000) << "syntax_error";
        QTest::newRow("huge string") << "python"
                                     << "import os\nx = '" + times("x", 4'000'000) + "'"
                                     << "ok";
        QTest::newRow("huge list") << "python"
                                   << "x = [" + times("1,", 2'000'000) + "]"
                                   << "memory_limit";
        QTest::newRow("long chain") << "python"
                                    << "import os\nx = 1" + times("+1", 900) + "\nos.system"
                                    << "rejected";
        QTest::newRow("doubling aliases") << "python"
                                          << "import os as a\n" + times("a = a.x\na = a.y\n", 2000) + "eval"
                                          << "rejected";
        QTest::newRow("js brackets") << "javascript" << times("[", 100'000) + times("]", 100'000)
                                     << "syntax_error";
        QTest::newRow("js huge string") << "javascript"
                                        << "require('fs'); '" + times("x", 4'000'000) + "'"
                                        << "ok";
    }

    void hostileSource()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, code);
        QFETCH(const QString, verdict);
        VERIFY_VERDICT(run(code, {}, **languageNamed(language)), verdict);
    }

    void hiddenCharactersAreWarnings()
    {
        const RunRecord result = run("x = 1\n# a\u202Eb\nprint('\u200B', '\U0001F468\u200D\U0001F469')");
        VERIFY_VERDICT(result, "ok");
        QCOMPARE(result.findings.size(), 2);
        QCOMPARE(std::pair(result.findings[0].line, result.findings[0].column), std::pair(2, 4));
        VERIFY_CONTAINS(result.findings[1].message, "U+200B");
    }

    void checkRunsNothing()
    {
        const RunRecord result = execute({.program = {"import this\nprint(1)"}, .task = Task::Check});
        VERIFY_VERDICT(result, "ok");
        QVERIFY(!result.ran && result.out.isEmpty() && !result.exitCode);
    }

    void aFloodOfDenialsIsCounted()
    {
        const RunRecord result =
            run("import os\nfor i in range(5000):\n for f in (os.fork, lambda: open(f'/{i}', 'w')):\n"
                "  try: f()\n  except OSError: pass",
                policyFrom(R"({"timeout": 60})"));
        VERIFY_VERDICT(result, "violation");
        const Activity& activity = result.activity;
        QCOMPARE(activity.denials.first().count, 5000);
        QCOMPARE(activity.denials.size(), 2 + ActivityLog::kMaxDetailsOfAKind);
        QCOMPARE(activity.files.size(), ActivityLog::kMaxFiles);
        QVERIFY(activity.files.size() + activity.unlistedOpens >= 5000);
    }

    void aFloodedChannelDoesNotStallTheSupervisor_data()
    {
        QTest::addColumn<QByteArray>("flood");
        QTest::newRow("one line") << QByteArray("b'x' * 65536");
        QTest::newRow("many lines") << QByteArray(R"(b'finding\tban\terror\t1\t1\t1\tx\n' * 2000)");
    }

    void aFloodedChannelDoesNotStallTheSupervisor()
    {
        QFETCH(const QByteArray, flood);
        // Each mkdir needs the supervisor's answer.
        const RunRecord result =
            run("import os\nfor i in range(200):\n os.write(3, " + flood + ")\n os.mkdir(str(i))",
                policyFrom(R"({"timeout": 60})"));
        VERIFY_VERDICT(result, "ok");
        QVERIFY(result.findings.isEmpty());
    }

    void everyStandardModuleImportsWithoutDenial()
    {
        // antigravity and idlelib open things when imported, and `this` prints, so it comes last and inside
        // only.
        const QByteArray program =
            "import importlib, sys, warnings\nwarnings.simplefilter('ignore')\n"
            "every = sorted(sys.stdlib_module_names - {'antigravity', 'idlelib', 'this'})\n"
            "for name in sys.stdin.read().split() or every:\n"
            " try: importlib.import_module(name)\n"
            " except ImportError: continue\n"
            " print(name)";
        const Finished outside =
            runProcess(Policy().interpreters["python"], {"-I", "-S", "-B", "-c", program});
        QVERIFY(outside.out.count('\n') > 200);
        Policy policy = withoutBans();
        policy.timeout = 60s;
        const RunRecord inside =
            execute({.program = program, .trial = {.input = outside.out + "this"}, .policy = policy});
        VERIFY_VERDICT(inside, "ok");
        QVERIFY2(inside.out.startsWith(outside.out) && inside.out.endsWith("\nthis\n"), inside.out);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestLimits)
#include "test_limits.moc"
