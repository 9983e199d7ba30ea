#include "engine/run/feedback.h"
#include "engine/run/tuning.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

/// Cases, feedback and tuning.
class TestReview : public QObject {
    Q_OBJECT

private slots:
    void casesAreBatchInputAndComeBackWhole()
    {
        const CaseSet set{"def f(x):\n    return x * 2",
                          &python(),
                          {{"first", "21\n", "42", "print(f(int(input())))"},
                           {"silent", {}, QString(""), {}},
                           {"free", "é\r\n"}}};
        const QByteArray saved = toBatchInput(set);
        QCOMPARE(sandbox({"batch", "-"}, saved).err, "arifos-sandbox: 3 passed, 0 failed\n");
        const CaseSet loaded = fromBatchInput(saved).value();
        QCOMPARE(loaded.program, set.program);
        QVERIFY(loaded.cases == set.cases);
    }

    void casesOfDifferentProgramsLoseNothing()
    {
        const CaseSet loaded = fromBatchInput("{\"code\": \"a\"}\n{\"code\": \"b\", \"id\": 7}").value();
        QCOMPARE(withAppended(loaded.program, loaded.cases.at(1)), "b");
        QCOMPARE(loaded.cases.at(1).name, "7");
        VERIFY_CONTAINS(fromBatchInput("{\"code\": \"a\"}\nnonsense").error().message, "line 2");
    }

    void aDiffShowsTheChangeWithItsContext()
    {
        QStringList shown;
        for (const DiffLine& line :
             diffLines(QString("1 2 3 4 5 6 7 8").split(' '), QString("1 2 3 4 x 6 7 8").split(' ')))
            shown += marked(line);
        QCOMPARE(shown.join('|'), "  …|  3|  4|- 5|+ x|  6|  7|  …");
    }

    void feedbackSaysWhatToRespect()
    {
        VERIFY_CONTAINS(feedbackFor(run("import socket"), {}), "Do not use: subprocess, os.system");
        VERIFY_CONTAINS(feedbackFor(run("bytes(1 << 30)"), {}), "Stay under 128 MiB");
        const QString denied = feedbackFor(run("open('/x', 'w')"), "No files, please.");
        for (const char* part :
             {"violation", "tried to write to /x", "Traceback", "only below /tmp", "No files, please."})
            VERIFY_CONTAINS(denied, part);
        const ReviewCase tried{"sum", "3 4", "7"};
        const QString cases = feedbackFor({{{"fine"}, run("1")}, {tried, run("print(8)")}}, {});
        VERIFY_CONTAINS(cases, "- 7\n    + 8");
        VERIFY_CONTAINS(cases, "1 of 2 cases passed");
    }

    void aRemedyLiftsItsVerdict_data()
    {
        QTest::addColumn<QByteArray>("policy");
        QTest::newRow("import time; time.sleep(0.6)") << QByteArray(R"({"timeout": 0.5})");
        QTest::newRow("bytes(200 << 20)") << QByteArray("{}");
        QTest::newRow("open('a', 'wb').write(bytes(1500000))") << QByteArray(R"({"tmp_size": "1M"})");
        QTest::newRow("print('x' * 1500)") << QByteArray(R"({"output": "1K"})");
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
        for (const char* code : {"1", "1 / 0", "import os; os.fork()", "import no_such_package",
                                 "for i in range(5000): open(str(i), 'w')"})
            QVERIFY2(!remedyFor(run(code), {}), code);
    }

    void fitIsTightAndProved()
    {
        const QList<Trial> trials{
            {"memory", {"b = b'x' * (30 << 20)"}},
            {"untouched memory", {"bytes(50 << 20)"}},
            {"tmp", {"import tempfile; tempfile.TemporaryFile().write(bytes(300000))"}}};
        const Policy fitted = fitLimits(trials, {}, StopFlag()).value();
        QVERIFY(fitted.memory > mebibytes(60) && fitted.memory < mebibytes(110));
        QVERIFY(fitted.tmpSize > Bytes{300000} && fitted.tmpSize < mebibytes(1));
        QVERIFY(fitted.output < kibibytes(8));
        for (const Trial& trial : trials)
            VERIFY_VERDICT(run(trial.request.code, fitted), "ok");
        Trial wrong{"wrong", {"print(1)"}};
        wrong.request.expected = "2";
        VERIFY_CONTAINS(fitLimits({wrong}, {}, StopFlag()).error().message, "wrong output");
    }
};

ARIFOS_TEST_MAIN(QCoreApplication, TestReview)
#include "test_review.moc"
