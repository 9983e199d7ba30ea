#include "engine/change/changes.h"
#include "engine/policy/policy_library.h"
#include "engine/review/assessment.h"
#include "engine/running/scheduler.h"
#include "tests/support/repository.h"
#include "tests/support/reviews.h"

using namespace arifos;
using namespace arifos::test;

namespace {

QString outcomeOf(Review& review)
{
    JailPool pool;
    runAllDue(pool, review, {});
    const auto mutation = review.currentMutation();
    return outline(assess(review).toJson()) + ' ' + (mutation ? mutation->summary().english() : QString());
}

} // namespace

/// What is not run again comes out as if it had been.
class TestReuse : public QObject {
    Q_OBJECT

private slots:
    void aNewCaseJudgesOnlyWhatHadSurvived()
    {
        const Program program(
            "def fee(kg, rush):\n    if kg >= 10:\n        return 0\n    return kg + 5 if rush else kg\n"
            "def test_fee():\n    assert fee(50, False) == 0\n    assert fee(2, True) > 0\n");
        Review review(program);
        VERIFY_CONTAINS(outcomeOf(review), "weak-tests");
        QVERIFY(!mutationRequest(review).earlier);
        for (const Case& trial : {Case{.expected = "0", .call = "fee(10, False)"},
                                  Case{.expected = "7", .call = "fee(2, True)"}}) {
            review.addCase(trial);
            review.scope = Scope::Runs;
            outcomeOf(review);
            QVERIFY(mutationRequest(review).earlier);
            review.scope = Scope::Everything;
            Review fresh(program);
            for (const Case& each : review.cases())
                fresh.addCase(each);
            QCOMPARE(outcomeOf(review), outcomeOf(fresh));
        }
        // What only that case has caught is at large again.
        review.removeCase(0);
        QVERIFY(!mutationRequest(review).earlier);
        VERIFY_CONTAINS(outcomeOf(review), "weak-tests:2");
    }

    void aRoundOfAChangeRunsOnlyTheFilesThatAreNew()
    {
        const TestRepository repository(shop::files());
        Review review;
        review.policy = policyNamed(kProjectPolicy).value();
        review.scope = Scope::Tests;
        const auto dueAfter = [&](const Files& edit) {
            repository.write(edit);
            review.beginRound(readChange({repository.folder, "HEAD"}).value(), {}, {});
            const qsizetype due = dueRuns(review).size();
            outcomeOf(review);
            return due;
        };
        const auto fixed = [&] { return assess(review).compared.value_or(ComparedTests()).fixed.size(); };
        QCOMPARE(dueAfter(shop::fix()), 2);
        QCOMPARE(dueAfter({{"shop.py", shop::kFixed + "# More.\n"}}), 1);
        QCOMPARE(fixed(), 1);
        // This test passes on the old code too, which only a new run of that can show.
        QCOMPARE(dueAfter({{"tests/test_shop.py",
                            shop::kTests + QByteArray(shop::kNewTest).replace("' a '", "'a'")}}),
                 2);
        QCOMPARE(fixed(), 0);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReuse)
#include "test_reuse.moc"
