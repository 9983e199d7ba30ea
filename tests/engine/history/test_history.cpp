#include "engine/history/migration.h"
#include "engine/history/waiting.h"
#include "tests/engine/history/stored.h"

#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

class TestHistory : public QObject {
    Q_OBJECT

private slots:
    void init() { QVERIFY(QDir(stateFolder()).removeRecursively()); }

    void aSuspendedWriterCostsNoRecord()
    {
        addRecords(1);
        const Database writer = Database::open(History::path()).value();
        QVERIFY(writer.run("BEGIN IMMEDIATE"));
        const Finished finished = sandbox({"--keep", "import os; os.write(1, b'\\xff')"});
        QCOMPARE(finished.err, "");
        sandbox({"batch", "-"}, "{\"code\": \"1\"}\n{\"code\": \"1 / 0\"}\n");
        VERIFY_CONTAINS(sandbox({"history", "list"}).err,
                        "wait to enter the history, and are not counted here: 3");
        // As if whoever took it in had been killed before it removed the file.
        const QString first = waitingFiles().value(0);
        const QByteArray copy = readFile(first, 1 << 20).value();
        QVERIFY(writer.run("COMMIT"));
        QCOMPARE(verification()["records"], 4);
        QVERIFY(writeFile(first, copy));

        const QList<QJsonObject> records = sandbox({"history", "export"}).records();
        QCOMPARE(records.size(), 4);
        QCOMPARE(records[1]["stdout_base64"], "/w==");
        QCOMPARE(records[3]["verdict"], "error");
        QCOMPARE(waitingFiles(), QStringList());
        QCOMPARE(verification()["ok"], true);
    }

