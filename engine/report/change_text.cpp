#include "engine/report/change_text.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxNamesShown = 3;

QStringList namesOf(const QList<TestResult>& tests)
{
    QStringList names;
    for (const TestResult& test : tests)
        names += test.name;
    return names;
}

QString someOf(const QStringList& names)
{
    const QString shown = inertLine(names.mid(0, kMaxNamesShown).join(", "), 400);
    return names.size() > kMaxNamesShown
               ? Tr::tr("%1, and %2 more").arg(shown).arg(names.size() - kMaxNamesShown)
               : shown;
}

} // namespace

QList<std::pair<QString, QString>> changeLines(const Review& review, const Assessment& assessment)
{
    const Project* project = review.program().project();
    if (project == nullptr || !assessment.compared)
        return {};
    const ComparedTests& tests = *assessment.compared;
    const QString files =
        project->files.size() == 1 ? Tr::tr("1 file") : Tr::tr("%1 files").arg(project->files.size());
    QList<std::pair<QString, QString>> lines{
        {Tr::tr("Changes"),
         project->base.isEmpty() ? files : Tr::tr("%1, from %2").arg(files, project->base.left(7))}};
    const SharedRecord record = review.currentTests();
    if (tests.due.isEmpty() && record && record->ran) {
        lines += {Tr::tr("Fixes"), tests.fixed.isEmpty() ? Tr::tr("nothing: no test fails on the old code")
                                                         : someOf(namesOf(tests.fixed))};
        lines +=
            {Tr::tr("Breaks"), tests.broken.isEmpty() ? Tr::tr("nothing") : someOf(namesOf(tests.broken))};
    }
    if (!tests.stillFailing.isEmpty())
        lines += {Tr::tr("Failed already"), someOf(namesOf(tests.stillFailing))};
    if (const QStringList& others = review.round().survey.notExercised; !others.isEmpty())
        lines += {Tr::tr("Not exercised"), someOf(others)};
    return lines;
}

QString describe(const ComparedTests& tests)
{
    if (!tests.due.isEmpty())
        return {};
    return Tr::tr("Fixes %1, breaks %2").arg(tests.fixed.size()).arg(tests.broken.size()) +
           (tests.stillFailing.isEmpty() ? QString()
                                         : Tr::tr("; %1 failed already").arg(tests.stillFailing.size()));
}

QList<TestResult> rowsOfChange(const ComparedTests& tests)
{
    QList<TestResult> rows;
    const auto add = [&](const QList<TestResult>& some, const QString& how, TestResult::State state) {
        for (const TestResult& test : some)
            rows += {state, how, test.name, test.message, test.place};
    };
    using enum TestResult::State;
    add(tests.broken, Tr::tr("Broken"), Failed);
    for (const auto& [test, how] : tests.weakened)
        rows += {Unchecked, Tr::tr("Weakened"), test.name, how.local(), test.place};
    add(tests.fixed, Tr::tr("Fixed"), Passed);
    add(tests.unrunnable, Tr::tr("Cannot run"), Unsupported);
    add(tests.stillFailing, Tr::tr("Failed already"), Skipped);
    return rows;
}

QJsonObject changeJson(const Review& review, const Assessment& assessment)
{
    const Project& project = *review.program().project();
    const ComparedTests tests = assessment.compared.value_or(ComparedTests());
    const ChangeSurvey& survey = review.round().survey;
    const auto fileJson = [](const ChangedFile& file) {
        QJsonObject object{{"path", file.path}, {"change", file.change()}};
        if (file.from != file.path)
            object.insert("from", file.from);
        return object;
    };
    const auto names = [](const QList<TestResult>& list) {
        return QJsonArray::fromStringList(namesOf(list));
    };
    return {{"base", project.base.isEmpty() ? QJsonValue() : project.base},
            {"files", jsonArray(project.files, fileJson)},
            {"coverage", assessment.traces.coverage.toSummaryJson()},
            {"passed", tests.passed},
            {"fixed", names(tests.fixed)},
            {"broken", names(tests.broken)},
            {"still_failing", names(tests.stillFailing)},
            {"weakened", jsonArray(tests.weakened, [](auto& each) { return each.first.name; })},
            {"cannot_run", names(tests.unrunnable)},
            {"not_exercised", QJsonArray::fromStringList(survey.notExercised)},
            {"new_dependencies", jsonArray(survey.dependencies, [](auto& each) { return each.name; })}};
}

} // namespace arifos
