#include "engine/review/typed_case.h"
#include "engine/running/batch.h"
#include "engine/running/session.h"
#include "tests/support/support.h"

#include <QSignalSpy>

using namespace arifos;
using namespace arifos::test;

namespace {

bool settles(const ReviewSession& session)
{
    return QTest::qWaitFor([&] { return !session.scheduler().isBusy(); }, 30'000);
}

} // namespace

/// Cases and batches in real jails.
class TestSession : public QObject {
    Q_OBJECT

private slots:
    void aTypedCallShowsItsValue_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("text is quoted")
            << "python" << QByteArray("def f(): return '1'") << "f()" << QByteArray("'1'");
        QTest::newRow("the program's own output")
            << "python" << QByteArray("print('a', end='')\nf = abs") << "f(-2)  # two" << QByteArray("2");
        QTest::newRow("lines before")
            << "python" << QByteArray("f = len") << "x = [1]\nf(x)" << QByteArray("1");
        QTest::newRow("a statement") << "python" << QByteArray("f = len") << "print(f('ab'))"
                                     << QByteArray("2\n");
        QTest::newRow("input") << "python" << QByteArray("print(input()[::-1])") << "3 4"
                               << QByteArray("4 3\n");
        QTest::newRow("a promise") << "javascript"
                                   << QByteArray("async function f() { return [1, {a: 'b'}] }") << "f();"
                                   << QByteArray("[ 1, { a: 'b' } ]");
    }

    void aTypedCallShowsItsValue()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, code);
        QFETCH(const QString, typed);
        QFETCH(const QByteArray, value);
        JailPool pool;
        ReviewSession session(pool);
        session.beginRound({code, *languageNamed(language).value()}, {}, {});
        session.addCases({caseFromTyped(typed, session.review().program().language())});
        QVERIFY(settles(session));
        QCOMPARE(session.review().currentResult(0)->got(), value);
        QCOMPARE(session.review().stateOfCase(0), CaseState::Unchecked);
        session.keepResult(0);
        QVERIFY(settles(session));
        QCOMPARE(session.assessment().colour(), Colour::Green);
    }

    void aCallThatIsNeverReachedDoesNotPass()
    {
        JailPool pool;
        ReviewSession session(pool);
        session.beginRound({"def f(): return ''\nraise SystemExit"}, {}, {});
        session.addCases({{.expected = "", .call = "f()"}});
        QVERIFY(settles(session));
        QCOMPARE(session.review().currentResult(0)->outcome, Outcome::NoValue);
        QCOMPARE(session.assessment().colour(), Colour::Red);
    }

    void aValueThatChangesDoesNotPassByBeingKept()
    {
        JailPool pool;
        ReviewSession session(pool);
        session.beginRound({"import os"}, {}, {});
        session.addCases({{.call = "os.urandom(16)"}});
        QVERIFY(settles(session));
        session.keepResult(0);
        QVERIFY(settles(session));
        QCOMPARE(session.review().stateOfCase(0), CaseState::Failed);
    }

    void aNewRoundStopsTheOldOnesRunsAndRunsTheCasesAgain()
    {
        JailPool pool;
        ReviewSession session(pool);
        const QSignalSpy ran(&session, &ReviewSession::ran);
        session.beginRound({"import time\ndef f(): time.sleep(20)"}, {}, {});
        session.addCases({{.expected = "1", .call = "f()"}});
        QVERIFY(!session.decide(Decision::Choice::Reject));
        session.beginRound({"def f(): return 1"}, {}, {});
        QVERIFY(settles(session));
        QCOMPARE(ran.size(), 2);
        QCOMPARE(session.review().rounds().first().results.first()->verdict, Verdict::Stopped);
        QCOMPARE(session.review().stateOfCase(0), CaseState::Passed);
        QVERIFY(!session.decide(Decision::Choice::Accept)->reviewer.isEmpty());

        session.setMayRun(false);
        session.beginRound({"def f(): return 2"}, {}, {});
        QVERIFY(!session.isRunning());
    }

    void aRunThatWasReplacedDoesNotWaitForItsTrace()
    {
        JailPool pool;
        ReviewSession session(pool);
        session.beginRound({"print(1)"}, {}, {});
        QList<std::weak_ptr<const RunRecord>> runs;
        bool firstIsHeld = true;
        // Each run starts before the last one's trace can.
        connect(&session, &ReviewSession::runFinished, this, [&](const SharedRecord& record) {
            runs += record;
            firstIsHeld = !runs.constFirst().expired();
            if (runs.size() < 3)
                session.run({});
        });
        session.run({});
        QVERIFY(settles(session));
        QVERIFY(!firstIsHeld);
        QVERIFY(session.review().traceOf(session.review().currentRun()));
    }

    void fewInputsWaitBehindASlowCase()
    {
        constexpr int kCases = 40;
        std::atomic<int> delivered = 0;
        int taken = 0;
        int mostAhead = 0;
        JailPool pool;
        const StopEvent stop;
        const auto next = [&] {
            if (taken == kCases)
                return BatchJob();
            mostAhead = std::max(mostAhead, taken - delivered);
            const RunRequest request{.program = {taken++ == 0 ? "import time; time.sleep(3)" : "1"},
                                     .trial = {.input = QByteArray(4'000'000, 'x')}};
            return runJob(pool, request, stop, [&](const RunRecord&) { ++delivered; });
        };
        runBatch(next, 2, stop);
        QCOMPARE(delivered, kCases);
        // 32 MiB of finished ones, and the two that run.
        QVERIFY2(mostAhead <= 11, qPrintable(QString::number(mostAhead)));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestSession)
#include "test_session.moc"
