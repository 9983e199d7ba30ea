#include "tests/support/support.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace arifos;
using namespace arifos::test;

namespace {

Finished onReply(const QString& verb, const QString& name, const QStringList& more = {})
{
    return sandbox(QStringList{verb, scratchFile(name, testData("replies/" + name))} + more);
}

QStringList codeOf(const Intake& intake)
{
    QStringList found;
    for (const Block& program : intake.programs)
        found += program.code.chopped(program.code.endsWith('\n') ? 1 : 0);
    return found;
}

QStringList linesOf(const QList<LeftOut>& leftOut)
{
    QStringList ranges;
    for (const LeftOut& code : leftOut)
        ranges += QString("%1-%2").arg(code.line).arg(code.lastLine);
    return ranges;
}

/// Builds a reply out of known parts, and remembers which of its lines are code.
class Reply {
public:
    explicit Reply(quint32 seed) : m_random(seed)
    {
        for (int parts = 1 + m_random.bounded(5); parts > 0; --parts) {
            if (m_random.bounded(5) > 0)
                add(pick(prose()));
            addGap();
            addBlock();
            addGap();
        }
        add(pick(prose()));
    }

    [[nodiscard]] QString text() const { return lines.join(m_lineEnd) + m_lineEnd; }

    QStringList lines;
    /// By number, from 1.
    QList<int> ours;
    QList<int> foreign;

private:
    static QStringList prose()
    {
        return {"Here is the code:",
                "This works because the list is sorted.",
                "**Explanation**",
                "1. It reads the input.",
                "Then use it like this:",
                "Test the function below",
                "and this checks the result:",
                "## Usage\n\nCall it once.",
                "Hope that helps! It doesn't need `numpy`.",
                "下面是代码：",
                "- First, define it."};
    }

    static QStringList programs()
    {
        return {
            "def f(x):\n    '''Adds one.\n\n    More Words Here.\n    '''\n    return x + 1\n\nprint(f(1))",
            "import math\n\n# The area\nr = 2\nprint(math.pi * r ** 2)",
            "assert f(1) == 2",
            "f(3)\nf(4)",
            "class A:\n    x = 1\n\n    def g(self):\n        return [\n            1,\n        ]",
            "for i in range(3):\n    total = i\nelse:\n    total = 0",
            "const f = (x) => {\n  return `a${x}`;\n};\n\nconsole.log(f(1));",
            "function g(a) {\n  // Doubles it\n  return a * 2;\n}",
            "assert.equal(g(2), 4);",
            "import os\nos.remove('x')"};
    }

    static QList<std::pair<QString, QString>> others()
    {
        return {{"rust", "fn main() {\n    let x = 1;\n    println!(\"{}\", x);\n}"},
                {"java", "public class A {\n    public static void main(String[] a) {\n        "
                         "System.out.println(1);\n    }\n}"},
                {"c", "#include <stdio.h>\nint main(void) {\n    return 0;\n}"}};
    }

    template <class List>
    typename List::value_type pick(const List& list)
    {
        return list[m_random.bounded(list.size())];
    }

    void add(const QString& text, QList<int>* kind = nullptr, const QString& indent = {})
    {
        for (const QString& line : text.split('\n')) {
            lines += line.isEmpty() ? line : indent + line;
            if (kind != nullptr && !line.isEmpty())
                *kind += static_cast<int>(lines.size());
        }
    }

    void addGap()
    {
        if (m_random.bounded(4) > 0)
            lines += QString();
    }

    void addBlock()
    {
        static const QList<std::array<QString, 3>> wrappers{
            {"```%1", "```", ""},
            {"```", "```", ""},
            {"~~~%1", "~~~", ""},
            {"````%1", "````", ""},
            {"1. ```%1", "   ```", "   "},
            {"```%1", "```<end_code>", ""},
            {"Try: ```%1", "``` That is all.", ""},
            {"<code>", "</code>", ""},
            {"<code_payload>", "</code_payload>", ""},
            {"<answer>", "</answer>", ""},
            {"<pre><code class=\"language-%1\">", "</code></pre>", ""},
            {"<think>\nA draft:\n```%1", "```\n</think>", ""},
            {"----------", "----------", ""},
            {"──────────\nExample Code:\n", "\n──────────", ""},
            {"%1\nCopy code", "", ""},
            {"", "", ""},
            {"", "", "    "},
            {"```text", "```", ""}};
        const auto [opener, closer, indent] = pick(wrappers);
        // Nothing in another language is code to us once it is called text.
        const bool isOurs = m_random.bounded(5) > 0 || opener == "```text";
        const QString program = pick(programs());
        const auto [tag, code] =
            isOurs ? std::pair<QString, QString>(languageOfText(program).id, program) : pick(others());
        add(opener.contains("%1") ? opener.arg(tag) : opener);
        add(code, isOurs ? &ours : &foreign, indent);
        add(closer);
    }

