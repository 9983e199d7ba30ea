#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/intake/several_files.h"
#include "engine/intake/written_tests.h"
#include "engine/model/case.h"
#include "engine/review/assessment.h"
#include "engine/review/kinship.h"
#include "engine/review/tracing.h"
#include "engine/running/jailed_intake.h"
#include "engine/running/scheduler.h"
#include "tests/support/bare.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

QString pathOf(const QString& name)
{
    return qEnvironmentVariable("ARIFOS_CORPUS") + '/' + name + ".jsonl";
}

QList<QJsonObject> corpus(const QString& name)
{
    return jsonLines(readFile(pathOf(name), mebibytes(16).count).value());
}

RunRequest requestIn(const QJsonObject& entry)
{
    RunRequest request = RunRequest::fromBatchJson(entry).value();
    request.policy = withoutBans();
    return request;
}

/// The lines that coverage.py, in a jail, finds missed. Where it prints, it ends the output.
QString missedByCoveragePy(const RunRequest& request)
{
    const QByteArray measure =
        "import coverage, runpy\n"
        "measure = coverage.Coverage(data_file=None, include='/tmp/given.py')\n"
        "measure.start(); runpy.run_path('/tmp/given.py', run_name='__main__'); measure.stop()\n"
        "print('\\nmissed', *measure.analysis('/tmp/given.py')[2], end='')";
    Policy policy = withFiles(request.policy);
    policy.packages = {"coverage"};
    policy.timeout *= 10;
    const RunRecord record = execute({{measure}, {.files = {{"given.py", request.code()}}}, policy});
    return record.verdict == Verdict::Ok ? QString(record.out).section('\n', -1) : record.summary.english();
}

} // namespace

