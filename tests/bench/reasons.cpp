#include "tests/bench/measure.h"
#include "tests/support/support.h"

#include <QJsonArray>

namespace arifos::bench {

void benchMutants()
{
    for (const QString name : {"humaneval-py", "humaneval-js"}) {
        const QList<QJsonObject> tasks = corpusTasks(name);
        if (tasks.isEmpty())
            return report("Mutants", "skipped: ARIFOS_CORPUS is not set");
        QList<double> times;
        QMap<QString, double> sums;
        for (const QJsonObject& task : tasks) {
            const QString file = savedTask(task);
            QJsonObject outcome;
            times += millisecondsOf([&] { outcome = test::sandbox({"mutate", file, "--json"}).record(); });
            const int mutants = outcome["mutants"].toInt();
            sums["mutants"] += mutants;
            sums["caught"] += outcome["caught"].toInt();
            for (const QJsonValue each : outcome["survived"].toArray())
                sums["gaps"] += each["gap"].toBool() ? 1 : 0;
            // The least that a tool needs which starts the tests anew for each mutant, as cosmic-ray does.
            const QStringList pytest{"-m", "pytest", "-xq", "-pno:cacheprovider", file};
            if (task["language"] == "python")
                sums["pytest"] +=
                    mutants * millisecondsOf([&] { test::runProcess("/usr/bin/python3", pytest); });
        }
        std::sort(times.begin(), times.end());
        const double total = std::accumulate(times.cbegin(), times.cend(), 0.0);
        report(name + ": mutate", QString::asprintf("median %.0f ms, 95th percentile %.0f ms",
                                                    times[times.size() / 2], times[times.size() * 95 / 100]));
        report("    for each mutant",
               QString::asprintf("%.1f ms; %.0f mutants, %.0f caught, %.0f gaps", total / sums["mutants"],
                                 sums["mutants"], sums["caught"], sums["gaps"]));
        if (sums.contains("pytest"))
            report("    against a pytest for each",
                   QString::asprintf("%.1f ms, %.1f× as long", sums["pytest"] / sums["mutants"],
                                     sums["pytest"] / total));
    }
}

void benchRehearsals()
{
    const QList<QJsonObject> tasks = corpusTasks("automation");
    if (tasks.isEmpty())
        return report("Rehearsals", "skipped: ARIFOS_CORPUS is not set");
    QList<double> times;
    double covered = 0;
    int ended = 0;
    for (const QJsonObject& task : tasks) {
        const QString file = savedTask(task);
        QJsonValue outcome;
        times += millisecondsOf([&] { outcome = test::sandbox({"rehearse", file, "--json"}).record(); });
        const QJsonValue coverage = std::as_const(outcome)["coverage"];
        covered += coverage["executed"].toDouble() / std::max(coverage["statements"].toDouble(), 1.0);
        ended += std::as_const(outcome)["runs"][0]["verdict"] == "ok" ? 1 : 0;
    }
    std::sort(times.begin(), times.end());
    report("Rehearsals",
           QString::asprintf(
               "%d of %lld run to their end, mean coverage %.0f%%; median %.0f ms, longest %.0f ms", ended,
               times.size(), 100 * covered / static_cast<double>(times.size()), times[times.size() / 2],
               times.last()));
}

void benchReasons()
{
    for (const QString name : {"humaneval-py", "humaneval-js", "exercises/python"}) {
        const QList<QJsonObject> tasks = corpusTasks(name);
        if (tasks.isEmpty())
            return report("Reasons on right programs", "skipped: ARIFOS_CORPUS is not set");
        QMap<QString, int> counts;
        for (const QJsonObject& task : tasks) {
            const QJsonValue assessment =
                test::sandbox({"review", savedTask(task), "--json"}).record().value("assessment");
            QSet<QString> words{"programs", assessment["colour"].toString("refused")};
            for (const QJsonValue reason : assessment["reasons"].toArray())
                words += reason["code"].toString();
            for (const QString& word : std::as_const(words))
                ++counts[word];
        }
        for (auto count = counts.cbegin(); count != counts.cend(); ++count)
            report(name + ": " + count.key(), QString::number(*count));
    }
}

} // namespace arifos::bench
