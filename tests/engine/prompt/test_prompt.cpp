#include "engine/prompt/prompt.h"
#include "engine/running/jailed_intake.h"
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
            const Block example = takeInJailed(prompt).programs.value(0);
            QCOMPARE(
                execute({.program = {example.code.toUtf8(), *example.language}, .trial = {.input = "3 4"}})
                    .out,
                "7\n");
            QCOMPARE(example.language, language);
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPrompt)
#include "test_prompt.moc"
