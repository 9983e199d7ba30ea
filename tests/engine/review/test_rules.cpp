#include "engine/base/text.h"
#include "engine/report/check_groups.h"
#include "engine/report/report.h"
#include "engine/review/deciding.h"
#include "engine/review/due_runs.h"
#include "engine/review/naming.h"
#include "engine/review/typed_case.h"
#include "engine/review/values.h"
#include "tests/support/support.h"

#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kProgram = "def f(x): return x\n";

/// Of a program with two statements, in which these ran. The second one can delete.
Trace traceWith(const std::set<Place>& executed, bool hasEffect = false)
{
    Trace trace{.coverage = {{{"program.py", 1}, {"program.py", 2}}, executed, true, std::map<Part, bool>()}};
    if (hasEffect)
        trace.effects += {Effect::Kind::Delete, "os.remove", {"program.py", 2}, 2};
    return trace;
}

Trace wholeTrace()
{
    return traceWith({{"program.py", 1}, {"program.py", 2}});
}

void addTrace(Review& review, const RunRecord& judged, const Trace& trace,
              const std::function<void(RunRecord&)>& change = {})
{
    RunRecord traced = recordOf(judged.request, judged.verdict, judged.out);
    traced.trace = trace;
    traced.trace.assertions = 0;
    if (change)
        change(traced);
    review.addTrace(judged.id, std::make_shared<RunRecord>(traced));
}

void addRun(Review& review, Verdict verdict, const QByteArray& out = "shown")
{
    const RunRecord record = recordOf(review.requestFor({}), verdict, out);
    review.addRun(std::make_shared<RunRecord>(record));
    addTrace(review, record, wholeTrace());
}

void addTests(Review& review, const QList<TestResult::State>& states, bool ended = true)
{
    RunRecord record = recordOf(review.testRequest());
    record.trace = wholeTrace();
    record.trace.testsEnded = ended;
    for (const TestResult::State state : states)
        record.trace.tests += {state, "function", "test_f"};
    record.settle();
    review.addTests(std::make_shared<RunRecord>(record));
}

void addCase(Review& review, const std::optional<QByteArray>& expected, std::optional<Verdict> verdict)
{
    const Case trial{.expected = expected,
                     .appended = "print(f(" + QByteArray::number(review.cases().size()) + "))"};
    review.addCase(trial);
    if (!verdict)
        return;
    const RunRecord record = recordOf(review.requestFor(trial), *verdict, "1");
    review.addCaseResult(std::make_shared<RunRecord>(record));
    addTrace(review, record, wholeTrace());
}

/// As if the tests, a bare run and the search, where they are due, had shown nothing.
void finish(Review& review)
{
    if (!review.currentTests())
        addTests(review, {});
    if (!review.currentRun())
        addRun(review, Verdict::Ok, {});
    review.addExploration({.request = review.requestFor({}), .examples = examplesIn(review.cases())});
    review.addMutation({.request = review.requestFor({}), .basis = basisOf(review.judges())});
}

/// The review after `steps`, each of which is one word.
Review after(const QString& steps)
{
    Review review{Program(kProgram)};
    using State = TestResult::State;
    const auto retrace = [&](const Trace& trace, const std::function<void(RunRecord&)>& change = {}) {
        addTrace(review, *review.round().run, trace, change);
    };
    const QMap<QString, std::function<void()>> actions{
        {"untraced", [&] { retrace({}); }},
        {"half",
         [&] {
             retrace(traceWith({{"program.py", 1}}));
         }},
        {"half-with-effect",
         [&] {
             retrace(traceWith({{"program.py", 1}}, true));
         }},
        {"unsteady", [&] { retrace(wholeTrace(), [](auto& run) { run.out = "other"; }); }},
        {"denied-later", [&] { retrace(wholeTrace(), [](auto& run) { run.verdict = Verdict::Violation; }); }},
        {"ok-later", [&] { retrace(wholeTrace(), [](auto& run) { run.verdict = Verdict::Ok; }); }},
        {"tests-pass", [&] { addTests(review, {State::Passed}); }},
        {"tests-none", [&] { addTests(review, {}); }},
        {"tests-fail",
         [&] {
             addTests(review, {State::Passed, State::Failed});
         }},
        {"tests-unsupported",
         [&] {
             addTests(review, {State::Passed, State::Unsupported});
         }},
        {"tests-exit", [&] { addTests(review, {State::Passed}, false); }},
        {"silent", [&] { addRun(review, Verdict::Ok, {}); }},
        {"+passes", [&] { addCase(review, "1", Verdict::Ok); }},
        {"+wrong", [&] { addCase(review, "2", Verdict::Ok); }},
        {"+dies", [&] { addCase(review, "1", Verdict::Error); }},
        {"+stopped", [&] { addCase(review, "1", Verdict::Stopped); }},
        {"+open", [&] { addCase(review, {}, Verdict::Ok); }},
        {"+waiting", [&] { addCase(review, "1", {}); }},
        {"edit", [&] { review.edit({"def f(x): pass"}); }},
        {"undo", [&] { review.edit({kProgram}); }},
        {"clear", [&] { review.edit({" \n"}); }},
        {"language",
         [&] {
             review.edit({kProgram, javascript()});
         }},
        {"paste", [&] { review.beginRound({"def f(x): ..."}, {}, {}); }},
        {"paste-same", [&] { review.beginRound({kProgram}, {}, {}); }},
        {"paste-part",
         [&] {
             review.beginRound({"f = 1"}, {}, {.leftOut = {{7, 9, "another block"}}});
         }},
        {"back", [&] { review.goToRound(review.roundIndex() - 1); }},
        {"loosen", [&] { review.policy.threads = true; }},
        {"rename-policy", [&] { review.policy.name = "team"; }},
        {"expect-other",
         [&] { review.setCase(0, {.expected = "9", .appended = review.cases()[0].appended}); }},
        {"rename-case",
         [&] { review.setCase(0, {.name = "a", .expected = "1", .appended = review.cases()[0].appended}); }},
        {"remove-first", [&] { review.removeCase(0); }},
        {"accept",
         [&] {
             finish(review);
             review.setDecision(decide(review, Decision::Choice::Accept, "aisha", {}).value());
         }},
        {"done", [&] { finish(review); }},
    };
    for (const QString& step : steps.split(' ', Qt::SkipEmptyParts)) {
        if (const auto verdict = verdictNamed(step))
            addRun(review, *verdict);
        else
            actions.value(step, [&] { qFatal("No step %s", qPrintable(step)); })();
    }
    return review;
}

} // namespace

