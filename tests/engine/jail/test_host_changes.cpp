#include "engine/base/files.h"
#include "engine/supervisor/executor.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <sys/resource.h>
#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

/// Runs `script` in a mount namespace of its own. $P starts the command line without the right to mount.
Finished withOwnMounts(const QByteArray& script)
{
    scratchFile("mounts.sh", script);
    return shell(getuid() == 0 ? "P=$S unshare --mount bash mounts.sh"
                               : "P=\"setpriv --ambient-caps=-all --inh-caps=-all $S\" unshare --user "
                                 "--map-current-user --keep-caps --mount bash mounts.sh");
}

/// Whether the jail that was prepared still serves a run after `change`.
bool survives(const Policy& policy, const std::function<void()>& change)
{
    Execution execution;
    const StopEvent stop;
    if (!execution.prepare(policy, python(), stop))
        qFatal("No jail");
    const pid_t prepared = descendants(getpid()).value(0);
    change();
    struct : RunObserver {
        void onAdmitted(const Admission& admission) override { pid = admission.bwrapPid; }
        qint64 pid = 0;
    } observer;
    const RunRecord record =
        runOne(execution, requestOf("pass", policy), {.stop = stop, .observer = &observer});
    if (record.verdict != Verdict::Ok)
        qFatal("%s", qPrintable(record.summary.english()));
    return observer.pid == prepared;
}

} // namespace

/// What the host does after the read-back, and what it gets of a program that crashes.
class TestHostChanges : public QObject {
    Q_OBJECT

private slots:
    void aMountDuringTheRunEndsIt_data()
    {
        QTest::addColumn<QByteArray>("then");
        QTest::newRow("a change") << QByteArray("os.chmod(FILE, 0o600)");
        QTest::newRow("a read") << QByteArray("print(open(FILE).read())");
        QTest::newRow("no call at all") << QByteArray("while True: pass");
    }

    void aMountDuringTheRunEndsIt()
    {
        QFETCH(const QByteArray, then);
        const QByteArray data = scratchFolder().toUtf8() + "/data";
        scratchFile(
            "late.json",
            QJsonDocument(QJsonObject{{"timeout", 20}, {"mounts", QJsonArray{QString(data)}}}).toJson());
        scratchFile("late.py", "import os\nFILE = '" + data +
                                   "/late/file'\nprint()\nwhile not os.access(FILE, 0): pass\n" + then);
        const Finished finished = withOwnMounts(
            "mkdir -p data other; mount -t tmpfs data data; mount --make-shared data; mkdir data/late\n"
            "echo SECRET > other/file; chmod 644 other/file; ((EUID > 0)) || chown 65534 other/file\n"
            "$P run late.py --policy late.json | { read -r; mount --bind other data/late; cat; }; stat -c %a "
            "other/file");
        VERIFY_CONTAINS(finished.err, "jail_failure: Ended, because the host changed the mounts");
        QCOMPARE(finished.out, "644\n");
    }

    void aMountElsewhereDoesNot()
    {
        const Finished finished = withOwnMounts("mount --make-rshared /; mkdir -p elsewhere\n"
                                                "$P 'import time; print(); time.sleep(.5); import json' | { "
                                                "read -r; mount -t tmpfs x elsewhere; cat; }");
        QCOMPARE(finished.err, "");
    }

    void aWaitingJailIsThrownAwayOnceItDiffers()
    {
        const QString real = QFileInfo(Policy().interpreters["python"]).canonicalFilePath();
        Policy policy;
        policy.interpreters["python"] =
            scratchFile("prefix/bin/python3", readFile(real, mebibytes(64).count).value(), true);
        policy.mounts = {scratchFolder() + "/shown", scratchFolder() + "/shown/inner"};
        QVERIFY(QDir().mkpath("shown/inner"));
        QVERIFY(survives(policy, [] {}));
        // A mount goes, a shown folder becomes another, a package arrives, and a limit moves.
        QVERIFY(!survives(policy, [] { shell("rmdir shown/inner; mkdir shown/inner"); }));
        QVERIFY(!survives(policy, [] { shell("mv shown old; mkdir -p shown/inner"); }));
        QVERIFY(!survives(policy, [] { scratchFile("prefix/lib/python3.99/site-packages/new.py", ""); }));
        if (getuid() != 0) {
            const rlimit none{0, 0};
            QVERIFY(!survives(
                policy, [&] { prlimit(descendants(getpid()).constLast(), RLIMIT_CORE, &none, nullptr); }));
        }
    }

    void theCoreLimitStaysAtOne()
    {
        const RunRecord record = run(
            "import resource as r\nr.setrlimit(r.RLIMIT_CORE, (0, 0))\nr.prlimit(0, r.RLIMIT_CORE, (0, 1))\n"
            "r.setrlimit(r.RLIMIT_NOFILE, (32, 32))\n"
            "print(r.getrlimit(r.RLIMIT_CORE), r.getrlimit(r.RLIMIT_NOFILE), "
            "open('/proc/self/coredump_filter').read())");
        VERIFY_VERDICT(record, "ok");
        // Debian 13's sudo leaves a hard limit of 0, and the jail cannot have more than its caller.
        const QByteArray core = shell("ulimit -H -c").out == "0\n" ? "(0, 0)" : "(1, 1)";
        QCOMPARE(record.out, core + " (32, 32) 00000000\n\n");
    }

    void aCallerWithoutCoreFilesIsRefusedOnlyForAPipe()
    {
        // The pattern is only covered by a file, in a namespace of the test's own.
        scratchFile("piped", "|/bin/false");
        scratchFile("plain", "core");
        const Finished finished = withOwnMounts("ulimit -c 0; for pattern in piped plain; do mount --bind "
                                                "$pattern /proc/sys/kernel/core_pattern\n"
                                                "$P policy | grep -o 'core=.'; done");
        QCOMPARE(finished.out, "core=1\ncore=0\n");
    }

    void theRoomForACodeRangeIsGoneBeforeTheProgramStarts()
    {
        const RunRecord record = run("Buffer.alloc(200 << 20)", {}, javascript());
        VERIFY_VERDICT(record, "memory_limit");
        VERIFY_CONTAINS(record.err, "allocation failed");
#ifndef __SANITIZE_ADDRESS__
        // A Node that needs no such room does without it.
        if (record.interpreterVersion < "23")
            QCOMPARE(shell("ulimit -d 500000; echo 'console.log(1)' | $S run -").out, "1\n");
#endif
    }

    void packagesInANumberedFolderAreMasked()
    {
        Policy policy;
        policy.interpreters["javascript"] = scratchFile("fedora/bin/node", "", true);
        scratchFile("fedora/lib/node_modules_22/left-pad/index.js", "");
        QVERIFY(planJail(policy, javascript())
                    ->command()
                    .join(' ')
                    .contains("--tmpfs " + scratchFolder() + "/fedora/lib/node_modules_22"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestHostChanges)
#include "test_host_changes.moc"
