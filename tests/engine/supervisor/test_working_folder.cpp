#include "engine/base/files.h"
#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "tests/support/support.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

RunRecord runOn(const Files& files, const QByteArray& code, const Policy& policy = withFiles({}))
{
    return execute({.program = {"import os\n" + code}, .trial = {.files = files}, .policy = policy});
}

QString sentencesOf(const RunRecord& record)
{
    QStringList sentences;
    for (const Change& change : record.changes)
        sentences += change.sentence().english();
    return sentences.join("; ");
}

} // namespace

/// What goes into the jail's /tmp, and what is made of all that a program can leave there.
class TestWorkingFolder : public QObject {
    Q_OBJECT

private slots:
    void changes_data()
    {
        QTest::addColumn<QString>("sentences");
        QTest::newRow("open('a').read(); os.utime('a'); open('d/b', 'w').write('B')") << "";
        QTest::newRow("open('a', 'w').write('Z')") << "modified a";
        QTest::newRow("open('d/c', 'w'); os.remove('a')") << "deleted a; created d/c";
        QTest::newRow("os.rename('d', 'e')") << "renamed d/b to e/b";
        QTest::newRow("os.rename('a', 'd/b')") << "overwrote d/b with a";
        QTest::newRow("os.rename('a', 'old'); open('a', 'w')") << "created a; renamed a to old";
        QTest::newRow("os.rename('a', 't'); os.rename('d/b', 'a'); os.rename('t', 'd/b')")
            << "renamed d/b to a; renamed a to d/b";
        QTest::newRow("open('t', 'w').write('Z'); os.replace('t', 'a')") << "modified a";
        QTest::newRow("os.remove('d/b'); os.mkdir('e')") << "deleted d/b; created the empty folder e";
        QTest::newRow("os.remove('a'); os.symlink('d/b', 'a')") << "replaced a file with the link a";
        QTest::newRow("os.remove(__file__)") << "deleted program.py";
    }

    void changes()
    {
        const RunRecord record = runOn({{"a", "A"}, {"d/b", "B"}}, QTest::currentDataTag());
        VERIFY_VERDICT(record, "ok");
        QTEST(sentencesOf(record), "sentences");
    }

    void aRunThatIsKilledStillShowsItsFiles()
    {
        const QByteArray write = "with open('a', 'w') as f: f.write('1')\n";
        const Policy policy = policyFrom(R"({"files": true, "timeout": 1})");
        for (const auto& [rest, verdict] :
             {std::pair("while True: pass", "timeout"), {"os.abort()", "crashed"}}) {
            const RunRecord record = runOn({}, write + rest, policy);
            VERIFY_VERDICT(record, verdict);
            QCOMPARE(contentsOf(record.changes), Files({{"a", "1"}}));
        }
    }

    void supermaxNamesAChangeAndLetsNothingInOrOut()
    {
        const RunRecord record = runOn({}, "with open('a', 'w') as f: f.write('1')", {});
        QCOMPARE(record.changes.value(0).sha256, sha256(QByteArray("1")));
        QCOMPARE(contentsOf(record.changes), Files());
        for (const Case& trial : {Case{.arguments = {"a"}}, Case{.files = {{"a", ""}}}}) {
            const RunRecord refused = execute({.program = {"1"}, .trial = trial});
            QVERIFY(!refused.ran);
            VERIFY_CONTAINS(refused.summary, "\"files\": true");
        }
    }

    void noLinkIsFollowed()
    {
        const QByteArray secret = scratchFile("host/secret", "of the host").toUtf8();
        const RunRecord record =
            runOn({}, "os.symlink('" + secret + "', 'file'); os.symlink(os.path.dirname('" + secret +
                          "'), 'folder')");
        QCOMPARE(sentencesOf(record), "created the link file; created the link folder");
        QCOMPARE(contentsOf(record.changes), Files());
        QCOMPARE(record.changes.first().sha256, "");
    }

    void aFifoIsNotOpened()
    {
        const RunRecord record = runOn({}, "os.mkfifo('pipe')");
        QCOMPARE(contentsOf(record.changes), Files());
        QCOMPARE(sentencesOf(record), record.verdict == Verdict::Ok ? "created the special file pipe" : "");
    }

    void holesAndHardLinksCannotMakeMoreThanTmpHolds()
    {
        const Policy policy = policyFrom(R"({"files": true, "tmp_size": "4M"})");
        for (const char* code :
             {"for i in range(100): open(f'f{i}', 'w').truncate(3 << 20)",
              "open('f', 'wb').write(bytes(3 << 20))\nfor i in range(99): os.link('f', f'f{i}')"}) {
            const RunRecord record = runOn({}, QByteArray("open('z', 'w').write('small')\n") + code, policy);
            VERIFY_VERDICT(record, "ok");
            QCOMPARE(record.changes.size(), 101);
            QVERIFY(Bytes{sizeOf(contentsOf(record.changes))} <= policy.tmpSize);
            QCOMPARE(record.fileAfter("z"), "small");
        }
    }

    void aDeepTreeIsEnteredOnlySoFar()
    {
        const RunRecord record =
            runOn({}, "for i in range(3000): os.mkdir('d'); os.chdir('d')\nopen('f', 'w')");
        QCOMPARE(record.changes.size(), 1);
        QCOMPARE(record.changes.first().type, Change::Type::DeepFolder);
        QCOMPARE(record.changes.first().path.count('d'), kDeepestPath);
    }

