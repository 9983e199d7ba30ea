#include "engine/prompt/prompt.h"
#include "engine/run/jailed_intake.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

class TestPrompt : public QObject {
    Q_OBJECT

private slots:
    /// To bring them up to date, write the output of these two commands over them.
    void theCommittedRenderingsAreCurrent()
    {
        QCOMPARE(QString(testData("untrusted_execution_synthesizer.txt")), QString(sandbox({"prompt"}).out));
        QCOMPARE(QString(testData("SKILL.md")), QString(sandbox({"prompt", "--skill"}).out));
        QVERIFY(testData("SKILL.md").startsWith("---\nname: arifos-untrusted-sandbox\ndescription: "));
    }

    void theExampleInEachPromptRuns()
    {
        for (const Language* language : languages()) {
            const QString prompt = systemPrompt(*planJail({}, *language));
            const Program example = takeInWithJail(prompt, nullptr, {}, StopFlag()).programs.value(0);
            QCOMPARE(Executor()
                         .execute({example.code.toUtf8(), example.language, {}, Task::Run, "3 4"}, StopFlag())
                         .out,
                     "7\n");
            QCOMPARE(example.language, language);
        }
    }
};

ARIFOS_TEST_MAIN(QCoreApplication, TestPrompt)
#include "test_prompt.moc"
