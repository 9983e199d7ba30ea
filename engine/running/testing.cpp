#include "engine/running/testing.h"

#include "engine/base/json.h"
#include "engine/review/naming.h"
#include "engine/review/trace_summary.h"
#include "engine/review/tracing.h"
#include "engine/running/batch.h"

#include <QThread>

namespace arifos {
namespace {

constexpr auto Found = TestResult::State::Found, Passed = TestResult::State::Passed,
               Failed = TestResult::State::Failed;

/// A review holds its records whole. Past this much of their output and files, no more runs begin.
constexpr Bytes kMaxHeld = mebibytes(256);

void runAll(JailPool& pool, QList<BatchJob> jobs, const StopEvent& stop, std::atomic<qint64>& held)
{
    const auto next = [&] {
        return jobs.isEmpty() || Bytes{held} > kMaxHeld ? std::nullopt : std::optional(jobs.takeFirst());
    };
    runBatch(pool, next, QThread::idealThreadCount(), stop, [&](const RunRecord& record) {
        held += record.out.size() + record.err.size() + sizeOf(contentsOf(record.changes));
    });
}

TestResult rowOfCase(const Review& review, qsizetype index)
{
    TestResult row{Found, "case", labelOf(review.cases()[index])};
    if (const SharedRecord record = review.currentResult(index); !record) {
        row.message = "The cases before it left more than " + describe(kMaxHeld) + " of output and files.";
    } else {
        row.state = record->passed() ? Passed : Failed;
        row.place = record->errorPlace;
        if (!record->passed())
            row.message = whyFailed(*record);
        else if (review.stateOfCase(index) == CaseState::Unchecked)
            row.message = "It ended well, and expects nothing more.";
    }
    return row;
}

} // namespace

void runTestsAndCases(JailPool& pool, Review& review, const StopEvent& stop,
                      const std::function<void(const RunRecord&)>& keep)
{
    QList<BatchJob> jobs{{review.testRequest(), [&](const RunRecord* record) {
                              review.addTests(std::make_shared<RunRecord>(*record));
                              keep(*record);
                          }}};
    QList<BatchJob> traces;
    const auto takeResult = [&](const RunRecord* record) {
        const auto judged = std::make_shared<RunRecord>(*record);
        review.addCaseResult(judged);
        keep(*judged);
        if (const auto request = tracedRequest(*judged)) {
            traces += {*request, [&, judged](const RunRecord* traced) {
                           review.addTrace(judged->id, std::make_shared<RunRecord>(*traced));
                           if (belongsInHistory(*judged, *traced))
                               keep(*traced);
                       }};
        }
    };
    for (const Case& trial : review.cases())
        jobs += {review.requestFor(trial), takeResult};
    std::atomic<qint64> held = 0;
    runAll(pool, jobs, stop, held);
    runAll(pool, traces, stop, held);
}

void runForDecision(JailPool& pool, Review& review, int inputFd, const StopEvent& stop,
                    const std::function<void(const RunRecord&)>& keep)
{
    // Only the guest knows for sure whether there are tests.
    runTestsAndCases(pool, review, stop, [&](const RunRecord& record) {
        if (record.request.task != Task::Test || !record.passed() || !record.trace.tests.isEmpty())
            keep(record);
    });
    if (!review.cases().isEmpty())
        return;
    const auto judged =
        std::make_shared<RunRecord>(pool.run(review.requestFor({}), {.stop = stop, .inputFd = inputFd}));
    review.addRun(judged);
    keep(*judged);
    if (const auto request = tracedRequest(*judged)) {
        const auto traced = std::make_shared<RunRecord>(pool.run(*request, {.stop = stop}));
        review.addTrace(judged->id, traced);
        if (belongsInHistory(*judged, *traced))
            keep(*traced);
    }
}

QList<TestResult> testRowsOf(const RunRecord& tests)
{
    QList<TestResult> rows = tests.trace.tests;
    const bool isOk = tests.verdict == Verdict::Ok;
    // What the kernel saw stands, whatever the tests say of themselves.
    if (!tests.passed() &&
        (!isOk || std::all_of(rows.cbegin(), rows.cend(), std::mem_fn(&TestResult::passed)))) {
        rows += {Failed, "function", "(the run of the tests)",
                 isOk && !tests.trace.testsEnded ? "It exited before the tests had ended."
                                                 : verdictWithSummary(tests).english(),
                 tests.errorPlace};
    }
    return rows;
}

QList<TestResult> testRowsOf(const Review& review)
{
    QList<TestResult> rows = review.currentTests() ? testRowsOf(*review.currentTests()) : QList<TestResult>();
    for (qsizetype index = 0; index < review.cases().size(); ++index)
        rows += rowOfCase(review, index);
    if (const SharedRecord denied = deniedWhenWatched(review))
        rows += {Failed, "case", "(a second run)", verdictWithSummary(*denied).english()};
    return rows;
}

QJsonObject testsJson(const Review& review)
{
    const QList<TestResult> rows = testRowsOf(review);
    const RunRecord tests = review.currentTests() ? *review.currentTests() : RunRecord();
    Coverage coverage = tests.trace.coverage;
    coverage.join(summarizeTraces(review).coverage);
    const SharedRecord denied = deniedWhenWatched(review);
    const SharedRecord telling = denied ? denied : review.currentRecords().value(0);
    const RunRecord& worst = telling ? *telling : tests;
    return {{"passed",
             !rows.isEmpty() && std::all_of(rows.begin(), rows.end(), std::mem_fn(&TestResult::passed))},
            {"tests", jsonArray(rows, std::mem_fn(&TestResult::toJson))},
            {"coverage", coverage.toSummaryJson()},
            {"effects", effectsJson(tests.trace.effects, coverage)},
            {"verdict", nameOf(worst.verdict)},
            {"summary", worst.summary.english()},
            {"findings", jsonArray(tests.findings, [](auto& each) { return each.toJson(Form::Public); })},
            {"program_sha256", review.program().sha256()}};
}

SharedRecord deniedWhenWatched(const Review& review)
{
    for (const SharedRecord& judged : review.currentRecords()) {
        if (SharedRecord traced = review.traceOf(judged); traced && belongsInHistory(*judged, *traced))
            return traced;
    }
    return nullptr;
}

bool belongsInHistory(const RunRecord& judged, const RunRecord& traced)
{
    return traced.verdict == Verdict::Violation && judged.verdict != Verdict::Violation;
}

} // namespace arifos
