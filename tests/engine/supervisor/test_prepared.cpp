#include "engine/review/tracing.h"
#include "tests/support/support.h"

#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

/// Waits until the jail does.
bool keepReady(JailPool& pool, const Policy& policy, const Language& language)
{
    const auto ready = std::make_shared<std::atomic<bool>>();
    pool.keepReady(policy, language,
                   [ready](const std::optional<HostProblem>& problem) { *ready = !problem; });
    return QTest::qWaitFor([&] { return ready->load(); }, 20'000);
}

struct BwrapWatcher : RunObserver {
    void onAdmitted(const Admission& admission) override { pid = admission.bwrapPid; }
    qint64 pid = 0;
};

} // namespace

/// A jail that waits for its program is as good as a new one, and costs nothing.
class TestPrepared : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(orphansEnd()); }

    void aPreparedJailThatDiedIsReplaced()
    {
        JailPool pool;
        QVERIFY(keepReady(pool, {}, python()));
        const QList<pid_t> jail = descendants(getpid());
        kill(jail.last(), SIGKILL);
        QTRY_VERIFY(descendants(getpid()).size() <= 1);
        VERIFY_VERDICT(pool.run(requestOf("print(1)")), "ok");
    }

    void aPreparedJailServesOneProgramUnderItsOwnPolicy()
    {
        JailPool pool;
        const Policy brief = policyFrom(R"({"timeout": 2})");
        QVERIFY(keepReady(pool, brief, python()));
        const pid_t waiting = descendants(getpid()).first();
        QThread::msleep(2200);
        // Neither of these may have it.
        VERIFY_VERDICT(pool.run({.program = {"1"}, .policy = brief, .task = Task::Check}), "ok");
        VERIFY_VERDICT(pool.run(requestOf("import time; time.sleep(2.2)", policyFrom(R"({"timeout": 30})"))),
                       "ok");
        BwrapWatcher watcher;
        VERIFY_VERDICT(pool.run(requestOf("open('kept', 'w')", brief), {.observer = &watcher}), "ok");
        QCOMPARE(watcher.pid, waiting);
        QVERIFY(keepReady(pool, brief, python()));
        QCOMPARE(pool.run(requestOf("import os; print(os.listdir())", brief)).out, "[]\n");
    }

    void aPreparedJailTracesAsANewOneDoes()
    {
        for (const auto& [language, code] :
             {std::pair(&python(), "import os\nif os.environ.get('A'):\n    os.remove('a')\nprint(1)"),
              {&javascript(), "if (process.env.A)\n    require('fs').rmSync('a');\nconsole.log(1);"}}) {
            JailPool pool;
            const RunRecord judged = pool.run(requestOf(code, {}, *language));
            const RunRequest request = tracedRequest(judged).value();
            const RunRecord inANewOne = pool.run(request);
            QTRY_VERIFY(descendants(getpid()).isEmpty());
            QVERIFY(keepReady(pool, withRoomForTrace({}), *language));
            const pid_t waiting = descendants(getpid()).first();
            BwrapWatcher watcher;
            const RunRecord traced = pool.run(request, {.observer = &watcher});
            QCOMPARE(watcher.pid, waiting);
            QCOMPARE(traced.trace.coverage.executed.size() + 1, traced.trace.coverage.statements.size());
            QCOMPARE(tracedJson(judged, traced), tracedJson(judged, inANewOne));
        }
    }

    void aFinishedJailIsFreedAtOnce()
    {
        JailPool pool;
        VERIFY_VERDICT(pool.run(requestOf("open('a', 'wb').write(bytes(1 << 20))")), "ok");
        QTRY_VERIFY(descendants(getpid()).isEmpty());
        // A descriptor for the jail's /tmp or its root would keep all that was written there.
        const auto holdsAFolder = [] {
            return std::ranges::any_of(listFolderAt(AT_FDCWD, "/proc/self/fd"), [](const QByteArray& fd) {
                const QByteArray target = readLinkAt(AT_FDCWD, "/proc/self/fd/" + fd);
                return target == "/" || target == "/tmp";
            });
        };
        QTRY_VERIFY(!holdsAFolder());
        QVERIFY(keepReady(pool, {}, python()));
        QVERIFY(holdsAFolder());
        pool.stopKeepingReady();
        QTRY_VERIFY(!holdsAFolder());
    }

    void aPreparedJailsRehearsalLeavesNoTrace()
    {
        for (const Language* language : languages()) {
            Policy policy =
                policyFrom(R"({"banned": {"python": ["f", "x.y"], "javascript": ["fs", "require"]}})");
            policy.memory = language->leastMemory;
            Execution execution;
            QVERIFY(execution.prepare(policy, *language, StopEvent()));
            const RunRecord result = runOne(execution, requestOf("'import'", policy, *language), {});
            VERIFY_VERDICT(result, "ok");
            QVERIFY(result.findings.isEmpty() && (result.out + result.err).isEmpty());
        }
    }

    void aPreparedJailUsesNoProcessorTime()
    {
        for (const Language* language : languages()) {
            JailPool pool;
            QVERIFY(keepReady(pool, {}, *language));
            const auto used = [] {
                QList<QByteArray> times;
                for (const pid_t pid : descendants(getpid()))
                    times += readFileAt(AT_FDCWD, "/proc/" + QByteArray::number(pid) + "/stat")
                                 .value()
                                 .split(' ')
                                 .mid(13, 2);
                return times;
            };
            // Node's helper threads go on for a while, and for longer on a busy host.
            const auto staysTheSame = [&] {
                const QList<QByteArray> before = used();
                QThread::msleep(1000);
                return before.size() == 6 && used() == before;
            };
            int tries = 0;
            while (!staysTheSame())
                QVERIFY(++tries < 20);
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPrepared)
#include "test_prepared.moc"