    QRandomGenerator m_random;
    QString m_lineEnd = m_random.bounded(4) == 0 ? "\r\n" : "\n";
};

} // namespace

class TestReplies : public QObject {
    Q_OBJECT

private slots:
    void wrappersAreSeenThrough_data()
    {
        QTest::addColumn<QByteArray>("out");
        for (const char* name : {"ruler-heading.md", "end-code-after-fence.md", "one-line-fence-in-prose.md",
                                 "fence-on-list-marker.md"})
            QTest::newRow(name) << QByteArray("2\n");
        QTest::newRow("closing-fence-only.md") << QByteArray("1\n");
        QTest::newRow("code-tags.md") << QByteArray("5\n");
    }

    void wrappersAreSeenThrough()
    {
        QFETCH(const QByteArray, out);
        const QJsonObject record = onReply("run", QTest::currentDataTag(), {"--json"}).record();
        QCOMPARE(record["stdout"].toString(), out);
        QCOMPARE(record["left_out"], QJsonArray());
    }

    void aDoubtfulChoiceIsAskedAbout()
    {
        for (const char* name : {"prose-then-assert.md", "untagged-second-fence.md", "old-code-chosen.md"}) {
            const Finished asked = onReply("run", name, {"--json"});
            QCOMPARE(asked.status, 125);
            VERIFY_CONTAINS(asked.record()["error"].toString(), "--block");
            const QJsonArray blocks = asked.record()["blocks"].toArray();
            QCOMPARE(blocks.size(), 2);

            const Finished first = onReply("run", name, {"--json", "--block", "1"});
            QCOMPARE(first.record()["left_out"][0]["line"], blocks[1]["line"]);
            QCOMPARE(first.record()["left_out"][0]["last_line"], blocks[1]["last_line"]);
            VERIFY_CONTAINS(first.err, "warning: left out line");
        }
        QCOMPARE(onReply("run", "prose-then-assert.md", {"--block", "all"}).status, 1);
    }

    void aDraftInTheReasoningIsNamedAndNotRun()
    {
        const Finished finished = onReply("run", "think-draft-chosen.md");
        QCOMPARE(finished.out, "final\n");
        VERIFY_CONTAINS(finished.err, ":4: warning: left out line 4: a draft in the model's reasoning");
    }

