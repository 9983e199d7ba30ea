#include "engine/tuning/remedy.h"
#include "engine/tuning/tuning.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

Expected<Fit> fit(const QList<Trial>& trials, const Policy& policy = {})
{
    JailPool pool;
    return fitLimits(pool, trials, policy, StopEvent());
}

} // namespace

class TestTuning : public QObject {
    Q_OBJECT

private slots:
    void aRemedyLiftsItsVerdict_data()
    {
        QTest::addColumn<QByteArray>("policy");
        QTest::newRow("import time; time.sleep(0.6)") << QByteArray(R"({"timeout": 0.5})");
        QTest::newRow("bytes(200 << 20)") << QByteArray("{}");
        QTest::newRow("open('a', 'wb').write(bytes(1500000))") << QByteArray(R"({"tmp_size": "1M"})");
        QTest::newRow("print('x' * 1500)") << QByteArray(R"({"output": "1K"})");
        QTest::newRow(
            "import sys; sys.setrecursionlimit(99999); f = lambda n: n and sum(map(f, [n - 1])); f(3000)")
            << QByteArray(R"({"stack": "1M"})");
        QTest::newRow("import socket; eval('1')") << QByteArray("{}");
        QTest::newRow("import threading; threading.Thread().start()") << QByteArray("{}");
    }

    void aRemedyLiftsItsVerdict()
    {
        QFETCH(const QByteArray, policy);
        const auto remedy = remedyFor(run(QTest::currentDataTag(), policyFrom(policy)), policyFrom(policy));
        QVERIFY(remedy);
        VERIFY_VERDICT(run(QTest::currentDataTag(), remedy->policy), "ok");
    }

    void nothingIsOfferedThatWouldNotHelp()
    {
        for (const char* code :
             {"1", "1 / 0", "import os; os.fork()", "for i in range(5000): open(str(i), 'w')"})
            QVERIFY2(!remedyFor(run(code), {}), code);
    }

    void aPackageThatIsNotInstalledChangesNoPolicy()
    {
        const Remedy remedy = remedyFor(run("import no_such_package"), {}).value();
        QCOMPARE(remedy.step, Remedy::Step::Install);
        QCOMPARE(remedy.policy, Policy());
        VERIFY_CONTAINS(remedy.title, "install");
    }

    void fitIsTightAndProved()
    {
        const QList<Trial> trials{
            {"memory", requestOf("b = b'x' * (30 << 20)")},
            {"untouched memory", requestOf("bytes(50 << 20)")},
            {"tmp", requestOf("import tempfile; tempfile.TemporaryFile().write(bytes(300000))")}};
        const auto [fitted, stillFailing] = fit(trials).value();
        QVERIFY(fitted.memory > mebibytes(60) && fitted.memory < mebibytes(110));
        QVERIFY(fitted.tmpSize > Bytes{300000} && fitted.tmpSize < mebibytes(1));
        QVERIFY(fitted.output < kibibytes(8));
        QCOMPARE(stillFailing, QStringList());
        for (const Trial& trial : trials)
            VERIFY_VERDICT(run(trial.request.code(), fitted), "ok");
    }

    void fitRaisesTheLimitsThatAreInTheWay()
    {
        const QByteArray code = "import time; time.sleep(0.4); b = b'x' * (150 << 20)";
        const Fit fitted = fit({{"both", requestOf(code)}}, policyFrom(R"({"timeout": 0.2})")).value();
        QVERIFY(fitted.policy.memory > mebibytes(150) && fitted.policy.memory < mebibytes(300));
        QVERIFY(fitted.policy.timeout < std::chrono::seconds(15) && fitted.stillFailing.isEmpty());
        VERIFY_VERDICT(run(code, fitted.policy), "ok");
    }

    void fitNamesWhatNoLimitWouldMend()
    {
        const Trial wrong{"wrong",
                          {.program = {"b = b'x' * (40 << 20); print(1)"}, .trial = {.expected = "2"}}};
        const Trial blocked{"blocked", requestOf("import socket")};
        const Fit fitted = fit({wrong, blocked}).value();
        QCOMPARE(fitted.stillFailing.size(), 2);
        QCOMPARE(fitted.stillFailing.first(), "wrong: expected 2, got 1");
        QCOMPARE(run(wrong.request.code(), fitted.policy).out, "1\n");
        VERIFY_CONTAINS(fit({blocked}).error().message, "socket is banned");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestTuning)
#include "test_tuning.moc"
