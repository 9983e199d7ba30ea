#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray contentOf(const QString& path)
{
    return readFile(path, 1 << 24).value_or("(missing)");
}

/// Runs `script` where `folder` is a disk of two pages. In it, $S is arifos-sandbox.
Finished withSmallDisk(const QString& folder, const QByteArray& script)
{
    QDir().mkpath(folder);
    scratchFile("small.sh", script);
    return shell("cp -u $S copy && S=./copy bwrap --dev-bind / / --unshare-user --uid 1000 --gid 1000 --size "
                 "8192 --tmpfs " +
                 QFileInfo(folder).absoluteFilePath() + " bash small.sh");
}

} // namespace

/// What the command line writes is whole, and destroys nothing that it was not asked to.
class TestSaving : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        shell("rm -rf state config out in");
        scratchFile("b.py", "print(42)\n");
    }

    void aFullDiskKeepsWhatWasThere()
    {
        for (const QByteArray call :
             {"decide b.py accept --receipt", "run b.py --report", "review b.py --report"}) {
            const Finished finished =
                withSmallDisk("disk", "echo old > disk/r.html; cat /dev/zero 2>&- > disk/rest\n$S " + call +
                                          " disk/r.html >&2; echo $?; cat disk/r.html; ls -A disk");
            QCOMPARE(finished.out, "125\nold\nr.html\nrest\n");
            VERIFY_CONTAINS(finished.err, "No space left");
        }
    }

    void theCopyOfThePublicKeyIsMended()
    {
        const QByteArray key = sandbox({"receipt", "key"}).out;
        QCOMPARE(shell(": > config/*/public-keys/*; $S receipt key >&2; cat config/*/public-keys/*").out,
                 key);
    }

    void anOutputNeverReplacesAnInput_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char* call :
             {"decide b.py accept --receipt b.py", "decide b.py accept --receipt link",
              "run b.py --receipt hard", "decide - accept --receipt b.py < b.py",
              "decide in accept --receipt in/main.py",
              "decide b.py accept --cases c.jsonl --receipt ./c.jsonl",
              "run b.py --policy p.json --receipt p.json", "run b.py --file x=c.jsonl --receipt c.jsonl",
              "'print(42)' --policy p.json --receipt p.json"})
            QTest::newRow(call) << "given to read";
        QTest::newRow("decide b.py accept --receipt config/arifos-sandbox/signing-key.pem") << "signing key";
        QTest::newRow("audit --receipt state/arifos-sandbox/history.sqlite") << "the history";
        QTest::newRow("run b.py --receipt r.html --report r.html") << "another option";
        QTest::newRow("run b.py --receipt - --json") << "share stdout";
    }

    void anOutputNeverReplacesAnInput()
    {
        QFETCH(const QString, cause);
        const QString sums = "cat b.py in/* c.jsonl p.json config/*/*.pem | sha256sum";
        const QByteArray before =
            shell(
                "ln -sf b.py link; ln -f b.py hard; mkdir in; cp b.py in/main.py; echo '{\"stdin\": \"\"}' > "
                "c.jsonl; echo {} > p.json; $S receipt key >&2; " +
                sums)
                .out;
        const Finished finished = shell(QString("$S ") + QTest::currentDataTag());
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err, cause);
        QCOMPARE(shell(sums).out, before);
        QVERIFY2(!QFileInfo::exists("state"), "Something ran.");
    }

    void aReportInTheFolderIsMadeAgain()
    {
        QCOMPARE(shell("set -e; mkdir in; cp b.py in; for i in 1 2; do $S run in --report in/r.html "
                       "--receipt in/r; done")
                     .status,
                 0);
        VERIFY_CONTAINS(shell("$S decide in accept --receipt in/r").err,
                        "verify refuses a folder that holds it: in/r");
    }

    void aReceiptSparesWhatCameOut()
    {
        QCOMPARE(sandbox({"run", scratchFile("w.py", "print(end='mine', file=open('r', 'w'))"), "--out",
                          "out", "--receipt", "out/r"})
                     .status,
                 125);
        QCOMPARE(contentOf("out/r"), "mine");
    }

    void outNeverReplacesTheKey()
    {
        sandbox({"receipt", "key"});
        const QByteArray key = contentOf(signingKeyPath());
        scratchFile("w.py", "open('signing-key.pem', 'w').close()");
        QCOMPARE(sandbox({"run", "w.py", "--out", configFolder(), "--overwrite"}).status, 125);
        QCOMPARE(contentOf(signingKeyPath()), key);
    }

    void aStreamIsWrittenTo_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("stdout") << "%1 - > got";
        QTest::newRow("a FIFO") << "rm -f p; mkfifo p; timeout 60 cat p > got & %1 p; wait; test -p p";
        QTest::newRow("a command") << "%1 >(cat > got); wait $!";
        QTest::newRow("a descriptor") << "exec 9> got; ln -f got same; %1 /dev/fd/9; test got -ef same";
    }

    void aStreamIsWrittenTo()
    {
        QFETCH(const QString, script);
        for (const QString call :
             {"decide b.py accept --receipt", "run b.py --receipt", "review b.py --report"}) {
            const Finished finished = shell("set -e; rm -f got; " + script.arg("$S " + call));
            QVERIFY2(finished.status == 0, finished.err);
            QVERIFY2(call.endsWith("report") ? contentOf("got").startsWith("<!")
                                             : sandbox({"receipt", "check", "got"}).status == 0,
                     contentOf("got").left(200));
        }
        QVERIFY(!QFileInfo::exists("-"));
    }

    void aDeviceStaysOne()
    {
        // In a /dev of its own.
        const Finished finished = shell(
            "cp -u $S copy && bwrap --dev-bind / / --dev /dev --unshare-user --uid 1000 --gid 1000 "
            "bash -c 'for d in null full; do ./copy 1 --receipt /dev/$d; echo $?; test -c /dev/$d; done'");
        QCOMPARE(finished.out, "0\n125\n");
        QCOMPARE(finished.status, 0);
    }

    void aKillLeavesEachFileWholeOrAbsent()
    {
        scratchFile("six.py", "for i in range(6): open(f'f{i}', 'wb').write(bytes(8_000_000))");
        for (int seen = 1; seen <= 4; ++seen) {
            QDir("out").removeRecursively();
            QProcess process;
            process.start(commandLine(), {"run", "six.py", "--out", "out", "--timeout", "60"});
            while (QDir("out").entryList(QDir::Files).size() < seen && !process.waitForFinished(0)) {
            }
            process.kill();
            process.waitForFinished();
            QVERIFY(orphansEnd());
            const QFileInfoList files = QDir("out").entryInfoList(QDir::Files | QDir::Hidden);
            QVERIFY(files.size() >= seen);
            for (const QFileInfo& file : files)
                QCOMPARE(file.size(), 8'000'000);
        }
    }

    void whatCannotBeSavedIsNamedAndFails()
    {
        scratchFile(
            "odd.py",
            "import os\nos.mkdir('empty')\nfor name in 'fine', 'a\\nb', b'\\xe9': open(name, 'w').close()");
        const Finished finished = sandbox({"run", "odd.py", "--out", "out"});
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err.trimmed().split('\n').constLast(), R"(\xE9, a\x0Ab)");
        QVERIFY(QFileInfo("out/fine").isFile() && QFileInfo("out/empty").isDir());
    }

    void anEmptyFolderGoesIn()
    {
        scratchFile("look.py", "import os\nprint(os.listdir('in/a'), os.listdir('lone'))\nos.rmdir('lone')");
        const Finished finished = shell("mkdir -p in/a/b lone; $S run look.py --file in --file lone --keep");
        QCOMPARE(finished.out, "['b'] []\n");
        QCOMPARE(finished.err, "arifos-sandbox: deleted the empty folder lone\n");
        const QByteArray line =
            R"json({"code": "import os; print(os.listdir('d'))", "files": {"d/": ""}, "expected_stdout": "[]"})json";
        QCOMPARE(sandbox({"batch", "-", "--policy", "data"}, line).status, 0);
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("cp b.py in; truncate -s $((16777217 - 10)) in/x; $S run in")
            << "16777217 bytes, and there is room for 16777216";
        QTest::newRow("mkdir -p in/$(printf 'd/%.0s' {1..33}); $S run b.py --file in")
            << "33 names deep, and 32";
        QTest::newRow("cp b.py in/$'caf\\xe9.py'; $S run in/*") << "in/caf\\xE9.py\" is not UTF-8";
        QTest::newRow("touch in/$'caf\\xe9'; $S run b.py --file in") << "its name is not UTF-8";
        QTest::newRow("$S run b.py --receipt /dev/fd/5") << "Bad file descriptor";
        QTest::newRow("$S history verify") << "no history";
        QTest::newRow("$S history list; $S history verify --json") << "no history";
    }

    void aRefusalNamesItsCause()
    {
        QFETCH(const QString, cause);
        const Finished finished = shell(QString("mkdir in; ") + QTest::currentDataTag());
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err, cause);
    }

    void aDecisionIsOnTheDiskBeforeItIsConfirmed()
    {
        // While another has the history open, closing it syncs nothing.
        QProcess other;
        other.start(commandLine(), {"batch", "-"});
        other.write("{\"code\": \"1\"}\n");
        QVERIFY(other.waitForReadyRead(60'000));
        const Finished finished = shell("ASAN_OPTIONS=detect_leaks=0 strace -y -e "
                                        "trace=pwrite64,write,fsync,fdatasync $S decide b.py reject");
        other.closeWriteChannel();
        QVERIFY(other.waitForFinished());
        const QByteArray before = finished.err.left(finished.err.indexOf("\"Rejected by"));
        QVERIFY(before.size() < finished.err.size());
        const QByteArray lastOnTheLog =
            before.left(before.lastIndexOf("history.sqlite-wal>")).split('\n').constLast();
        VERIFY_CONTAINS(lastOnTheLog, "sync(");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestSaving)
#include "test_saving.moc"