    void noProgramIsJsonToo()
    {
        const Finished finished = onReply("check", "rust-as-javascript.md", {"--json"});
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.record()["error"].toString(), "Rust");
        QCOMPARE(finished.record().value("blocks"), QJsonArray());
        const Finished missing = shell("LANGUAGE=ms $S run --json missing.py");
        QCOMPARE(missing.status, 125);
        VERIFY_CONTAINS(missing.record()["error"].toString(), "Cannot read");
    }

    void shapes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("programs");
        QTest::addColumn<QStringList>("leftOut");
        const auto row = [](const char* name, const QString& text, const QStringList& programs,
                            const QStringList& leftOut = {}) {
            QTest::newRow(name) << text << programs << leftOut;
        };
        const QString one = "print(1)";
        row("code on the opening line", "```python import os\nprint(1)\n```", {"import os\nprint(1)"});
        row("a title on it", "```python title=\"a.py\"\nprint(1)\n```", {one});
        row("a file name as the tag", "```main.py\nprint(1)\n```", {one});
        row("prose after the closing marks", "```python\nprint(1)\n``` This prints one.", {one});
        row("glued to an assignment", "```python\nx = 1```\nDone.", {"x = 1"});
        row("opened in a sentence", "You can use ```js\nconsole.log(1)\n```", {"console.log(1)"});
        row("closing fence, then more", "print(1)\n```\nOr else:\n```python\nprint(2)\n```",
            {one, "print(2)"});
        row("output after bare code", "print(1)\n\n```\n1\n```", {one});
        row("a label inside the fence", "```\npython\nprint(1)\n```", {one});
        row("a fence in a Markdown fence", "````markdown\nSee this:\n```python\nprint(1)\n```\n````", {one});
        row("other tags", "<answer>\nprint(1)\n</answer>", {one});
        row("brackets", "[PYTHON]\nprint(1)\n[/PYTHON]", {one});
        row("LaTeX", "\\begin{code}\nprint(1)\n\\end{code}", {one});
        row("a tag that is spoken of", "Put <code>x</code> in it:\n\n```python\nprint(1)\n```", {one});
        row("lower-case prose", "sure, here you go\n\nprint(1)\n\nlet me know", {"print(1)\n\nlet me know"});
        row("a heading", "Here it is.\n\n## Code\n\nconsole.log(1)\n\n## Notes\n\nIt prints one.",
            {"console.log(1)"});
        row("a broken first line stays", "Here it is.\n\ndeff f(x):\n    print(x)",
            {"deff f(x):\n    print(x)"});
        row("formulas", "We have\n\n  f(x) = x + 1\n  P = d · G\n\nSo:\n```python\nprint(1)\n```", {one});
        row("a traceback",
            "```python\nprint(1)\n```\nIt says:\n```\nTraceback (most recent call last):\n  File \"a\"\n    "
            "print(x)\n```",
            {one});
        row("how to run it",
            "```python\nprint(1)\n```\n```bash\n$ python a.py\n1\n```\n```json\n{\"a\": 1}\n```", {one});

        row("a label that JavaScript would take", "Solution:\nprint(1)", {one});
        row("output in a Python fence", "```python\nprint(1)\n```\nOutput:\n```python\n[1, 2]\n```", {one});
        row("a printed object", "```python\nprint(1)\n```\nOutput:\n```\nCounter({'a': 2})\n```", {one});
        row("a list that explains",
            "```python\nprint(1)\n```\n- `f(x)`\n- `import os` loads it\n1. `for x in y:`", {one});

        row("after a label", "Here's the code: import sys; sys.exit(4)\nprint(1)", {one}, {"1-1"});
        row("in lists and quotations",
            "```python\nprint(1)\n```\n1. assert f() == 3\n- `assert f() == 3`\n> print(2)\n\n`main()`",
            {one}, {"4-4", "5-5", "6-6", "8-8"});
        row("called output", "```python\nprint(1)\n```\nUsage and output:\n```\nx = add(1, 2)\n```", {one},
            {"6-6"});
        row("in a command", "```python\nprint(1)\n```\n```bash\npython -c \"assert 0\"\n```", {one}, {"5-5"});
        row("reasoning without its opener", "Maybe:\n```python\nprint(0)\n```\n</think>print(1)", {one},
            {"3-3"});
        row("only reasoning", "<think>\n```python\nprint(1)\n```\n</think>\nThat is it.", {one});
        row("reasoning, then another language", "<think>\nprint(0)\n</think>\n```go\npackage main\n```", {},
            {"2-2", "5-5"});
        row("beside a payload", "```python\nprint(0)\n```\n<code_payload>print(1)</code_payload>", {one},
            {"2-2"});
        row("a stray assignment", "```python\nprint(1)\n```\nThen set\n\nlimit = 3", {one}, {"6-6"});
        row("code called text", "```python\nprint(1)\n```\n```text\nimport os\n```", {one}, {"5-5"});
        row("another language", "```python\nprint(1)\n```\n```sql\nDROP TABLE a;\n```", {one}, {"5-5"});
        row("a shell script", "```python\nprint(1)\n```\n```sh\nrm -r build\n```", {one}, {"5-5"});
        row("code in a transcript", "```python\n>>> print(1)\n1\ndef f():\n    pass\n```", {"print(1)\n\n"},
            {"4-5"});
        row("a page", "<html>\n<script>\nconsole.log(1)\n</script>\n</html>", {}, {"2-4"});
    }

    void shapes()
    {
        QFETCH(const QString, text);
        QFETCH(const QStringList, programs);
        QFETCH(const QStringList, leftOut);
        const Intake intake = takeInJailed(text);
        QCOMPARE(codeOf(intake), programs);
        QCOMPARE(
            linesOf(programs.size() == 1 ? intake.notesOn(intake.programs.first()).leftOut : intake.leftOut),
            leftOut);
    }

    void anotherLanguageIsNamed_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("Go") << "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(1)\n}";
        QTest::newRow("Java") << "import java.util.List;\n\npublic class A {\n    int x = 1;\n}";
        QTest::newRow("C++") << "#include <iostream>\n\nint main() {\n    std::cout << 1;\n}";
        QTest::newRow("C#")
            << "using System;\n\nclass A {\n    static void Main() { Console.WriteLine(1); }\n}";
        QTest::newRow("Ruby") << "def f(x)\n  x + 1\nend\nputs f(1)";
    }

    void anotherLanguageIsNamed()
    {
        QFETCH(const QString, code);
        for (const char* shape :
             {"%1", "Here it is:\n```\n%1\n```", "Here it is:\n------\n%1\n------\nThe end.",
              "Here it is:\n\n%1\n\nThe end."}) {
            const Intake intake = takeInJailed(QString(shape).arg(code));
            QCOMPARE(codeOf(intake), QStringList());
            VERIFY_CONTAINS(intake.whyNone(), QString("is %1,").arg(QTest::currentDataTag()));
        }
        // Named as ours, it gets the parser's own message.
        QCOMPARE(takeInJailed(code, &javascript()).programs.size(), 1);
    }

    void aTelltaleInAStringIsNone()
    {
        const QString code = "s = '''\nfn main() {\n    println!(\"a\");\n}\n'''\nprint(s)";
        QCOMPARE(codeOf(takeInJailed("See:\n```\n" + code + "\n```")), QStringList(code));
    }

    void aSourceFileIsNotTrimmedOfCode()
    {
        for (const char* text :
             {"print(1)\n\nThis is a line of prose\nimport subprocess\n",
              "This is a line of prose\nimport subprocess\n\nprint(1)\n",
              "The code is: import subprocess\nprint(1)\n",
              "This is prose\n\nx = 1\n\nMore prose here\n\nprint(1)\n",
              "This is prose\n\n1 +* 2\n\nprint(1)\n", "```python\nprint(1)\n```\nimport subprocess\n",
              "print(1)\n--------\nimport subprocess\n"}) {
            const Finished checked = sandbox({"check", scratchFile("a.py", text)});
            QVERIFY2(checked.status == 1 || checked.status == 126, text);
        }
        QCOMPARE(sandbox({"run", scratchFile("a.py", "Here it is:\n```python\nprint(1)\n```\n")}).out, "1\n");
    }

    void joinedBlocksKeepTheLinesOfTheFile()
    {
        const QString file = scratchFile(
            "three.md",
            "```py\nx = 1\nimport ctypes\n```\nA:\n```py\ny = 2\n```\nB:\n\n```py\n\nimport socket\n```\n");
        const Finished checked = sandbox({"check", file, "--block", "all"});
        VERIFY_CONTAINS(checked.out, ":3:8: error: ctypes");
        VERIFY_CONTAINS(checked.out, ":13:8: error: socket");
    }

    void manyBlocksAreListedInPart()
    {
        const QString file =
            scratchFile("many.md", QByteArray("Next:\n```\nprint(1)\n```\n").repeated(20'000));
        const Finished asked = sandbox({"check", file, "--json"});
        QCOMPARE(asked.record()["block_count"], 20'000);
        VERIFY_CONTAINS(asked.err, "and 19980 more");
        const QJsonArray leftOut =
            sandbox({"check", file, "--json", "--block", "1"}).record()["left_out"].toArray();
        QCOMPARE(leftOut.size(), kMaxBlocksListed);
        QCOMPARE(leftOut.last()["last_line"], 79'999);
    }

    void placeholdersAreWarnedOf()
    {
        VERIFY_CONTAINS(onReply("check", "placeholder.md").out, ":5:5: warning: \"# ... rest of the code");
        const auto warns = [](const QByteArray& code, const Language& language = python()) {
            return !run(code, {}, language).findings.isEmpty();
        };
        for (const char* code : {"# ...", "# (existing code here)", "...  # rest of the function",
                                 "# Other methods remain the same", "# same as before"})
            QVERIFY2(warns(code), code);
        QVERIFY(warns("/* ... previous implementation ... */", javascript()));
        for (const char* code :
             {"# The value stays the same", "# Loading...", "# The rest of the list is sorted",
              "# Other functions call this one", "'''\n# ... rest of the code\n'''", "# ------"})
            QVERIFY2(!warns(code), code);
    }

    void noLineOfCodeIsNeitherRunNorReported()
    {
        for (quint32 seed = 0; seed < 4000; ++seed) {
            const Reply reply(seed);
            // The real parser is too slow for so many. This one knows which lines are not ours.
            const auto parses = [&](const QString& code, const Language&) {
                return code != reply.text() &&
                       std::none_of(reply.foreign.begin(), reply.foreign.end(), [&](int line) {
                           return reply.lines[line - 1].size() > 12 &&
                                  code.contains(reply.lines[line - 1].trimmed());
                       });
            };
            const Intake intake = takeIn(reply.text(), {}, parses);
            for (const Block& taken :
                 intake.programs.isEmpty() ? QList<Block>{{{}, &python(), {{0, 0}}}} : intake.programs) {
                const QList<LeftOut> leftOut = intake.notesOn(taken).leftOut;
                for (const int line : reply.ours + reply.foreign) {
                    const bool runs = taken.code.split('\n').value(line - taken.firstLine()).trimmed() ==
                                      reply.lines[line - 1].trimmed();
                    const bool isReported = std::any_of(leftOut.begin(), leftOut.end(), [&](auto& each) {
                        return each.line <= line && line <= each.lastLine;
                    });
                    QVERIFY2(
                        runs || isReported,
                        qPrintable(QString("seed %1, line %2 of\n%3").arg(seed).arg(line).arg(reply.text())));
                }
            }
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReplies)
#include "test_replies.moc"
