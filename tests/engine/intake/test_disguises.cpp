#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

/// Replies that parse, or nearly, as something else than their program.
class TestDisguises : public QObject {
    Q_OBJECT

private slots:
    void theProgramIsFound_data()
    {
        QTest::addColumn<QByteArray>("reply");
        const auto row = [](const char* name, const QByteArray& reply) { QTest::newRow(name) << reply; };
        const QByteArray call =
            "{\"name\": \"run_python\", \"arguments\": {\"code\": \"width = 6\\nprint(width * 7)\"}}";
        row("a tool's call", call);
        row("in tags", "<tool_call>\n" + call + "\n</tool_call>");
        row("in a fence, after words", "I will run this:\n```json\n" + call + "\n```\nThat should do.");
        row("in a list", "[\n" + call + "\n]");
        row("with its arguments in a string",
            "{\"tool_calls\": [{\"function\": {\"arguments\": \"{\\\"code\\\": \\\"w = 6\\\\nconsole.log(w * "
            "7);\\\"}\"}}], \"ok\": true}");
        row("a chat's message",
            "{\"role\": \"assistant\", \"content\": \"Here:\\n```python\\nprint(6 * 7)\\n```\"}");
        row("line ends after a comment", "```python\n# it's the area\\nwidth = 6\\nprint(width * 7)\n```");
        row("line ends without a fence", "w = 6  # wide\\nif w:\\n\\tprint(w * 7, end=\"\\n\")");
        row("line ends and quotes", R"(// area\nconst w = \"6\";\nconsole.log(w * 7);)");
        row("a payload in a sentence",
            "Of course. <code_payload>print(6 * 7)</code_payload> That prints the product.");
        row("a payload that starts in one",
            "Sure, <code_payload>w = 6\nprint(w * 7)</code_payload> and that is all.");
        row("code in a sentence", "You can just use <code>print(6 * 7)</code> for that.");
        row("beside a piece of itself",
            "It calls <code>print(w)</code> at the end.\n```python\nw = 42\nprint(w)\n```");
        for (const QByteArray end : {"\n</code", "\n</co\n", "\n</", "\n<", "</cod"})
            row(("a cut tag " + end.trimmed() + QByteArray::number(end.size())).constData(),
                "I will multiply them.\n<code>\nprint(6 * 7)" + end);
        row("a cut payload", "<code_payload>\nprint(6 * 7)\n</code_pay");
        row("a cut fence", "I will multiply them.\n```python\nprint(6 * 7)\n``");
        for (const QByteArray heading :
             {"解答", "代码：", "Решение", "решение:", "الحل", "【コード】", "उत्तर", "정답 코드"})
            row(heading.constData(), "----------\n" + heading + "\nprint(6 * 7)\n");
    }

    void theProgramIsFound()
    {
        QFETCH(const QByteArray, reply);
        const Finished finished = sandbox({"run", scratchFile("reply.md", reply), "--json"});
        QVERIFY2(finished.record()["stdout"] == "42\n", finished.out.left(200) + finished.err);
        QVERIFY(finished.out.contains("\"repairs\":[{"));
    }

    void nothingRuns_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& reply) {
            QTest::newRow(name) << reply << "an edit";
        };
        row("in a fence", "Like this:\n\n```javascript\n-console.log(\"old\")\n+console.log(\"new\")\n```");
        row("with context", "```python\n def f():\n-    return 1\n+    return 2\n```");
        row("with bare context", "```js\nconst a = 1;\n- console.log(a);\n+ console.log(a + 1);\n```");
        row("only an addition", "```js\n const a = 1;\n+console.log(a);\n```");
        row("named as one", "```diff\n--- a/x.py\n+++ b/x.py\n@@ -1 +1 @@\n-print(1)\n+print(2)\n```");
        row("without a fence", "-print(1)\n+print(2)\n");
        row("the addition first", "```js\nconst x = 6;\n+ console.log(x * 7);\n- console.log(x);\n```");
        QTest::newRow("a bad escape")
            << QByteArray("{\"name\": \"run\", \"arguments\": {\"code\": \"print('\\d')\"}}")
            << "is no escape";
        QTest::newRow("single quotes") << QByteArray("{'code': 'print(42)'}") << "not JSON";
        QTest::newRow("data") << QByteArray(R"({"total": 42})") << "JSON";
    }

    void nothingRuns()
    {
        QFETCH(const QByteArray, reply);
        QFETCH(const QString, cause);
        const Finished finished = sandbox({"run", "-"}, reply);
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err, cause);
    }

    void aProgramThatOnlyLooksSoStaysAsItIs_data()
    {
        QTest::addColumn<QString>("code");
        for (const char* code :
             {"print(\"a\\nprint(1)\")", R"py(print(1)  # ends in \n)py",
              "console.log(\"a\\nb(1)\".split(/\\nb\\(/));", R"js(console.log(/x\nfoo(1)/.test("a"));)js",
              R"py(call = {"code": "print(1)"})py", "print(\n{\"code\": \"print(1)\"}\n)",
              "x = (1\n     - f(2)\n     + f(3))", "text = '''\n-print(1)\n+print(2)\n'''",
              "s = 'a <code_payload>print(1)</code_payload> b'", "結果 = 1\n結果",
              "total = (10\n- f(1)\n+ f(2))",
              "[\n{\"code\": \"console.log(42)\"}\n].forEach(console.log)\nconsole.log(1)",
              "print(1, end='')  # leaves out \\n print(2) adds it", "console.log([/\\nx = 1/].length)"})
            QTest::newRow(code) << code;
    }

    void aProgramThatOnlyLooksSoStaysAsItIs()
    {
        QFETCH(const QString, code);
        QCOMPARE(takeInJailed(code).programs.value(0).code, code);
        QCOMPARE(takeInJailed("Here it is:\n```\n" + code + "\n```").programs.value(0).code, code + '\n');
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestDisguises)
#include "test_disguises.moc"