/// Public benchmark programs and real model answers, from the folder that ARIFOS_CORPUS names.
class TestCorpus : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("ARIFOS_CORPUS"))
            QSKIP("ARIFOS_CORPUS is not set.");
    }

    void aFixIsARoundAndTheNextTaskIsNot()
    {
        const QList<QJsonObject> tasks = corpus("humanevalfix");
        QStringList wrong;
        for (qsizetype at = 0; at < tasks.size(); ++at) {
            const Review review(Program::fromJson(tasks[at]).value());
            const auto isRound = [&](const QJsonObject& task) {
                return isAnotherRoundOf(review, task["reference"].toString(),
                                        Program::fromJson(task)->language());
            };
            if (!isRound(tasks[at]) || isRound(tasks[(at + 7) % tasks.size()]))
                wrong += tasks[at]["id"].toString();
        }
        QCOMPARE(wrong.join(' '), "");
    }

    void aDroppedFileOfTestsRunsAsItDid()
    {
        JailPool pool;
        QStringList wrong;
        for (const QJsonObject& task : corpus("exercises/python")) {
            Files files = filesIn(task, "files").value();
            const QString entry = task["id"].toString().replace('-', '_') + ".py";
            const Program alone(files.value(entry));
            Review review(programOf(files, entry).value());
            review.policy = withoutBans();
            review.scope = Scope::Tests;
            runAllDue(pool, review, {});
            const Tally before = assess(review).tests;
            // One imports a file that the corpus lacks.
            if (before.total() == 0 && entry == "error_handling.py")
                continue;
            review.beginRound(alone, {}, {});
            runAllDue(pool, review, {});
            if (const Tally after = assess(review).tests; after != before || after.passed == 0)
                wrong += entry + ": " + describe(before) + ", then " + describe(after) +
                         assess(review).sentence(alone).english();
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void batch_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QStringList>("failures");
        const QString noBans = scratchFile("no-bans.json", testData("cases/no-bans.json"));
        QTest::newRow("Python") << "humaneval-py"
                                << "supermax" << QStringList{"HumanEval/160 rejected"};
        QTest::newRow("Python without bans") << "humaneval-py" << noBans << QStringList();
        QTest::newRow("JavaScript") << "humaneval-js"
                                    << "supermax" << QStringList();
        QTest::newRow("answers") << "llm-answers"
                                 << "supermax" << QStringList();
    }

    void batch()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, policy);
        QFETCH(const QStringList, failures);
        const QList<QJsonObject> records =
            jsonLines(sandbox({"batch", pathOf(name), "--policy", policy}).out);
        QCOMPARE(records.size(), corpus(name).size());
        QStringList failed;
        for (const QJsonObject& record : records) {
            if (!record["passed"].toBool() || record["summary"].toString().contains("console.assert"))
                failed += record["case"].toString() + ' ' + record["verdict"].toString();
        }
        QCOMPARE(failed, failures);
    }

    void theJailAndTheTraceAgreeWithTheBareInterpreter()
    {
        QList<std::pair<QString, RunRequest>> all;
        const auto add = [&](const QJsonObject& entry, const Program& program) {
            all.emplaceBack(entry["id"].toString(), RunRequest{.program = program, .policy = withoutBans()});
        };
        for (const char* name :
             {"humaneval-py", "humaneval-js", "llm-answers", "humanevalfix", "automation"}) {
            for (const QJsonObject& entry : corpus(name))
                all.emplaceBack(entry["id"].toString(), requestIn(entry));
        }
        for (const QJsonObject& entry : corpus("answer-shapes")) {
            for (const Block& block : takeInJailed(entry["raw_answer"].toString()).programs)
                add(entry, {block.code.toUtf8(), *block.language});
        }
        for (const QJsonObject& entry : corpus("exercises/python") + corpus("exercises/javascript")) {
            const Files files = filesIn(entry, "files").value();
            for (const QString& path : possibleEntries(files)) {
                // The check refuses a program for any file that does not parse, and these files of tests do
                // not.
                const bool goesAlone = path.endsWith(".js") && !isTestFile(path);
                add(entry, programOf(goesAlone ? Files{{path, files[path]}} : files, path).value());
            }
        }
        JailPool pool;
        // All first runs come first: what depends on the clock unnoticed then differs each time.
        QList<std::pair<QString, RunRecord>> judged;
        for (const auto& [id, request] : std::as_const(all))
            judged.emplaceBack(id, pool.run(request));
        QStringList differing;
        for (const auto& [id, record] : std::as_const(judged)) {
            if (const QString how = disagreementWithBare(pool, record); !how.isEmpty())
                qWarning().noquote() << differing.emplaceBack(id) << how;
        }
        qInfo() << all.size() << "programs were compared.";
        QCOMPARE(differing, {});
    }

    void missedStatementsAreThoseOfCoveragePy()
    {
        QStringList differing;
        const QList<QJsonObject> entries = corpus("humaneval-py");
        for (const QJsonObject& entry : entries) {
            RunRequest request = requestIn(entry);
            request.task = Task::Trace;
            QString missed = "missed";
            for (const Place& place : execute(request).trace.coverage.missed())
                missed += ' ' + QString::number(place.line);
            if (const QString theirs = missedByCoveragePy(request); theirs != missed)
                differing += entry["id"].toString() + ": " + missed + ", against " + theirs;
        }
        qInfo().noquote() << entries.size() - differing.size() << "of" << entries.size() << "agree."
                          << differing;
        QVERIFY(differing.size() * 50 <= entries.size());
    }

    void validProgramsKeepTheirTextAndLanguage()
    {
        for (const char* name : {"humaneval-py", "humaneval-js", "llm-answers"}) {
            for (const QJsonObject& entry : corpus(name)) {
                const QString code = entry["code"].toString();
                const Block program = takeInJailed(code).programs.value(0);
                QVERIFY2(program.code == code && program.language->id == entry["language"].toString(),
                         qPrintable(code));
            }
        }
    }

    void theProgramIsFoundInEveryAnswer()
    {
        for (const QJsonObject& entry : corpus("llm-answers")) {
            const auto programs = takeInJailed(entry["raw_answer"].toString()).programs;
            const auto isWanted = [&](const Block& program) {
                return comparableLines(program.code) == comparableLines(entry["code"].toString()) &&
                       program.language->id == entry["language"].toString();
            };
            QVERIFY2(std::any_of(programs.begin(), programs.end(), isWanted),
                     qPrintable(entry["id"].toString()));
        }
    }

    void proseIsNeverTakenAsCode()
    {
        for (const QJsonObject& entry : corpus("answer-shapes")) {
            const QString answer = entry["raw_answer"].toString();
            for (const Block& program : takeInJailed(answer).programs) {
                // What the model itself marked as code is offered even when it is broken.
                const bool isMarked =
                    answer.contains("```python") || answer.contains("-\n" + program.code + "\n------");
                const RunRecord checked =
                    execute({.program = {program.code.toUtf8(), *program.language}, .task = Task::Check});
                QVERIFY2(checked.verdict != Verdict::SyntaxError || isMarked,
                         qPrintable(entry["id"].toString() + ' ' + checked.summary.english()));
            }
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestCorpus)
#include "test_corpus.moc"
