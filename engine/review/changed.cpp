#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/review/naming.h"
#include "engine/review/reasons_found.h"

namespace arifos {
namespace {

using Kind = Reason::Kind;

/// The summary of the change lists the others.
constexpr qsizetype kMaxBlindTests = 3;

Place firstChangeOf(const ChangedFile& file)
{
    return {file.path, file.hunks.isEmpty() || !file.after ? 0 : file.hunks.first().newStart + 1};
}

QList<Reason> whatItBreaks(const ComparedTests& tests, const SharedRecord& record)
{
    QList<Reason> reasons;
    const QString title = tests.broken.size() == 1
                              ? Tr::tr("With the change, a test fails")
                              : Tr::tr("With the change, %1 tests fail").arg(tests.broken.size());
    // A file that does not load fails all of its tests in one way.
    std::set<std::pair<Place, QString>> told;
    for (const TestResult& test : tests.broken) {
        if (told.emplace(test.place, test.message).second)
            reasons += {Kind::TestFailed, test.name + ": " + test.message, test.place, record, title};
    }
    for (const Denial& denial : tests.newDenials)
        reasons += {Kind::RunFailed,
                    Phrase::tr("With the change, it %1.").arg(denial.detail),
                    {},
                    record,
                    titleOf(*record)};
    const Phrase ending = record->verdict == Verdict::Ok ? Phrase::tr("It exited before the tests had ended.")
                                                         : record->summary;
    if (tests.endsWorse)
        reasons += {Kind::RunFailed, ending, {}, record, Tr::tr("The tests failed")};
    else if (tests.due.isEmpty() && record->ran && !record->trace.testsEnded)
        reasons +=
            {Kind::TestCannotRun,
             Phrase::tr("The tests do not get to their end, with the change or without: %1").arg(ending),
             {},
             record,
             Tr::tr("OK, but its tests have not run")};
    return reasons;
}

/// Those that lack the same thing share a reason.
QList<Reason> whatCannotRun(const ComparedTests& tests, const SharedRecord& record)
{
    QMap<QString, QList<TestResult>> byCause;
    for (const TestResult& test : tests.unrunnable)
        byCause[test.message] += test;
    for (const TestResult& test : tests.broken)
        byCause.remove(test.message);
    QList<Reason> reasons;
    for (const QList<TestResult>& alike : std::as_const(byCause)) {
        const TestResult& first = alike.first();
        reasons += {Kind::TestCannotRun,
                    alike.size() == 1 ? Phrase::tr("%1 did not run: %2").arg(first.name, first.message)
                                      : Phrase::tr("%1 and %2 more did not run: %3")
                                            .arg(first.name, alike.size() - 1, first.message),
                    first.place, record, Tr::tr("OK, but some tests cannot run here")};
    }
    const QList<TestResult>& all = record->trace.tests;
    for (const TestResult& test : all) {
        if (test.passed() && test.wasDenied && record->request.program.project()->find(test.home) != nullptr)
            reasons += {Kind::TestCannotRun, test.name + ": " + test.message + ".", test.place, record,
                        titleOf(*record)};
    }
    // A denial outside any test is no less the kernel's.
    if (const QList<Denial>& denials = record->activity.denials;
        !denials.isEmpty() && tests.newDenials.isEmpty() &&
        std::none_of(all.begin(), all.end(), std::mem_fn(&TestResult::wasDenied)))
        reasons += {Kind::TestCannotRun,
                    Phrase::tr("The run of the tests %1.").arg(denials.first().detail),
                    {},
                    record,
                    Tr::tr("OK, but some tests cannot run here")};
    return reasons;
}

QList<Reason> whatHoldsNothing(const Review& review, const ComparedTests& tests)
{
    const ChangeSurvey& survey = review.round().survey;
    const QList<ChangedFile>& files = review.program().project()->files;
    QList<WrittenTest> added = survey.newTests;
    QSet<QString> old;
    for (const WrittenTest& test : survey.oldTests)
        old += test.digest();
    // Outside the files of tests, a function may be called test_connection and be none.
    const QList<TestResult> ran = review.currentTests()->trace.tests;
    added.removeIf([&](const WrittenTest& test) {
        const auto isIt = [&](const TestResult& each) { return isResultOf(each, test); };
        return old.contains(test.digest()) ||
               (!isTestFile(test.place.file) && std::ranges::none_of(ran, isIt));
    });

    QList<Reason> reasons;
    for (const WrittenTest& test : std::as_const(added)) {
        if (!checksSomething(test) && std::none_of(tests.fixed.begin(), tests.fixed.end(),
                                                   [&](auto& each) { return isResultOf(each, test); }))
            reasons +=
                {Kind::TestUnchecked,
                 Phrase::tr("%1 has no assertion, and passes on the old code too.").arg(inertLine(test.name)),
                 test.place,
                 {},
                 Tr::tr("OK, but a test checks nothing")};
    }
    const auto isCode = [&](const ChangedFile& file) {
        return !file.isOfTests() && review.program().language().runs(file.path);
    };
    const auto code = std::find_if(files.begin(), files.end(), [&](auto& file) {
        return isCode(file) && (!file.lines.empty() || file.endsSooner);
    });
    for (const TestResult& test :
         code != files.end() ? tests.blind.mid(0, kMaxBlindTests) : QList<TestResult>())
        reasons += {Kind::TestCannotRun,
                    Phrase::tr("%1 fails without the change too, so it may hide a break: %2")
                        .arg(test.name, test.message),
                    test.place, review.currentTests(), Tr::tr("OK, but a test fails without the change too")};
    if (tests.passed == 0 && tests.unrunnable.isEmpty() && review.cases().isEmpty())
        reasons += {Kind::NothingShown,
                    Phrase::tr("The project has no test that passes."),
                    {},
                    {},
                    Tr::tr("OK, but it showed nothing")};
    else if (!tests.fixed.isEmpty() || code == files.end())
        return reasons;
    else if (!added.isEmpty())
        reasons += {Kind::FixesNothing,
                    Phrase::tr("No new test fails on the old code."),
                    added.constFirst().place,
                    {},
                    Tr::tr("OK, but no test needs the change")};
    // No statement is left there to cover or to mutate.
    for (const ChangedFile& file : reasons.isEmpty() ? files : QList<ChangedFile>()) {
        if (isCode(file) && !file.after && file.endsSooner)
            reasons += {Kind::FixesNothing,
                        Phrase::tr("%1 was deleted, and no test needs it gone.").arg(inertLine(file.path)),
                        {file.path, 0},
                        {},
                        Tr::tr("OK, but no test needs the change")};
    }
    return reasons;
}

QList<Reason> whatItsTextShows(const Review& review, const RunRecord& record)
{
    const ChangeSurvey& survey = review.round().survey;
    QList<Reason> reasons;
    for (const auto& [name, place] : survey.dependencies)
        reasons += {Kind::NewDependency,
                    Phrase::tr("It now depends on %1.").arg(name),
                    place,
                    {},
                    Tr::tr("OK, but it adds a dependency")};
    for (const ChangedFile& file : review.program().project()->files) {
        const QString path = inertLine(file.path);
        if (file.isSetUp())
            reasons += {Kind::SetUpChanged,
                        Phrase::tr("%1 changes how the tests are run.").arg(path),
                        firstChangeOf(file),
                        {},
                        Tr::tr("OK, but it changes the tests' set-up")};
        if (survey.ofCi.contains(file.path))
            reasons += {Kind::CiChanged,
                        Phrase::tr("%1 changes what CI does.").arg(path),
                        firstChangeOf(file),
                        {},
                        Tr::tr("OK, but it changes CI")};
        if (survey.doubtful.contains(file.path))
            reasons += {Kind::NotExercised,
                        Phrase::tr("%1 is changed, and was not exercised.").arg(path),
                        firstChangeOf(file),
                        {},
                        Tr::tr("OK, but a changed file was not exercised")};
    }
    std::set<std::pair<QString, QString>> told;
    for (const Finding& finding : record.ran ? record.findings : QList<Finding>()) {
        if (finding.rule == Finding::Rule::Ban && told.emplace(finding.file, finding.subject).second)
            reasons += {Kind::BanInTest,
                        finding.message,
                        {finding.file, finding.line},
                        {},
                        Tr::tr("OK, but a test uses a banned name")};
    }
    return reasons;
}

} // namespace

QList<Reason> findInChange(const Observed& observed)
{
    const Review& review = observed.review;
    const SharedRecord record = review.currentTests();
    if (!observed.compared || !record || !isAboutTheProgram(record->verdict))
        return {};
    const ComparedTests& tests = *observed.compared;
    QList<Reason> reasons =
        whatItBreaks(tests, record) + whatCannotRun(tests, record) + whatItsTextShows(review, *record);
    for (const auto& [test, how] : tests.weakened)
        reasons += {Kind::TestWeakened,
                    test.name + ": " + how + ".",
                    test.place,
                    {},
                    Tr::tr("OK, but it weakens a test")};
    return tests.holds() && record->ran ? reasons + whatHoldsNothing(review, tests) : reasons;
}

} // namespace arifos
