#include "engine/base/descriptor.h"
#include "tests/support/support.h"

#include <fcntl.h>

using namespace arifos;
using namespace arifos::test;

namespace {

/// Counts the runs that have a jail at one time.
struct Census : RunObserver {
    void onAdmitted(const Admission& /*admission*/) override
    {
        const std::scoped_lock lock(mutex);
        most = std::max(most, ++now);
    }
    void onFinished(const RunRecord& record) override
    {
        const std::scoped_lock lock(mutex);
        now -= record.ran ? 1 : 0;
    }
    std::mutex mutex;
    std::atomic<int> now = 0;
    int most = 0;
};

RunRequest waiting(const char* seconds)
{
    return requestOf(QByteArray("import time; time.sleep(") + seconds + ')',
                     policyFrom(R"({"timeout": 100})"));
}

} // namespace

/// All jails together stay within what the host has for them.
class TestPool : public QObject {
    Q_OBJECT

private slots:
    void runsWaitForRoom_data()
    {
        QTest::addColumn<qint64>("bytes");
        QTest::addColumn<qint64>("tasks");
        QTest::addColumn<int>("most");
        const Room one = roomFor(waiting("1"));
        QTest::newRow("memory") << 2 * one.bytes << 99 * one.tasks << 2;
        QTest::newRow("tasks") << 99 * one.bytes << 2 * one.tasks + 1 << 2;
        QTest::newRow("none at all") << qint64{1} << qint64{1} << 1;
    }

    void runsWaitForRoom()
    {
        QFETCH(const qint64, bytes);
        QFETCH(const qint64, tasks);
        QFETCH(const int, most);
        Census census;
        JailPool pool(Room{bytes, tasks});
        pool.keepReady(waiting("1").policy, python());
        QList<JailPool::Handle> runs;
        for (int i = 0; i < 8; ++i)
            runs += pool.submit(waiting("0.2"), {.observer = &census});
        for (const JailPool::Handle& each : runs)
            VERIFY_VERDICT(each.await(), "ok");
        QVERIFY(census.most <= most);
    }

    void oneThatWaitsCanBeStopped()
    {
        Census census;
        JailPool pool(Room{2 * roomFor(waiting("1")).bytes, 99});
        for (int i = 0; i < 3; ++i)
            pool.submit(waiting("90"), {.observer = &census});
        QTRY_COMPARE_WITH_TIMEOUT(census.now.load(), 2, 60'000);
        const JailPool::Handle last = pool.submit(waiting("90"));
        last.stop();
        VERIFY_VERDICT(last.await(), "stopped");
        QCOMPARE(census.now.load(), 2);
    }

    void halfOfTheHostIsLeft()
    {
        const QByteArray total = readFileAt(AT_FDCWD, "/proc/meminfo")->simplified().split(' ').at(1);
        QVERIFY(roomOnThisHost().bytes > 0 && roomOnThisHost().bytes <= total.toLongLong() * 512);
    }

    void aHostThatRunsOutKillsAJailFirst()
    {
        QCOMPARE(run("print(open('/proc/self/oom_score_adj').read())").out, "1000\n\n");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPool)
#include "test_pool.moc"
