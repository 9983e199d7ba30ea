#include "engine/base/text.h"
#include "tests/support/support.h"

#include <fcntl.h>
#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

/// A bwrap that builds a weaker jail than it was asked for is found out, and the program never starts.
class TestReadBack : public QObject {
    Q_OBJECT

private slots:
    /// Without --as-pid-1, bwrap leaves its own pid 1 for init to reap.
    void cleanup() { QVERIFY(orphansEnd()); }

    void anHonestWrapperPasses()
    {
        const FakeBwrap bwrap(FakeBwrap::replacing("--chdir /tmp", "--chdir /tmp"));
        const RunRecord result = run("print(1)");
        VERIFY_VERDICT(result, "ok");
        QVERIFY(result.command.first().endsWith("/fake/bwrap"));
        QCOMPARE(result.checks.size(), declaredState(*planJail({}, python())).size());
    }

    void sabotage_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("row");
        const auto swap = [](const QByteArray& from, const QByteArray& to, const QString& row) {
            QTest::newRow(from + " -> " + to) << FakeBwrap::replacing(from, to) << row;
        };
        const auto drop = [&](const QByteArray& words, const QString& row) { swap(words, "", row); };
        const auto add = [&](const QByteArray& words, const QString& row) {
            swap("--dir /run/user", "--dir /run/user " + words, row);
        };

        const JailPlan plan = planJail({}, python()).value();
        const QList<QByteArray> namespaces{"pid", "net", "ipc", "cgroup"};
        for (const QByteArray& shared : namespaces) {
            QByteArray rest = "--unshare-uts";
            for (const QByteArray& name : namespaces)
                rest += name == shared ? QByteArray() : " --unshare-" + name;
            // Without a pid namespace of its own, bwrap itself refuses --as-pid-1.
            swap("--unshare-all", rest, shared == "pid" ? QString() : shared + " namespace");
        }
        drop("--disable-userns", "nested user namespace");
        swap("--cap-drop ALL", "--cap-add CAP_SYS_ADMIN", "capabilities");
        swap("--uid 65534", "--uid 0", "jail uid");
        swap("--gid 65534", "--gid 0", "jail gid");
        drop("--die-with-parent", "on the supervisor's death");
        drop("--new-session", "session leader");
        drop("--as-pid-1", "pid in the jail");
        drop("--hostname sandbox", "host name");
        swap("--ro-bind /usr /usr", "--bind /usr /usr", "mount /usr");
        swap("--ro-bind /lib /lib", "--bind /lib /lib", "mount /lib");
        swap("--proc /proc", "--ro-bind /proc /proc", "");
        drop("--dev-bind /dev/full /dev/zero", "mount /dev/zero");
        drop("--size 67108864", "/tmp size");
        swap("--size 67108864 --tmpfs /tmp", "--bind " + scratchFolder().toUtf8() + " /tmp", "mount /tmp");
        drop("--tmpfs /dev/pts", "mount /dev/pts");
        for (const QByteArray path : {"/", "/dev", "/proc"})
            drop("--remount-ro " + path, "mount " + path);
        for (const Mount& mount : plan.layout.mounts) {
            const QByteArray path = mount.path.toUtf8();
            swap("--tmpfs " + path, "--ro-bind " + path + ' ' + path, "mount " + path);
        }
        add("--tmpfs /dev/shm", "other mounts");
        add("--ro-bind /etc /etc", "other mounts");
        add("--ro-bind /etc /usr/src", "other mounts");
        drop("--chdir /tmp", "working folder");
        drop("--clearenv", "environment");
        swap("--deadline-ms 5000", "--deadline-ms 5001", "deadline");
        swap("--resident-bytes 134217728", "--resident-bytes 934217728", "resident memory");
        for (const ResourceLimit& limit : plan.limits) {
            // A caller may have these very limits already.
            if (limit.name != "stack" && !(limit.name == "core" && limit.value == 0))
                drop("--limit " + limit.name.toUtf8() + '=' + QByteArray::number(limit.value),
                     "rlimit " + limit.name);
        }
        drop("-S", "launcher");
        QTest::newRow("a leaked descriptor")
            << QByteArray(R"(exec $REAL "$@" 9</dev/null)") << "open descriptors";
        QTest::newRow("another stdin") << QByteArray(R"(exec $REAL "$@" </dev/null)") << "open descriptors";
        const QByteArray launcher = resourceBytes("arifos-launcher.bin");
        QTest::newRow("no jail at all")
            << R"(until [[ $1 == /run/launcher && $2 == --deadline-ms ]]; do shift; done; shift; exec )" +
                   scratchFile("launcher", launcher, true).toUtf8() + R"( "$@" 7<&-)"
            << "mnt namespace";
        QTest::newRow("another launcher")
            << R"(exec $REAL "$@" 7<)" + scratchFile("longer", launcher + 'x').toUtf8() << "launcher";
        QByteArray changed = launcher;
        QTest::newRow("a changed launcher")
            << R"(exec $REAL "$@" 7<)" +
                   scratchFile("changed", changed.replace("cannot %s", "cannoT %s")).toUtf8()
            << "launcher";
    }

    void sabotage()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, row);
        const FakeBwrap bwrap(script);
        const RunRecord result = run("print('ran')");
        VERIFY_VERDICT(result, "jail_failure");
        QVERIFY(result.out.isEmpty() && !result.ran);
        if (row.isEmpty())
            return;
        const auto check =
            std::find_if(result.checks.begin(), result.checks.end(), [&](auto& c) { return c.name == row; });
        QVERIFY2(check != result.checks.end() && !check->ok(), qPrintable(result.summary.english()));
        if (std::count_if(result.checks.begin(), result.checks.end(), [](auto& c) { return !c.ok(); }) <= 4)
            VERIFY_CONTAINS(result.summary, row + ':');
    }

    void rootIsNobodyOnTheHost()
    {
        const RunRecord result = run("");
        const auto row = std::find_if(result.checks.begin(), result.checks.end(),
                                      [](auto& c) { return c.name == "host uid"; });
        QVERIFY(row != result.checks.end());
        QCOMPARE(row->observed.english(), QString::number(getuid() == 0 ? 65534 : getuid()));
    }

    void nothingOfTheCallerLeaksIn()
    {
        qputenv("ARIFOS_CANARY", "secret");
        const QString canary = scratchFile("canary", "secret");
        const Descriptor inheritable(
            open(qPrintable(canary), O_RDONLY)); // NOLINT(*-cloexec-open): the leak under test
        const RunRecord result =
            run("import os\nprint(sorted(os.listdir('/proc/self/fd')), 'ARIFOS_CANARY' in os.environ, "
                "os.path.exists('" +
                canary.toUtf8() + "'))");
        QCOMPARE(result.out, "['0', '1', '2', '3', '4', '5'] False False\n");
    }

    void aLeakedValueStaysOutOfTheRecord()
    {
        const FakeBwrap bwrap("export TOKEN=secret; " + FakeBwrap::replacing("--clearenv", ""));
        const RunRecord result = run("");
        VERIFY_CONTAINS(result.summary, "TOKEN=...");
        QVERIFY(!result.summary.english().contains("secret"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReadBack)
#include "test_read_back.moc"
