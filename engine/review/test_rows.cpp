#include "engine/review/test_rows.h"

#include "engine/review/dropped_tests.h"
#include "engine/review/due_runs.h"
#include "engine/review/naming.h"
#include "engine/review/tracing.h"

namespace arifos {
namespace {

TestResult rowOfCase(const Review& review, qsizetype index)
{
    TestResult row{TestResult::State::Found, "case", labelOf(review.cases()[index]).local()};
    const SharedRecord record = review.currentResult(index);
    const CaseState state = review.stateOfCase(index);
    if (state == CaseState::Passed) {
        row.state = TestResult::State::Passed;
    } else if (state == CaseState::Unchecked) {
        row.state = TestResult::State::Unchecked;
        row.message = Phrase::tr("It ended well, and checks nothing.").local();
    } else if (!record && holdsTooMuch(review)) {
        row.message =
            Phrase::tr("The others left more than %1 of output and files.").arg(describe(kMaxHeld)).local();
    } else if (record && record->verdict != Verdict::Stopped) {
        row = {TestResult::State::Failed, row.origin, row.name, whyFailed(*record).local(),
               record->errorPlace};
    }
    return row;
}

} // namespace

QList<TestResult> testRowsOf(const RunRecord& tests)
{
    QList<TestResult> rows = tests.trace.tests;
    const bool isOk = tests.verdict == Verdict::Ok;
    // What the kernel saw stands, whatever the tests say of themselves.
    if (!tests.passed() && tests.verdict != Verdict::Stopped &&
        (!isOk || std::all_of(rows.cbegin(), rows.cend(), std::mem_fn(&TestResult::passed)))) {
        rows += {TestResult::State::Failed, "function", "(the run of the tests)",
                 isOk && !tests.trace.testsEnded ? "It exited before the tests had ended."
                                                 : verdictWithSummary(tests).english(),
                 tests.errorPlace};
    }
    return rows;
}

QList<TestResult> testRowsOf(const Review& review)
{
    QList<TestResult> rows = review.currentTests() ? testRowsOf(*review.currentTests()) : QList<TestResult>();
    rows += rowsOfDroppedTests(review);
    for (qsizetype index = 0; index < review.cases().size(); ++index)
        rows += rowOfCase(review, index);
    for (const SharedRecord& judged : review.currentRecords()) {
        if (const SharedRecord traced = review.traceOf(judged);
            traced && isDeniedOnlyWhenWatched(*judged, *traced))
            return rows << TestResult{TestResult::State::Failed, "case", "(a second run)",
                                      verdictWithSummary(*traced).english()};
    }
    return rows;
}

Place inProgram(const Place& place, const RunRequest& request)
{
    const QByteArray& text = request.program.text();
    const bool isInCase = request.caseStart() && place.file == request.program.entry() &&
                          place.line > text.count('\n') + (text.isEmpty() ? 0 : 1);
    return isInCase ? Place() : place;
}

} // namespace arifos
