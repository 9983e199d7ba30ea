#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/model/case.h"
#include "engine/review/jailed_intake.h"
#include "tests/support/support.h"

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

ARIFOS_TEST_MAIN(QCoreApplication, TestCorpus)
#include "test_corpus.moc"
