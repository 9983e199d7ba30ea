#include "engine/review/dropped_tests.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/intake/test_transplant.h"
#include "engine/review/test_rows.h"

namespace arifos {
namespace {

QString nameWithRound(const QString& name, const DroppedTests& dropped)
{
    return Phrase::tr("%1 (round %2)").arg(inertLine(name, 200), dropped.round + 1).english();
}

QList<TestResult> rowsOf(const DroppedTests& dropped, const RunRecord& record)
{
    QList<TestResult> rows = record.trace.tests;
    // The program's own tests have a run of their own.
    rows.removeIf([](const TestResult& row) { return !row.name.contains(kTransplantMark); });
    for (TestResult& row : rows) {
        row.name = nameWithRound(row.name.remove(kTransplantMark), dropped);
        row.place = inProgram(row.place, record.request);
    }
    const QString name = nameWithRound(dropped.tests.first().name, dropped);
    // What the kernel saw stands, whatever the tests say of themselves.
    if (record.ran && record.verdict != Verdict::Ok)
        rows += {TestResult::State::Failed, "function", name, verdictWithSummary(record).english()};
    else if (rows.isEmpty())
        rows += {TestResult::State::Unsupported, "function", name, "it cannot be loaded with this program"};
    return rows;
}

} // namespace

QList<TestResult> rowsOfDroppedTests(const Review& review)
{
    QList<TestResult> rows;
    for (const DroppedTests& dropped : review.droppedTests()) {
        if (const SharedRecord record = review.currentRunOf(dropped))
            rows += rowsOf(dropped, *record);
    }
    return rows;
}

QList<Reason> findDroppedTests(const Review& review)
{
    QList<Reason> reasons;
    for (const TestResult& row : rowsOfDroppedTests(review)) {
        if (row.state == TestResult::State::Failed)
            reasons += {Reason::Kind::TestFailed,
                        row.name + ": " + row.message,
                        row.place,
                        {},
                        Tr::tr("A test of an earlier round fails")};
    }
    const QList<WrittenTest>& own = review.round().writtenTests;
    for (const DroppedTests& dropped : review.droppedTests()) {
        for (const WrittenTest& test : dropped.tests) {
            const auto namesake =
                std::find_if(own.begin(), own.end(), [&](auto& each) { return each.name == test.name; });
            const Phrase message = namesake == own.end()
                                       ? Phrase::tr("%1 of round %2 is left out. It still runs.")
                                       : Phrase::tr("%1 differs from round %2. That one still runs.");
            reasons += {Reason::Kind::TestWeakened,
                        message.arg(inertLine(test.name, 200), dropped.round + 1),
                        namesake == own.end() ? Place() : namesake->place,
                        {},
                        Tr::tr("OK, but it drops an earlier test")};
        }
    }
    return reasons;
}

} // namespace arifos
