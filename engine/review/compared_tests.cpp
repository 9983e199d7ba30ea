#include "engine/review/compared_tests.h"

#include <QRegularExpression>

namespace arifos {
namespace {

using enum TestResult::State;

/// The results of one run, by what stays the same from run to run.
class Results {
public:
    Results(const SharedRecord& ran, const Project& project) : record(ran)
    {
        QHash<QString, QString> renamed;
        for (const ChangedFile& file : project.files)
            renamed.insert(file.from, file.path);
        for (TestResult test : ran ? ran->trace.tests : QList<TestResult>()) {
            const QString home = renamed.value(test.home, test.home);
            if (test.name.startsWith(test.home))
                test.name.replace(0, test.home.size(), home);
            test.home = home;
            QString key = home + '\n' + test.name;
            while (m_indices.contains(key))
                key += '\n';
            m_indices.insert(key, rows.size());
            rows += {key, test};
            // A file or a runner that does not load has one row, in the place of its tests.
            if (test.name == home || home.isEmpty())
                m_unloaded.insert(home, test);
        }
    }

    [[nodiscard]] const TestResult* find(const QString& key) const
    {
        return m_indices.contains(key) ? &rows[m_indices[key]].second : nullptr;
    }

    /// Its own row, or else that of what kept it from being found. Null if it is simply not there.
    [[nodiscard]] const TestResult* outcomeOf(const QString& key) const
    {
        for (const QString& home : {key.section('\n', 0, 0), QString()}) {
            if (const auto row = m_unloaded.find(home);
                find(key) == nullptr && row != m_unloaded.end() && !row->passed())
                return &*row;
        }
        return find(key);
    }

    [[nodiscard]] bool is(const QString& key, TestResult::State state) const
    {
        return outcomeOf(key) != nullptr && outcomeOf(key)->state == state;
    }

    [[nodiscard]] bool ranToItsEnd() const
    {
        return record && record->trace.testsEnded &&
               (record->verdict == Verdict::Ok || record->verdict == Verdict::Violation);
    }

