#include "engine/explain/diagnosis.h"
#include "tests/support/support.h"

#include <QJsonArray>

#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

QJsonObject pythonIn(const Finished& doctor)
{
    return doctor.record()["languages"].toArray().first().toObject();
}

} // namespace

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void aHealthyHost()
    {
        const Finished doctor = sandbox({"doctor"});
        QVERIFY2(doctor.status == 0, doctor.out);
        QCOMPARE(doctor.out.count(" ok: "), languages().size());
    }

    void complaints_data()
    {
        QTest::addColumn<QByteArray>("complaint");
        QTest::addColumn<QString>("problem");
        QTest::newRow("old") << QByteArray("bwrap: Unknown option --disable-userns") << "bwrap-old";
        QTest::newRow("proc") << QByteArray(
                                     "bwrap: Can't mount proc on /newroot/proc: Operation not permitted")
                              << "proc-masked";
        QTest::newRow("seccomp") << QByteArray(
                                        "launcher: cannot install the seccomp filter: Invalid argument")
                                 << "seccomp";
        QTest::newRow("read-only settings")
            << QByteArray("bwrap: cannot open /proc/sys/user/max_user_namespaces: Read-only file system")
            << "proc-masked";
        QTest::newRow("unknown") << QByteArray("bwrap: something new") << "other";
    }

    void complaints()
    {
        QFETCH(const QByteArray, complaint);
        QFETCH(const QString, problem);
        const int status =
            complaint.startsWith("launcher") ? static_cast<int>(protocol::Failure::Seccomp) : 1;
        const FakeBwrap bwrap("echo \"" + complaint + "\" >&2; exit " + QByteArray::number(status));
        const RunRecord result = run("print(1)");
        VERIFY_VERDICT(result, "jail_failure");
        QCOMPARE(nameOf(result.problem.value_or(HostProblem()).code), problem);
        VERIFY_CONTAINS(result.summary, complaint);
    }

    void aBrokenInterpreterIsNotJudgedByTheWordsInItsPath()
    {
        for (const QString folder : {"namespace", "seccomp", "Too many open files", "uid map"}) {
            Policy policy;
            policy.interpreters["python"] =
                scratchFile(folder + "/bin/python3", "#!/bin/sh\necho \"$0: broken\" >&2; exit 1", true);
            const RunRecord result = run("1", policy);
            QVERIFY2(nameOf(result.problem.value_or(HostProblem()).code) == "interpreter",
                     qPrintable(result.summary.english()));
        }
    }

    void namespaceSettings_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("fix");
        QTest::newRow("apparmor") << "kernel/apparmor_restrict_unprivileged_userns" << QByteArray("1\n")
                                  << "bwrap-userns-restrict";
        QTest::newRow("debian") << "kernel/unprivileged_userns_clone" << QByteArray("0\n")
                                << "unprivileged_userns_clone=1";
        QTest::newRow("none") << "user/max_user_namespaces" << QByteArray("0\n") << "max_user_namespaces=";
    }

    void namespaceSettings()
    {
        QFETCH(const QString, setting);
        QFETCH(const QByteArray, value);
        QFETCH(const QString, fix);
        const QString folder = QTest::currentDataTag();
        scratchFile(folder + '/' + setting, value);
        VERIFY_CONTAINS(diagnose({"bwrap ended"}, "bwrap: setting up uid map: Permission denied",
                                 scratchFolder() + '/' + folder)
                            .fix,
                        fix);
    }

    void aRealConfinedHost_data()
    {
        QTest::addColumn<QString>("confinement");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no user namespaces") << "--unshare-user --disable-userns"
                                            << "userns-off";
        QTest::newRow("masked /proc") << "--ro-bind /dev/null /proc/uptime"
                                      << "proc-masked";
    }

    void aRealConfinedHost()
    {
        QFETCH(const QString, confinement);
        QFETCH(const QString, problem);
        // A copy, because in there even root cannot enter a build folder that belongs to another user.
        const Finished doctor =
            shell("cp $S copy && bwrap --dev-bind / / --unshare-user --uid 1000 --gid 1000 " + confinement +
                  " ./copy doctor --json");
        QCOMPARE(pythonIn(doctor)["problem"].toString(), problem);
        QVERIFY(!pythonIn(doctor)["fix"].toString().isEmpty());
        QCOMPARE(doctor.status, 1);
    }

    void readOnlySettings()
    {
        VERIFY_CONTAINS(shell("cp $S copy && bwrap --dev-bind / / --unshare-user --uid 1000 --gid 1000 "
                              "--ro-bind /proc/sys /proc/sys ./copy doctor")
                            .out,
                        "/proc/sys is read-only");
    }

    void aSetuidBwrap()
    {
        // The kernel passes over that bit on a script, so this grants nothing.
        const FakeBwrap bwrap("echo 'bwrap: The --size option is not permitted in setuid mode' >&2; exit 1");
        QCOMPARE(shell("chmod u+s fake/bwrap").status, 0);
        QCOMPARE(pythonIn(sandbox({"doctor", "--json"}))["problem"].toString(), "bwrap-setuid");
        QCOMPARE(shell("rm fake/bwrap").status, 0);
    }

    void anotherSeccompListener()
    {
        scratchFile(
            "listens.py",
            "import ctypes, os, sys\n"
            "seccomp = ctypes.CDLL('libseccomp.so.2')\n"
            "seccomp.seccomp_init.restype = ctypes.c_void_p\n"
            "rules = ctypes.c_void_p(seccomp.seccomp_init(0x7fff0000))\n"
            "seccomp.seccomp_rule_add(rules, 0x7fc00000, seccomp.seccomp_syscall_resolve_name(b'acct'), 0)\n"
            "assert seccomp.seccomp_load(rules) == 0\n"
            "os.spawnv(os.P_WAIT, sys.argv[1], sys.argv[1:])\n");
        VERIFY_CONTAINS(pythonIn(shell("/usr/bin/python3 listens.py $S doctor --json"))["fix"].toString(),
                        "networkingMode=nat");
    }

    void rootWithoutTheRightToReadBack()
    {
        if (getuid() != 0)
            QSKIP("An ordinary user owns the jail's namespace, and so always has that right.");
        const Finished doctor = shell("setpriv --bounding-set -sys_ptrace $S doctor --json");
        QCOMPARE(pythonIn(doctor)["problem"].toString(), "no-read-back");
    }

    void noBwrap()
    {
        QCOMPARE(pythonIn(shell("PATH=/nowhere $S doctor --json"))["problem"].toString(), "bwrap-missing");
        const Finished run = shell("PATH=/nowhere $S 'print(1)'");
        QCOMPARE(run.status, 125);
        QVERIFY(run.out.isEmpty());
    }

    void pythonWorksWithoutNode()
    {
        const QString policy =
            scratchFile("no-node.json", R"({"interpreters": {"javascript": "/usr/bin/no-such-node"}})");
        QCOMPARE(sandbox({"--policy", policy, "print(1)"}).out, "1\n");
        const Finished doctor = sandbox({"doctor", "--policy", policy});
        QCOMPARE(doctor.status, 1);
        VERIFY_CONTAINS(doctor.out, "apt install nodejs");
        QCOMPARE(doctor.out.count(" ok: "), 1);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestDiagnosis)
#include "test_diagnosis.moc"
