#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

/// Live events, and the count for each source.
class TestMonitoring : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir("state").removeRecursively(); }

    void eachRunEmitsTheLineThatTheHistoryExports()
    {
        shell("export ARIFOS_TELEMETRY=events; $S 1; $S --keep 'raise ValueError(\"x\" * 900)'; $S 'while 1: "
              "pass' 0.3; "
              "$S 'import os; os.kill(os.getpid(), 11)'; $S 'import socket'");
        const QByteArray events = readFile("events", 1 << 20).value();
        QCOMPARE(events, sandbox({"history", "export", "--format", "collision"}).out);
        const QList<QJsonObject> lines = jsonLines(events);
        QStringList rows;
        for (const QJsonObject& line : lines) {
            const QJsonValue death = line["thermodynamic_death"];
            rows += QStringList{line["severity"].toString(), death["cause"].toString(),
                                death["trigger"].toString(), death["limit_exceeded"].toVariant().toString()}
                        .join(' ');
        }
        QCOMPARE(rows, QStringList({"none NONE none false", "ignorance NONE none false",
                                    "resource SIGKILL timeout true", "ignorance SIGSEGV segfault false",
                                    "malice NONE none false"}));
        QVERIFY(lines[0]["stderr_hash"].isNull() && lines[0]["stderr_signature"].isNull() &&
                lines[0]["ttc_loops"].isNull());
        const QString signature = lines[1]["stderr_signature"].toString();
        QVERIFY2(signature.startsWith("ValueError: xxx") && signature.size() <= 512, qPrintable(signature));
        QCOMPARE(lines[1]["stderr_hash"],
                 sha256(sandbox({"history", "show", "2", "--json"}).record()["stderr"].toString().toUtf8()));
    }

    void theJournalGetsTheLineUnderItsTag()
    {
        scratchFile("listen.py", "import socket, subprocess, sys\n"
                                 "log = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)\n"
                                 "log.bind('/dev/log')\n"
                                 "subprocess.run([sys.argv[1], '1'], check=True)\n"
                                 "print(log.recv(9999, socket.MSG_DONTWAIT).decode())\n");
        // With a /dev of its own, the machine's journal hears nothing.
        const Finished heard =
            shell("cp $S copy && ARIFOS_TELEMETRY=journal bwrap --dev-bind / / --dev /dev --unshare-user "
                  "--uid 1000 --gid 1000 /usr/bin/python3 listen.py ./copy");
        const QByteArray line = sandbox({"history", "export", "--format", "collision"}).out;
        VERIFY_CONTAINS(heard.out + heard.err, " arifos-sandbox: {" + line.mid(1));
    }

    void aJournalThatHasStoppedHoldsNoRunUp()
    {
        scratchFile("stalled.py", "import contextlib, socket, subprocess, sys\n"
                                  "log = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)\n"
                                  "log.bind('/dev/log')\n"
                                  "for _ in range(5000):\n"
                                  " with contextlib.suppress(BlockingIOError), socket.socket(socket.AF_UNIX, "
                                  "socket.SOCK_DGRAM) as s:\n"
                                  "  s.sendto(b'x', socket.MSG_DONTWAIT, '/dev/log')\n"
                                  "subprocess.run([sys.argv[1], 'print(1)'], check=True, timeout=25)\n");
        const Finished finished =
            shell("cp -u $S copy && ARIFOS_TELEMETRY=journal bwrap --dev-bind / / --dev /dev --unshare-user "
                  "--uid 1000 --gid 1000 /usr/bin/python3 stalled.py ./copy");
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "warning: ARIFOS_TELEMETRY");
        QCOMPARE(sandbox({"history", "export"}).records().size(), 1);
    }

    void theHistorySaysThatATestFailed()
    {
        for (const char* keep : {"--keep", "--json"})
            sandbox({"test", "-", keep}, "def test_a(): assert 1 == 2\ndef test_b(): assert 1");
        const QByteArray listed = sandbox({"history", "list"}).out;
        QCOMPARE(listed.count("1 of 2 tests failed."), 2);
        QVERIFY2(!listed.contains(" ok "), listed);
    }

    void aFailureToEmitFailsNoRun()
    {
        for (const QString target : {"absent/events", "/dev/full", "fifo"}) {
            const Finished finished =
                shell("test -p fifo || mkfifo fifo; ARIFOS_TELEMETRY=" + target + " $S 'print(1)'");
            QCOMPARE(finished.status, 0);
            QCOMPARE(finished.out, "1\n");
            VERIFY_CONTAINS(finished.err, "warning: ARIFOS_TELEMETRY");
        }
        QCOMPARE(sandbox({"history", "export"}).records().size(), 3);
    }

    void sourcesAreCountedByTheLatestDecisionOnEachProgram()
    {
        shell("d() { echo \"$1\" | $S decide - $2 --source $3; }; d 1 reject Copilot; d 1 accept copilot; "
              "d 1/0 reject copilot; d 2 hold copilot; $S --source kimi 1");
        const QJsonArray sources = sandbox({"history", "stats", "--json"}).record()["sources"].toArray();
        QCOMPARE(sources.size(), 2);
        QCOMPARE(sources[0], QJsonObject({{"source", "copilot"},
                                          {"runs", 4},
                                          {"verdicts", QJsonObject{{"ok", 3}, {"error", 1}}},
                                          {"accepted", 1},
                                          {"accepted_unsigned", 0},
                                          {"rejected", 1},
                                          {"held", 1},
                                          {"accepted_share", 0.5},
                                          {"rounds_until_acceptance", QJsonValue()}}));
        VERIFY_CONTAINS(sandbox({"history", "stats"}).out, "1/2 (50%)");
        QVERIFY(QFile::remove("config/arifos-sandbox/signing-key.pem") &&
                QDir("config/arifos-sandbox/public-keys").removeRecursively());
        VERIFY_CONTAINS(sandbox({"history", "stats"}).out, "1 accepted without a signature of yours");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestMonitoring)
#include "test_monitoring.moc"
