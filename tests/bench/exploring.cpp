#include "engine/base/files.h"
#include "engine/explore/search.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

namespace arifos::bench {
namespace {

/// The ids of the tasks on which that key's program differs from the reference.
QStringList differing(const QList<QJsonObject>& tasks, const char* key, const Language& language)
{
    JailPool pool;
    QStringList ids;
    qint64 calls = 0;
    Milliseconds time{1};
    for (const QJsonObject& task : tasks) {
        const auto programIn = [&](const char* name) {
            return Program(task[name].toString().toUtf8(), language);
        };
        const Exploration outcome =
            search(
                pool,
                {.request = {programIn(key)}, .other = programIn("reference"), .budget = Milliseconds(500)},
                StopEvent())
                .value_or(Exploration());
        calls += outcome.calls;
        time += outcome.searchTime;
        if (std::any_of(outcome.found.begin(), outcome.found.end(),
                        [](auto& each) { return each.kind == Discovery::Kind::Differs; }))
            ids += task["id"].toString();
    }
    report(QString("%1: %2 against reference").arg(language.title, key),
           QString("%1 of %2 differ, at %3 calls a second")
               .arg(ids.size())
               .arg(tasks.size())
               .arg(1000 * calls / time.count()));
    return ids;
}

} // namespace

void benchExploring()
{
    const auto lines =
        readFile(qEnvironmentVariable("ARIFOS_CORPUS") + "/humanevalfix.jsonl", mebibytes(16).count);
    if (!lines)
        return report("Exploring HumanEvalFix", "skipped: ARIFOS_CORPUS is not set");
    for (const Language* language : {&python(), &javascript()}) {
        QList<QJsonObject> tasks = test::jsonLines(*lines);
        tasks.removeIf([&](const QJsonObject& task) { return task["language"] != language->id; });
        const QStringList found = differing(tasks, "code", *language);
        QStringList missed;
        for (const QJsonObject& task : std::as_const(tasks)) {
            if (!found.contains(task["id"].toString()))
                missed += task["id"].toString();
        }
        report("    missed", missed.join(' '));
        report("    falsely differing", differing(tasks, "reference", *language).join(' '));
    }
}

} // namespace arifos::bench