    SharedRecord record;
    QList<std::pair<QString, TestResult>> rows;

private:
    QHash<QString, qsizetype> m_indices;
    QHash<QString, TestResult> m_unloaded;
};

/// Whether anything could be worse than it was. If not, the old code need not run with the old tests.
bool needsBefore(const Results& after, const Results& newOnOld, const Results& oldOnNew)
{
    const auto isWorse = [&](const std::pair<QString, TestResult>& row) {
        return row.second.passed() && !after.is(row.first, Passed);
    };
    const auto hasFailed = [](const std::pair<QString, TestResult>& row) {
        return row.second.state == Failed;
    };
    return !after.ranToItsEnd() || !oldOnNew.ranToItsEnd() ||
           std::any_of(after.rows.begin(), after.rows.end(), hasFailed) ||
           std::any_of(oldOnNew.rows.begin(), oldOnNew.rows.end(), hasFailed) ||
           std::any_of(oldOnNew.rows.begin(), oldOnNew.rows.end(), isWorse) ||
           std::any_of(newOnOld.rows.begin(), newOnOld.rows.end(), isWorse);
}

/// What the kernel saw stands, whichever test the program lays it on.
QList<Denial> denialsBeyond(const RunRecord& after, const RunRecord& before)
{
    QList<Denial> denials = after.activity.denials;
    denials.removeIf([&](const Denial& denial) {
        const QList<Denial>& old = before.activity.denials;
        return std::any_of(old.begin(), old.end(), [&](auto& each) {
            return each.detail == denial.detail && each.count >= denial.count;
        });
    });
    return denials;
}

/// Whether its text is still there, under another name or in another file.
bool hasMoved(const TestResult& test, const ChangeSurvey& survey, const Results& after)
{
    const auto old = std::find_if(survey.oldTests.begin(), survey.oldTests.end(),
                                  [&](auto& each) { return isResultOf(test, each); });
    return old != survey.oldTests.end() &&
           std::any_of(survey.newTests.begin(), survey.newTests.end(), [&](const WrittenTest& now) {
               return (now.name != old->name || now.place.file != old->place.file) && now.covers(*old) &&
                      std::any_of(after.rows.begin(), after.rows.end(), [&](auto& row) {
                          return row.second.passed() && isResultOf(row.second, now);
                      });
           });
}

void addWhatPassedBefore(ComparedTests& compared, const Results& before, const Results& after,
                         const Results& oldOnNew, const ChangeSurvey& survey)
{
    for (const auto& [key, test] : before.rows) {
        const TestResult* now = after.outcomeOf(key);
        // A package that the change declares is one to install, and no fault of the change.
        const bool isBroken =
            now != nullptr &&
            (now->state == Failed || (now->state == Unsupported &&
                                      (now->wasDenied || (survey.dependencies.isEmpty() &&
                                                          now->message.endsWith("which is not there")))));
        if (!test.passed() || (now == nullptr && !after.ranToItsEnd()))
            continue;
        if (isBroken && (now->state != Failed || now != after.find(key)))
            compared.broken += {Failed, test.origin, test.name, now->message, now->place, test.home};
        else if (now == nullptr && (!oldOnNew.is(key, Passed) || !hasMoved(test, survey, after)))
            compared.weakened += {{test.state, test.origin, test.name, {}, {test.home, 0}, test.home},
                                  oldOnNew.is(key, Failed) ? Phrase::tr("it was removed, and would fail now")
                                                           : Phrase::tr("it was removed")};
        else if (now != nullptr && now->state == Skipped)
            compared.weakened += {{test.state, test.origin, test.name, {}, now->place, test.home},
                                  Phrase::tr("it is skipped now")};
        else if (now != nullptr && now->passed() && oldOnNew.is(key, Failed))
            compared.weakened +=
                {*now,
                 Phrase::tr("as it was, it fails on the new code: %1").arg(oldOnNew.outcomeOf(key)->message)};
    }
}

void addStillFailing(ComparedTests& compared, const TestResult& now, const TestResult& before)
{
    static const QRegularExpression namesAnError(
        R"(^(?:(?!Assertion)[\w.]*(?:Error|Exception)(?::|$)|Threw ))");
    static const QRegularExpression address("0x[0-9a-f]+");
    compared.stillFailing += now;
    if (now.message.contains(namesAnError) || now.name == now.home ||
        QString(now.message).remove(address) != QString(before.message).remove(address))
        compared.blind += now;
}

void addLoosened(ComparedTests& compared, const Results& after, const ChangeSurvey& survey)
{
    for (const auto& [written, how] : survey.loosened) {
        const auto isIt = [&test = written](const auto& row) { return isResultOf(row, test); };
        const auto row =
            std::find_if(after.rows.begin(), after.rows.end(), [&](auto& each) { return isIt(each.second); });
        if (std::any_of(compared.weakened.cbegin(), compared.weakened.cend(),
                        [&](auto& each) { return isIt(each.first); }))
            continue;
        compared.weakened += {{.origin = {},
                               .name = row != after.rows.end() ? row->second.name : written.name,
                               .place = written.place,
                               .home = written.place.file},
                              how};
    }
}

} // namespace

bool isResultOf(const TestResult& result, const WrittenTest& test)
{
    static const QRegularExpression between("::| > ");
    const QString name = result.origin == "pytest" ? result.name.section('[', 0, 0) : result.name;
    return result.home == test.place.file &&
           ('.' + QString(name).replace(between, ".")).endsWith('.' + test.name);
}

ComparedTests compareTests(const Review& review)
{
    ComparedTests compared;
    const auto resultsOf = [&](Project::Mix mix, bool isWanted) {
        const RunRequest request = review.mixedRequest(mix);
        SharedRecord record = review.currentTests(mix);
        record = record && isAboutTheProgram(record->verdict) ? record : nullptr;
        if (!record && isWanted && !compared.due.contains(request))
            compared.due += request;
        return Results(record, *review.program().project());
    };
    const Results after = resultsOf({}, true);
    // What the check blocks does not run in any company.
    if (after.record && !after.record->ran)
        return compared;
    const Results newOnOld = resultsOf({.hasOldCode = true}, true);
    const Results oldOnNew = resultsOf({.hasOldTests = true}, after.record != nullptr);
    const Results before =
        resultsOf({true, true}, after.record && oldOnNew.record && needsBefore(after, newOnOld, oldOnNew));
    for (const auto& [key, test] : after.rows) {
        compared.passed += test.passed() ? 1 : 0;
        if (test.passed() && (newOnOld.is(key, Failed) ||
                              (newOnOld.is(key, Unsupported) && !newOnOld.outcomeOf(key)->wasDenied)))
            compared.fixed += test;
        else if (test.state == Failed && (before.is(key, Failed) || before.is(key, Unsupported)))
            addStillFailing(compared, test, *before.outcomeOf(key));
        else if (test.state == Failed && before.record)
            compared.broken += test;
        else if (test.state == Unsupported)
            compared.unrunnable += test;
    }
    if (!after.record || !compared.due.isEmpty())
        return compared;
    compared.newDenials = denialsBeyond(*after.record, *newOnOld.record);
    compared.endsWorse =
        !after.ranToItsEnd() && (before.ranToItsEnd() || before.record->verdict != after.record->verdict);
    addWhatPassedBefore(compared, before, after, oldOnNew, review.round().survey);
    addLoosened(compared, after, review.round().survey);
    return compared;
}

} // namespace arifos