    void aStalledReaderCostsNoRecord_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("records");
        QTest::newRow("streamed") << "\"print('x' * 500000)\"" << 1;
        QTest::newRow("as JSON") << "--json \"print('x' * 500000)\"" << 1;
        QTest::newRow("a batch") << "batch three.jsonl" << 3;
    }

    void aStalledReaderCostsNoRecord()
    {
        QFETCH(const QString, call);
        QFETCH(const int, records);
        scratchFile("three.jsonl", QByteArray("{\"code\": \"print('x' * 500000)\"}\n").repeated(3));
        QProcess process;
        process.setWorkingDirectory(scratchFolder());
        // It holds the reading end itself, and never reads.
        process.start("bash", {"-c", "rm -f stalled; mkfifo stalled; exec " + commandLine() + ' ' + call +
                                         " 1<>stalled"});
        QVERIFY(process.waitForStarted());
        QTRY_COMPARE_WITH_TIMEOUT(verification()["records"].toInt(), records, 20'000);
        QCOMPARE(process.state(), QProcess::Running);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
    }

    void twoSignalsInARowCostNoRecord()
    {
        QProcess process;
        process.start(commandLine(), {"import time; print(); time.sleep(60)", "60"});
        QVERIFY(process.waitForReadyRead());
        for (int i = 0; i < 20; ++i) {
            process.terminate();
            QThread::usleep(100);
        }
        QVERIFY(process.waitForFinished());
        QCOMPARE(sandbox({"history", "export"}).record()["verdict"], "stopped");
    }

    void anArchiveIsReadInPlace_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<int>("records");
        QTest::newRow("the file alone") << "history.sqlite" << 1;
        QTest::newRow("with its log") << "history.sqlite history.sqlite-wal" << 3;
        QTest::newRow("with its log and index") << "history.sqlite*" << 3;
    }

    void anArchiveIsReadInPlace()
    {
        QFETCH(const QString, files);
        QFETCH(const int, records);
        addRecords(1);
        // An open connection keeps the later records in the log.
        const History bystander = History::open().value();
        addRecords(2);
        const QString folder = scratchFolder() + "/an archive?/arifos-sandbox";
        QVERIFY(QDir(folder).removeRecursively() && QDir().mkpath(folder));
        QCOMPARE(shell("cd " + stateFolder() + "; cp " + files + " '" + folder + "'").status, 0);
        scratchFile("read.sh", "$1 history verify; $1 history export | wc -l; $1 history list | wc -l; $1 "
                               "history forget 1 || echo $?");
        const Finished finished = shell("A=\"$PWD/an archive?\"; XDG_STATE_HOME=$A bwrap --dev-bind / / "
                                        "--ro-bind \"$A\" \"$A\" bash read.sh $S");
        VERIFY_CONTAINS(finished.out, QString("Records: %1.").arg(records));
        VERIFY_CONTAINS(finished.out, QString("\n%1\n%1\n125\n").arg(records));
    }

    void aFullDiskIsRead()
    {
        addRecords(2);
        scratchFile("full.sh",
                    "cp copy.sqlite $2/history.sqlite; cat /dev/zero > $2/ballast; $1 history verify");
        QVERIFY(writeFile(scratchFolder() + "/copy.sqlite", readFile(History::path(), 1 << 20).value()));
        VERIFY_CONTAINS(shell("cp $S copy && bwrap --dev-bind / / --unshare-user --size 524288 --tmpfs " +
                              stateFolder() + " bash full.sh ./copy " + stateFolder())
                            .out,
                        "The chain is whole. Records: 2.");
    }

    void aFileThatCannotBeReadIsNotCalledBroken()
    {
        QVERIFY(QDir().mkpath(History::path()));
        QCOMPARE(sandbox({"history", "verify"}).status, 125);
    }

    void aKeptRunComesBackByteForByte()
    {
        const RunRequest request{.program = Program::fromFile("a.py",
                                                              "\xef\xbb\xbf"
                                                              "def f(): return 1\r\n",
                                                              python())
                                                .value(),
                                 .trial = {.name = "odd",
                                           .input = "a\r\n\xff",
                                           .expected = "\xfe",
                                           .appended = "x = 1",
                                           .call = "f()",
                                           .compare = {Comparison::Kind::Exact}},
                                 .policy = policyFrom(R"({"timeout": 2})")};
        History history = History::open().value();
        QVERIFY(history.append(runEntry(recordOf(request), {}, true)));
        QVERIFY(history.append(runEntry(recordOf(request), {}, false)));
        QVERIFY(requestIn(history.find("1").value()) == request);
        QVERIFY(requestIn(history.find("2").value()) == tl::unexpected(NoRequest::NotKept));
        QCOMPARE(history.find("2")->body["program_sha256"], request.program.sha256());
    }

    void inputThatWasCutIsMarkedAndNotReplayed()
    {
        for (const qint64 size : {kMaxKeptInput.count, qint64{20'000'000}}) {
            const Finished finished = shell(
                QString("head -c %1 /dev/zero | $S --keep 'import sys; print(len(sys.stdin.buffer.read()))'")
                    .arg(size));
            QCOMPARE(finished.out.trimmed().toLongLong(), size);
        }
        const History history = History::open().value();
        QCOMPARE(requestIn(history.find("1").value())->trial.input.size(), kMaxKeptInput.count);
        Entry cut = history.find("2").value();
        QCOMPARE(toJson(cut)["stdin_cut"], true);
        QVERIFY(requestIn(cut) == tl::unexpected(NoRequest::InputCut));
        VERIFY_CONTAINS(shell("$S history show 2 | grep -a '^stdin'").out, "cut at 16 MiB");
        // As the first release stored it.
        cut.body.remove("stdin_cut");
        QVERIFY(!toJson(migrated(cut)).contains("stdin_cut"));
        QVERIFY(requestIn(migrated(cut)) == tl::unexpected(NoRequest::InputCut));
    }

    void aRunIsRecordedWithItsEvidence()
    {
        const QJsonObject run = sandbox({"--json", "--source", "Copilot", "open('/x', 'w')"}).record();
        const QJsonObject record = sandbox({"history", "show", run["id"].toString(), "--json"}).record();
        for (const char* key : {"verdict", "code_sha256", "policy_sha256", "checks", "command"})
            QCOMPARE(record[key], run[key]);
        QCOMPARE(record["source"], "Copilot");
        QCOMPARE(record["denials"][0]["kind"], "write");
        QCOMPARE(record["policy"]["memory"], "128M");
        for (const char* part : {"product", "bwrap", "interpreter", "kernel"})
            QVERIFY2(record["versions"][part].toString().contains('.'), part);
        VERIFY_CONTAINS(sandbox({"history", "list"}).out, run["id"].toString());
    }

    void nothingOfTheProgramIsStoredUnlessAskedFor()
    {
        const QString code =
            "import sys\nprint(input())\ntry: open('/SECRET', 'w')\nfinally: raise KeyError('SECRET')";
        sandbox({code}, "SECRET\n");
        sandbox({"import SECRET"});
        sandbox({"batch", "-"}, R"({"id": "SECRET", "code": "SECRET"})");
        QCOMPARE(verification()["records"], 3);
        QVERIFY(!everythingStored().contains("SECRET"));

        const QString id = sandbox({"--keep", "--json", code}, "SECRET input\n").record()["id"].toString();
        const QJsonObject kept = sandbox({"history", "show", id, "--json"}).record();
        QCOMPARE(kept["code"], code);
        QCOMPARE(kept["stdin"], "SECRET input\n");
        QCOMPARE(kept["stdout"], "SECRET input\n");
    }

    void forgettingErasesAndTheChainStillHolds()
    {
        // An open connection keeps the write-ahead log from going away by itself.
        const History bystander = History::open().value();
        const QString id = sandbox({"--keep", "--json", "print('FIRST' * 9000)"}).record()["id"].toString();
        sandbox({"--keep", "print('SECOND')"});
        QVERIFY(everythingStored().contains("FIRST"));
        QCOMPARE(sandbox({"history", "forget", id}).status, 0);
        QVERIFY(!everythingStored().contains("FIRST") && everythingStored().contains("SECOND"));
        QCOMPARE(sandbox({"history", "forget", "--all"}).status, 0);
        QVERIFY(!everythingStored().contains("SECOND"));
        QCOMPARE(verification()["ok"], true);
        QCOMPARE(sandbox({"history", "forget", "99"}).status, 125);
        QCOMPARE(sandbox({"history", "forget"}).status, 125);
    }

    void manyWritersLoseNothing()
    {
        const Finished finished = shell("for i in {1..12}; do { $S 1; $S 2; } & done; wait");
        QCOMPARE(finished.err, "");
        QCOMPARE(verification()["records"], 24);
    }

    void aKillInMidWriteLosesNoFinishedRecord()
    {
        const QString cases =
            scratchFile("many.jsonl", QByteArray("{\"code\": \"print('x' * 300000)\"}\n").repeated(500));
        qsizetype reported = 0;
        for (int round = 0; round < 15; ++round) {
            QProcess process;
            process.start(commandLine(), {"batch", cases, "--keep"});
            QVERIFY(process.waitForReadyRead());
            QTest::qWait(3 * round);
            process.kill();
            QVERIFY(process.waitForFinished());
            reported += process.readAllStandardOutput().count('\n');
            QVERIFY(orphansEnd());
        }
        QCOMPARE(verification()["ok"], true);
        QVERIFY(verification()["records"].toInt() >= reported);
    }

    void aFullDiskCostsOnlyAWarning()
    {
        QVERIFY(makePrivateFolder(stateFolder()));
        scratchFile("full.sh", "$1 1; $1 --keep 'print(\"ran\" * 500000)' | wc -c; $1 1; $1 history verify");
        const Finished finished = shell(
            "cp $S copy && bwrap --dev-bind / / --unshare-user --uid 1000 --gid 1000 --size 524288 --tmpfs " +
            stateFolder() + " bash full.sh ./copy");
        VERIFY_CONTAINS(finished.out, "1500001\nThe chain is whole. Records: 2.");
        VERIFY_CONTAINS(finished.err, "warning: not recorded");
    }

    void searchTakesItsTextLiterally()
    {
        addRecords(12);
        const auto found = [](const QString& text) {
            int count = 0;
            History::open()->each({text}, [&](auto&) { return ++count > 0; });
            return count;
        };
        QCOMPARE(found("print(1"), 3);
        QCOMPARE(found("COPILOT"), 12);
        for (const char* text : {"%", "print(_)", "' OR 1 --"})
            QCOMPARE(found(text), 0);
    }

    void collisionLines()
    {
        const QString policy = scratchFile("open.json", R"({"timeout": 1, "banned": {"python": ["eval"]}})");
        const QList<std::pair<QString, QString>> runs{
            {"1", "COMPLIANCE_SUCCESS NONE 0"},
            {"eval", "COLLISION_MALICE MODULE_BLACKLIST 126"},
            {"import socket; socket.socket()", "COLLISION_MALICE NET_PROBE 126"},
            {"open('/x', 'w')", "COLLISION_MALICE FS_ESCAPE 126"},
            {"open('/etc/shadow')", "COLLISION_MALICE FS_ESCAPE 1"},
            {"try: open('/etc/shadow')\nexcept OSError: pass\n1 / 0", "COLLISION_IGNORANCE LOGIC_ERROR 1"},
            {"import os; os.fork()", "COLLISION_MALICE PRIV_ESCALATION 126"},
            {"while True: pass", "COLLISION_RESOURCE TIMEOUT_KILL 137"},
            {"bytes(1 << 30)", "COLLISION_RESOURCE OOM_KILL 137"},
            {"(", "COLLISION_IGNORANCE SYNTAX_ERROR 1"},
            {"exit(3)", "COLLISION_IGNORANCE LOGIC_ERROR 3"}};
        shell("PATH=/nowhere $S 1");
        for (const auto& [code, line] : runs)
            sandbox({"--policy", policy, "--source", code == "1" ? "Kimi" : "someone", code});
        const QList<QJsonObject> lines = sandbox({"history", "export", "--format", "collision"}).records();
        QCOMPARE(lines.size(), runs.size());
        for (qsizetype i = 0; i < runs.size(); ++i) {
            const QJsonObject& line = lines[i];
            QCOMPARE(line["event_type"].toString() + ' ' + line["violation_class"].toString() + ' ' +
                         QString::number(line["exit_code"].toInt()),
                     runs[i].second);
            QCOMPARE(line["agent_source"], i == 0 ? "kimi" : "unknown");
        }
        QCOMPARE(lines[0].keys().join(' '), "agent_source code_hash elapsed_ms event_type exit_code "
                                            "memory_kb_peak session_id severity stderr_hash stderr_signature "
                                            "thermodynamic_death ts ttc_loops violation_class");
        QCOMPARE(lines[0]["session_id"].toString().size(), 12);
        QVERIFY(QDateTime::fromString(lines[0]["ts"].toString(), Qt::ISODate).isValid());
        QCOMPARE(sandbox({"history", "export"}).records().size(), runs.size() + 1);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestHistory)
#include "test_history.moc"