/// The rules of a review, with no jail.
class TestRules : public QObject {
    Q_OBJECT

private slots:
    void firstReason_data()
    {
        using enum Reason::Kind;
        using enum Assessment::Accepting;
        QTest::addColumn<int>("kind");
        QTest::addColumn<int>("accepting");
        const auto row = [](const char* steps, std::optional<Reason::Kind> kind,
                            Assessment::Accepting accepting) {
            QTest::newRow(steps) << (kind ? static_cast<int>(*kind) : -1) << static_cast<int>(accepting);
        };
        const std::optional<Reason::Kind> green;
        row("+waiting", NotRun, Refused);
        row("ok", TestsNotRun, AfterDueRuns);
        row("ok tests-none", NotExplored, AfterDueRuns);
        row("tests-pass", ProgramNotRun, AfterDueRuns);
        row("ok done", green, Allowed);
        row("+passes +passes done", green, Allowed);
        row("ok untraced done", Untraceable, Allowed);
        row("ok half done", NotCovered, Allowed);
        row("ok half +passes done", green, Allowed);
        row("ok half tests-pass done", green, Allowed);
        row("+passes edit remove-first ok half done", NotCovered, Allowed);
        row("tests-pass edit ok half done", NotCovered, Allowed);
        row("paste-part ok half-with-effect done", EffectNotReached, Allowed);
        row("ok unsteady done", Unsteady, Allowed);
        row("ok denied-later done", DeniedWhenWatched, Overrides);
        row("violation ok-later done", RunFailed, Overrides);
        row("violation tests-pass", RunFailed, Overrides);
        row("tests-pass done", green, Allowed);
        row("tests-pass done edit", Stale, Refused);
        row("tests-none", NotRun, Refused);
        row("ok tests-fail", TestFailed, Overrides);
        row("ok tests-unsupported", TestSkipped, Allowed);
        row("ok tests-exit", TestFailed, Overrides);
        row("silent done", NothingShown, Allowed);
        row("silent +passes done", green, Allowed);
        row("+passes +open done", CaseUnchecked, Allowed);
        row("ok +passes +waiting done", CasesNotRun, AfterDueRuns);
        row("paste-part ok done", CodeLeftOut, Allowed);
        row("paste-part edit ok done", CodeLeftOut, Allowed);
        row("ok +passes +wrong +wrong done", CaseFailed, Overrides);
        row("+passes +dies done", CaseFailed, Overrides);
        row("+stopped +wrong done", CaseFailed, AfterDueRuns);
        row("+passes error done", RunFailed, Overrides);
        row("error tests-pass", RunFailed, Overrides);
        row("rejected done", Blocked, Overrides);
        row("timeout done", RunFailed, Overrides);
        row("stopped", Stopped, Refused);
        row("ok stopped", Stopped, Refused);
        row("ok +stopped", Stopped, Refused);
        row("jail_failure", JailFailed, Refused);
        row("clear ok done", Empty, Refused);
        row("clear +passes done", Empty, Refused);
        row("ok edit", Stale, Refused);
        row("ok language", Stale, Refused);
        row("ok +passes loosen", Stale, Refused);
        row("+passes expect-other", Stale, Refused);
        row("ok +passes done edit undo rename-policy rename-case", green, Allowed);
        row("+passes +passes +passes edit ok", CasesNotRun, AfterDueRuns);
        row("+passes +passes +passes paste ok", CasesNotRun, AfterDueRuns);
        row("ok +passes paste-same", NotRun, Refused);
        row("+wrong done paste ok back", CaseFailed, Overrides);
        row("+wrong +passes paste remove-first back done", green, Allowed);
        row("+passes +wrong paste remove-first back done", CaseFailed, Overrides);
    }

