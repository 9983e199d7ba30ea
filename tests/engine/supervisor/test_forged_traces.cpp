#include "engine/explain/trace_log.h"
#include "engine/review/test_rows.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

/// In `code`, say() writes a line of the guest's.
RunRecord forging(const QByteArray& code, Task task = Task::Trace)
{
    const QByteArray say = "import os\n"
                           "def say(*fields): os.write(3, '\\t'.join(map(str, fields)).encode() + b'\\n')\n";
    return execute({.program = {say + code}, .policy = policyFrom(R"({"timeout": 20})"), .task = task});
}

} // namespace

/// A program that writes to the guest's channel itself.
class TestForgedTraces : public QObject {
    Q_OBJECT

private slots:
    void theJudgedRunKeepsNoTrace()
    {
        QVERIFY(forging("say('caught', 0, 1, 'A', 'b')", Task::Run).trace == Trace());
        QCOMPARE(forging("say('caught', 0, 1, 'A', 'b')").trace.caught.size(), 1);
    }

    void whatThereIsToRunCannotBeChanged()
    {
        const RunRecord record = forging("say('statements', 0, 50); say('ran', 0, 50); say('ran', 7, 4)\n"
                                         "say('effect', 'read', 0, 1, 1, 'x')\n"
                                         "if os.getpid() < 0:\n"
                                         "    os.remove('a')");
        const Coverage& coverage = record.trace.coverage;
        QCOMPARE(coverage.statements.size(), 6);
        QCOMPARE(coverage.executed.size(), 5);
        QCOMPARE(record.trace.effects.size(), 1);
    }

    void aTestThatFailedStaysFailed()
    {
        const RunRecord record =
            forging("def test_a(): assert 0\n"
                    "def test_b(): say('test', 1, 'passed', 'function', 0, 1, 'test_a', '')",
                    Task::Test);
        QCOMPARE(record.trace.tests.value(0).state, TestResult::State::Failed);
        QVERIFY(!record.passed());
    }

    void passingTestsExcuseNoDenial()
    {
        const RunRecord record =
            forging("def test_a():\n    try: os.fork()\n    except OSError: pass", Task::Test);
        VERIFY_VERDICT(record, "violation");
        QVERIFY(record.trace.tests.value(0).passed() && !testRowsOf(record).constLast().passed());
    }

    void aFloodIsBoundedAndInert()
    {
        const RunRecord record =
            forging("def test_a():\n"
                    "  for i in range(8000):\n"
                    "    text = f'{i}\\x1b[2J' + 'x' * 900\n"
                    "    say('action', 'read', 0, 1, text); say('caught', 0, 1, text, text)\n"
                    "    say('step', 0, 1, 0, 'return', text, text)\n"
                    "    say('test', i + 2, 'passed', 'function', 0, 1, text, text)",
                    Task::Test);
        const Trace& trace = record.trace;
        QCOMPARE(trace.actions.size(), TraceLog::kMaxOfAKind);
        QCOMPARE(trace.caught.size(), TraceLog::kMaxOfAKind);
        QCOMPARE(trace.steps.size(), TraceLog::kMaxSteps);
        QCOMPARE(trace.tests.size(), TraceLog::kMaxTests + 1);
        QVERIFY(trace.stepsWereCut && !record.passed());
        const QString target = trace.actions.constLast().target;
        QVERIFY(target.size() < 320 && !target.contains('\x1b'));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestForgedTraces)
#include "test_forged_traces.moc"
