#include "engine/base/decode.h"
#include "engine/running/jailed_intake.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>

using namespace arifos;
using namespace arifos::test;

namespace {

Intake intakeOf(const QString& text, const Language* known = nullptr)
{
    return takeInJailed(text, known);
}

/// Pieces of replies and of programs, for the property tests to shuffle.
QString soup(QRandomGenerator& random, int pieces)
{
    static const QStringList parts =
        QString("```|```python|```js|~~~|>>> |... |<code_payload>|</code_payload>|Copy "
                "code|python|--------|\n|\n|\n|\n\n|    |\t|"
                "Here is the code:|1. Run it.|pip install x|print(1)|def f():|const a = "
                "1;|“|”|‘|’|\u00A0|\u200B|\r|\"|'|\"\"\"|`|${|}|/|\\|#|/*|*/|> ")
            .split('|');
    QString text;
    while (pieces-- > 0)
        text += parts[random.bounded(parts.size())];
    return text;
}

} // namespace

class TestIntake : public QObject {
    Q_OBJECT

private slots:
    void pastes_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(":/tests/pastes").entryList())
            QTest::newRow(qPrintable(file)) << file;
    }

    void pastes()
    {
        QFETCH(const QString, file);
        const QJsonObject record =
            sandbox({"run", "--json", scratchFile(file, testData("pastes/" + file))}).record();
        QCOMPARE(record["stdout"].toString(), file == "zwsp-string.txt" ? "v\u200B 42\n" : "v 42\n");
        const bool hasHidden = file == "zwsp-string.txt" || file == "bidi-comment.txt";
        const bool onlyDecoded = file == "bom.txt" || file == "crlf.txt" || file == "utf16.txt";
        QCOMPARE(record["repairs"].toArray().isEmpty(), hasHidden || onlyDecoded);
        QCOMPARE(record["findings"].toArray().isEmpty(),
                 !hasHidden && file != "pip-first.txt" && file != "utf16.txt");
    }

    void finds_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("programs");
        const auto row = [](const char* name, const QString& text, const QStringList& programs) {
            QTest::newRow(name) << text << programs;
        };
        const QString one = "print(1)\n";
        row("tildes", "~~~python\nprint(1)\n~~~", {one});
        row("longer fence", "````py\nprint(1) # ```\n````", {"print(1) # ```\n"});
        row("fence in a string", "See:\n```python\ns = '''\n```\nx\n```\n'''\n```\nDone.",
            {"s = '''\n```\nx\n```\n'''\n"});
        row("string that never ends", "```python\ns = '''\n```\nThat is all.", {"s = '''\n"});
        row("glued fences", "Try this: ```python\nprint(1)```\nDone.", {one});
        row("one-line fence", "```print(1)```", {one});
        row("quoted", "> ```python\n> if 1:\n>     print(1)\n> ```", {"if 1:\n    print(1)\n"});
        row("a fence that parses as JavaScript", "```js\nconsole.log(1)\n```", {"console.log(1)\n"});
        row("untagged output", "```\nprint(1)\n```\nOutput:\n```\nx = 1\n```", {one});
        row("shell in a Python fence", "```python\npip install x\n```\n```python\nprint(1)\n```", {one});
        row("notebook", "```python\n!pip install x\nprint(1)\n```", {"# !pip install x\nprint(1)\n"});
        row("two blocks", "```python\nprint(1)\n```\nor\n```python\nprint(2)\n```", {one, "print(2)\n"});
        row("fence in a payload", "<code_payload>\n```python\nprint(1)\n```\n</code_payload>", {one});
        row("inline payload", "<code_payload>print(1)</code_payload>", {one});
        row("transcript in a fence", "```pycon\n>>> print(1)\n1\n```", {one});
        row("copy labels",
            "Run it so.\n\nbash\nCopy\nEdit\nls -l\npython\nCopy\nEdit\nprint(1)\n\nThis prints one.", {one});
        row("ruler in a docstring",
            "Here it is:\n--------\ndef f():\n    '''\n    --------\n    '''\n--------\nThe end.",
            {"def f():\n    '''\n    --------\n    '''\n"});
        row("names in another script", "Вот пример кода:\n--------\ndef ф(): pass\n--------",
            {"def ф(): pass\n"});
        row("a string that never ends, between rulers", "Code:\n------\nprint(1)\n'''\n------\nThat is all.",
            {"print(1)\n'''\n"});
        row("bare prose", "Below is one way.\n\nimport os\n\nprint(1)\n\nExplanation:\n1. It prints.",
            {"import os\n\nprint(1)\n"});
        row("only prose", "I cannot help with that request.\n\nPlease ask for something else.", {});
        row("only another language", "```rust\nfn main() {}\n```", {});
        row("a broken program stays whole", "print(1)\nThis line is wrong\nprint(2)\n",
            {"print(1)\nThis line is wrong\nprint(2)\n"});
        row("so does one with a fence in a string", "s = '''\n```python\nprint(1)\n```\n'''\ndef f(:\n",
            {"s = '''\n```python\nprint(1)\n```\n'''\ndef f(:\n"});
        row("quotes in strings stay", "print(“it’s”, '“a”')\u00A0# ‘b’\u00A0",
            {"print(\"it’s\", '“a”') # ‘b’\u00A0\n"});
        row("typographic docstring", "def f():\n    “““Doc’s.”””", {"def f():\n    \"\"\"Doc’s.\"\"\"\n"});
        row("valid: a doctest", "'''\n>>> print(2)\n2\n'''\nprint(1)",
            {"'''\n>>> print(2)\n2\n'''\nprint(1)"});
        row("valid: a shift", "const a = 8\n>>> 1", {"const a = 8\n>>> 1"});
        row("valid: quotes in a regex", "if (1) /“a”/.test(console.log)", {"if (1) /“a”/.test(console.log)"});
        row("valid: CRLF", "print(1)\r\n", {"print(1)\r\n"});
    }

    void finds()
    {
        QFETCH(const QString, text);
        QFETCH(const QStringList, programs);
        QStringList found;
        for (const Block& program : intakeOf(text).programs) {
            found += program.code;
            QCOMPARE(program.repairs.isEmpty(), program.code == text);
        }
        QCOMPARE(found, programs);
    }

    void theLanguageIsFoundAfterExtraction()
    {
        QCOMPARE(intakeOf("As in Python, where def f(): print(None) works:\n```\nconsole.log(1)\n```")
                     .programs.at(0)
                     .language,
                 &javascript());
        const QString both = "```python\nx = 1\n```\n```js\nx = 2\n```";
        QVERIFY(!joined(intakeOf(both).programs));
        QCOMPARE(intakeOf(both, &javascript()).programs.at(0).code, "x = 2\n");
    }

    void theCommandLineListsBlocksUntilOneIsChosen()
    {
        const QString file =
            scratchFile("two.md", "```python\nx = 1\n```\nThen:\n```python\nprint(x)\n```\n");
        const Finished undecided = sandbox({"run", file});
        QCOMPARE(undecided.status, 125);
        VERIFY_CONTAINS(undecided.err, "2. Python, lines 6 to 6: print(x)");
        VERIFY_CONTAINS(sandbox({"run", file, "--block", "2"}).err, "NameError");
        QCOMPARE(sandbox({"run", file, "--block", "all"}).out, "1\n");
        QCOMPARE(sandbox({"check", file, "--block", "3"}).status, 125);
    }

    void decodes()
    {
        QCOMPARE(decodeText("# coding: latin-1\n'\xe9'").value(), "# coding: latin-1\n'é'");
        QCOMPARE(decodeText("#!/bin/x\n# -*- coding: cp1252 -*-\n\x80").value().back(), u'€');
        VERIFY_CONTAINS(decodeText(QByteArray("a\0=\0\xe9\0", 6)).error().message,
                        "UTF-16 without a byte order mark");
        QCOMPARE(decodeText(QByteArray("\xfe\xff\0a", 4)).value(), "a");
        VERIFY_CONTAINS(decodeText("a\n'\xe9'").error().message, "line 2 has the byte 0xE9");
        VERIFY_CONTAINS(decodeText("# coding: klingon\n").error().message, "klingon");
        VERIFY_CONTAINS(decodeText("PK\x03\x04").error().message, "ZIP");
        QVERIFY(!decodeText("\xff\xfe"
                            "a"));
        QVERIFY(!decodeText("ends early \xe2\x80"));
    }

    void aValidProgramIsNeverChanged()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 150; ++round) {
            // Anything at all, made safe to stand in a long string or a comment.
            const QString inside = soup(random, 25).remove('\\').remove('"').remove('*');
            const QString text = round % 3 == 0 ? "/*" + inside + "*/\nconsole.log(1)\n"
                                                : "s = \"\"\"" + inside + "\"\"\"\nprint(len(s))";
            const Intake intake = intakeOf(text);
            QCOMPARE(intake.programs.size(), 1);
            QCOMPARE(intake.programs[0].code, text);
            QVERIFY(intake.programs[0].repairs.isEmpty());
        }
    }

    void everyChangeToAnyTextIsListed()
    {
        QRandomGenerator random(6);
        for (int round = 0; round < 20'000; ++round) {
            const QString text = soup(random, random.bounded(30));
            for (const Block& program : takeIn(text, {}, [](auto&, auto&) { return false; }).programs)
                QVERIFY2(program.code == text || !program.repairs.isEmpty(), qPrintable(text));
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestIntake)
#include "test_intake.moc"