    void firstReason()
    {
        const Review review = after(QTest::currentDataTag());
        const Assessment assessment = assess(review);
        QTEST(assessment.reasons.isEmpty() ? -1 : static_cast<int>(assessment.reasons.first().kind), "kind");
        QTEST(static_cast<int>(assessment.accepting()), "accepting");
        // Green is never claimed with anything still to run.
        QVERIFY(assessment.colour() != Colour::Green || dueRuns(review).isEmpty());

        const auto decision = decide(review, Decision::Choice::Accept, "aisha", {});
        QCOMPARE(decision.has_value(), assessment.accepting() >= Assessment::Accepting::Overrides);
        QCOMPARE(decision && decision->overridden, decision && assessment.colour() == Colour::Red);
    }

    void whatIsDueComesCheapestFirst()
    {
        using enum Purpose;
        const auto due = [](const QString& steps, Scope scope = Scope::Everything) {
            Review review = after(steps);
            review.scope = scope;
            QList<Purpose> purposes;
            for (const DueRun& run : dueRuns(review))
                purposes += run.purpose;
            return purposes;
        };
        QCOMPARE(due(""), QList({Run, Tests}));
        QCOMPARE(due("+waiting"), QList({Tests, Case}));
        QCOMPARE(due("+waiting", Scope::Tests), QList({Tests, Case}));
        QCOMPARE(due("tests-none", Scope::Tests), QList({Run}));
        QCOMPARE(due("ok tests-pass"), QList({Mutate, Explore}));
        QCOMPARE(due("ok done +passes"), QList({Mutate, Explore}));
        QCOMPARE(due("ok tests-pass", Scope::Tests), {});
        QCOMPARE(due("ok tests-fail"), {});
        QCOMPARE(due("ok done edit"), QList({Run, Tests}));
    }

    void aDecisionIsAboutTheProgramAloneAndHoldsItsEvidence()
    {
        const Review review = after("+passes +wrong +dies accept");
        const Decision& decision = *review.round().decision;
        QCOMPARE(decision.programSha256, sha256(QByteArray(kProgram)));
        QCOMPARE(decision.codeSha256, decision.programSha256);
        QVERIFY(decision.cases == Tally({.passed = 1, .failed = 2}));
        QCOMPARE(decision.runs.size(), 4);
        QVERIFY(!decision.runs.first().passed && decision.runs.last().passed);
        QCOMPARE(decision.runs.last().id, review.currentResult(0)->id);

        const QString report = reviewReport("f", review).value().html;
        VERIFY_CONTAINS(report, "<span>def f(x): return x</span>\n</pre>");
        VERIFY_CONTAINS(report, "no receipt. The history does not hold this decision");
        VERIFY_CONTAINS(report, "Accepted by aisha, overriding");
        VERIFY_CONTAINS(report, decision.programSha256);
        QVERIFY(!reviewReport("f", after("ok edit")));
    }

    void rejectingNeedsAProgramAndNoRun()
    {
        QVERIFY(decide(after("stopped"), Decision::Choice::Reject, {}, {}));
        QVERIFY(decide(after("error edit"), Decision::Choice::Reject, {}, {}).value().runs.isEmpty());
        QVERIFY(!decide(after("clear ok"), Decision::Choice::Reject, {}, {}));
    }

    void anEditLeavesAPastOrDecidedRoundAsItIs()
    {
        for (const char* steps : {"ok accept edit", "ok paste back edit"}) {
            const Review review = after(steps);
            QCOMPARE(review.rounds().first().program.text(), kProgram);
            QCOMPARE(review.roundIndex(), review.rounds().size() - 1);
            QVERIFY(!review.round().decision);
        }
        const Review undone = after("ok accept edit undo");
        QVERIFY(undone.rounds().size() == 1 && undone.round().decision);
    }

    void onlyARunThatWasGivenTimeToTypeMayHaveHadIt()
    {
        Review review{Program(kProgram)};
        const auto longer = std::make_shared<RunRecord>(recordOf(requestOf(kProgram, withTimeToType({}))));
        review.addRun(longer);
        QCOMPARE(review.stalenessOfRun(), Staleness::PolicyChanged);
        review.addRun(longer, true);
        QCOMPARE(review.stalenessOfRun(), Staleness::Current);
        review.policy.threads = true;
        QCOMPARE(review.stalenessOfRun(), Staleness::PolicyChanged);
    }