    void anOddNameIsSpelledOutAndStaysIn()
    {
        const RunRecord record =
            runOn({}, R"(for name in b'\xff', b'a\n\x1b[2J', b'..\\x': open(name, 'w'))");
        QCOMPARE(sentencesOf(record), R"(created ..\x5Cx; created \xFF; created a\x0A\x1B\x5B2J)");
        QCOMPARE(contentsOf(record.changes), Files());
    }

    void takingRightsAwayHidesNothing()
    {
        const RunRecord record =
            runOn({}, "os.mkdir('d'); open('d/f', 'w').write('1')\nfor p in 'd/f', 'd', '.': os.chmod(p, 0)");
        QCOMPARE(contentsOf(record.changes), Files({{"d/f", "1"}}));
    }

    void whatComesOutIsNeverExecutableAndOverwritesOnlyWhenTold()
    {
        const QString program =
            scratchFile("make.py", "import os\nopen('a', 'w').write('new'); os.chmod('a', 0o777)");
        QCOMPARE(sandbox({"run", program, "--out", "fresh"}).status, 0);
        QVERIFY(QFileInfo("fresh/a").isFile() && !QFileInfo("fresh/a").isExecutable());

        scratchFile("used/a", "old", true);
        const Finished refused = sandbox({"run", program, "--out", "used"});
        QCOMPARE(refused.status, 125);
        VERIFY_CONTAINS(refused.err, "--overwrite");
        QCOMPARE(readFile("used/a", 9), "old");
        shell("chmod 700 used/a");
        QCOMPARE(sandbox({"run", program, "--out", "used", "--overwrite"}).status, 0);
        QCOMPARE(shell("stat -c %a used/a").out, "600\n");
        QCOMPARE(readFile("used/a", 9), "new");
        QVERIFY(!QFileInfo("used/a").isExecutable());
    }

    void aLinkInTheTargetIsNotWrittenThrough()
    {
        const QString outside = scratchFile("outside/a", "old");
        QDir().mkdir("target");
        QVERIFY(QFile::link(outside, "target/a") && QFile::link(QFileInfo(outside).path(), "target/d"));
        for (const bool replace : {false, true}) {
            QVERIFY(saveTree("target", {{"a", "new"}}, replace));
            QVERIFY(!saveTree("target", {{"d/a", "new"}, {"d/b", ""}}, replace));
            QVERIFY(!saveTree("target", {{"../outside/a", "new"}}, replace));
        }
        QCOMPARE(readFile(outside, 9), "old");
        QCOMPARE(QDir("outside").entryList(QDir::Files), {"a"});
    }

    void aPathGoingInCannotLeave()
    {
        const QString program = scratchFile("empty.py", "1");
        for (const QString name : {"../a", "/usr/a", "a/../../b"}) {
            QVERIFY2(!runOn({{name, ""}}, "1").ran, qPrintable(name));
            const Finished refused = sandbox({"run", program, "--file", name + '=' + program});
            QCOMPARE(refused.status, 125);
            VERIFY_CONTAINS(refused.err, "has to be relative");
        }
        VERIFY_CONTAINS(runOn({{"program.py", "import socket"}}, "1").summary, "given twice");
    }

    void tooMuchInputIsRefusedWithItsSize()
    {
        QVERIFY(QFile::resize(scratchFile("huge.csv", ""), mebibytes(8192).count));
        const Finished refused = sandbox({"run", scratchFile("empty.py", "1"), "--file", "huge.csv"});
        QCOMPARE(refused.status, 125);
        VERIFY_CONTAINS(refused.err, "it has 8.0 GiB, and there is room for 64.0 MiB");

        const Policy small = policyFrom(R"({"files": true, "tmp_size": "1M"})");
        VERIFY_CONTAINS(runOn({{"a", QByteArray(2 << 20, 'x')}}, "1", small).summary, "room for 1 MiB");
        VERIFY_VERDICT(
            runOn({{"a", QByteArray(600'000, 'x')}}, "open('b', 'wb').write(bytes(600000))", small),
            "tmp_limit");
    }

    void aCaseCanExpectFiles()
    {
        const QByteArray line =
            R"json({"code": "import sys; open(sys.argv[1], 'w').write(open('in').read() * 2)", )json"
            R"json("args": ["out"], "files": {"in": "a"}, "expected_files": )json";
        const QList<QJsonObject> records =
            sandbox({"batch", "-", "--policy", scratchFile("files.json", R"({"files": true})")},
                    line + R"({"out": "aa", "in": "a"}})" + '\n' + line + R"({"out": "a"}})" + '\n' + line +
                        R"({"other": ""}})")
                .records();
        QCOMPARE(records.size(), 3);
        QVERIFY(records[0]["passed"].toBool() && records[1]["passed"] == false &&
                records[2]["passed"] == false);
    }

    void historyKeepsFilesWithinItsLimitUntilTheyAreForgotten()
    {
        const QString program = scratchFile("copy.py", "open('out', 'w').write(open('in').read().upper())\n"
                                                       "open('large', 'w').write('x' * (5 << 20))");
        const auto stored = [] { return shell("cat state/arifos-sandbox/history.sqlite*").out; };
        const QStringList command{"run", program, "--file", "in=" + scratchFile("in", "pangolin"), "--json"};
        QCOMPARE(sandbox(command).status, 0);
        QVERIFY(!stored().toLower().contains("pangolin"));
        const QString id = sandbox(command + QStringList("--keep")).record()["id"].toString();
        QVERIFY(stored().contains("pangolin") && stored().contains("PANGOLIN"));
        QVERIFY(stored().size() < mebibytes(4).count);
        QCOMPARE(sandbox({"history", "forget", id}).status, 0);
        QVERIFY(!stored().toLower().contains("pangolin"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestWorkingFolder)
#include "test_working_folder.moc"