    void aReviewComesBackWithItsRounds()
    {
        const Review review = after("+passes +wrong ok accept paste-part error back");
        const auto find = [&](const QString& id) {
            const QList<SharedRecord> all = review.allRecords();
            return *std::find_if(all.begin(), all.end(), [&](auto& record) { return record->id == id; });
        };
        const Review read = Review::fromJson(review.toJson(), find).value();
        QCOMPARE(read.toJson(), review.toJson());
        QVERIFY(read.round().decision == review.round().decision && read.tally() == review.tally());

        const Review withoutRecords =
            Review::fromJson(review.toJson(), [](auto&) { return nullptr; }).value();
        QCOMPARE(assess(withoutRecords).reasons.first().kind, Reason::Kind::NotRun);
        const QByteArray changed = QJsonDocument(review.toJson()).toJson().replace("return x", "return 0");
        const Review other = Review::fromJson(QJsonDocument::fromJson(changed).object(), find).value();
        QVERIFY(!other.round().decision && assess(other).has(Reason::Kind::Stale));
    }

    void whatIsTyped_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::newRow("median([3, 1, 2])") << "||median([3, 1, 2])";
        QTest::newRow("f(a=1) == 2") << "||f(a=1) == 2";
        QTest::newRow("print(f(1))") << "|print(f(1))|";
        QTest::newRow("assert x") << "|assert x|";
        QTest::newRow("x = f(1)") << "|x = f(1)|";
        QTest::newRow("s = S()\ns.pop()") << "|s = S()|s.pop()";
        QTest::newRow("for i in f():\n    g(i)") << "|for i in f():\n    g(i)|";
        QTest::newRow("f(1,\n2)") << "|f(1,\n2)|";
        QTest::newRow("3 4") << "3 4\n||";
        QTest::newRow("(1 + 2) * 3") << "(1 + 2) * 3\n||";
    }

    void whatIsTyped()
    {
        const Case trial = caseFromTyped(QTest::currentDataTag(), python());
        QTEST(QString(trial.input + '|' + trial.appended + '|' + trial.call), "parts");
        QVERIFY(withCode(trial, codeOf(trial), python()) == trial);
    }

    void valuesFollowTheChosenTurnOfALoop()
    {
        QList<Step> steps;
        for (const char* turn : {"1", "2", "3"}) {
            steps += {Step::Kind::Assignment, {"a", 1}, 0, {{"i", turn}}};
            if (*turn != '2')
                steps += {Step::Kind::Assignment, {"a", 2}, 0, {{"odd", turn}}};
        }
        using Values = QMap<int, QString>;
        QCOMPARE(valuesAround(steps, -1, "a"), Values({{1, "i = 1   1/3"}, {2, "odd = 1   1/2"}}));
        const qsizetype second = stepFrom(steps, -1, {"a", 1}, 1);
        QCOMPARE(valuesAround(steps, second, "a"), Values({{1, "i = 2   2/3"}}));
        const qsizetype third = stepFrom(steps, second, {"a", 1}, 1);
        QCOMPARE(valuesAround(steps, third, "a"), Values({{1, "i = 3   3/3"}, {2, "odd = 3   2/2"}}));
        QCOMPARE(stepFrom(steps, third, {"a", 1}, 1), third);
        QCOMPARE(valuesAround(steps, third, "b"), Values());
    }

    void programsGetTheirNames()
    {
        QCOMPARE(mainDefinition(
                     {"def _a(): 1\ndef helper(): 1\ndef median(): 1\ndef test_it(): 1\ndef main(): 1"}),
                 "median");
        QCOMPARE(mainDefinition({"class Stack:\n    def push(self): 1"}), "Stack");
        QCOMPARE(mainDefinition({"const n = 1;\nconst twice = (x) => 2 * x;", javascript()}), "twice");
        QCOMPARE(mainDefinition({"print(1)"}), "");
    }

    void everyRowOfTheReadBackIsInOneGroupAndADifferenceShows()
    {
        QList<Check> checks = declaredState(planJail({}, python()).value());
        for (Check& check : checks)
            check.observed = check.code == Check::Code::Routes ? "1" : check.declared;
        qsizetype rows = 0;
        for (const CheckGroup& group : groupChecks(checks)) {
            rows += group.checks.size();
            QCOMPARE(group.differing, group.title == "Network" ? 1 : 0);
            QCOMPARE(group.summary.contains("differ"), !group.checks.first().ok());
        }
        QCOMPARE(rows, checks.size());
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestRules)
#include "test_rules.moc"
