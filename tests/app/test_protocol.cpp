#include "tests/support/agent.h"

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray pingWith(const QByteArray& id)
{
    return R"({"jsonrpc": "2.0", "method": "ping", "id": )" + id + '}';
}

QJsonObject callOf(const QString& tool, const QString& code, const QJsonValue& token)
{
    return {{"name", tool},
            {"arguments", QJsonObject{{"code", code}}},
            {"_meta", QJsonObject{{"progressToken", token}}}};
}

} // namespace

/// The server and the readers of JSON, against JSON, JSON-RPC and each revision of MCP.
class TestProtocol : public QObject {
    Q_OBJECT

private slots:
    void aLongCallMakesProgressAndIsAnsweredInTime_data()
    {
        QTest::addColumn<QString>("tool");
        for (const char* tool : {"run_code", "test_code", "review_code"})
            QTest::newRow(tool) << tool;
    }

    void aLongCallMakesProgressAndIsAnsweredInTime()
    {
        QFETCH(const QString, tool);
        Agent agent({"mcp", "--timeout", "120", "--budget", "2"});
        agent.send("tools/call", callOf(tool, "import time\ntime.sleep(100)", "t"), 1);
        double progress = 0;
        QJsonValue message;
        while ((message = agent.next())["method"] == "notifications/progress") {
            QCOMPARE(message["params"]["progressToken"], "t");
            QVERIFY(message["params"]["progress"].toDouble() > progress);
            progress = message["params"]["progress"].toDouble();
        }
        QVERIFY(progress > 0);
        const QJsonValue result = message["result"]["structuredContent"];
        QCOMPARE(message["id"], 1);
        VERIFY_CONTAINS(result["feedback"].toString(), "server's budget");
        QVERIFY(tool == "run_code" ? result["summary"].toString().contains("budget")
                                   : result["assessment"]["reasons"][0]["code"] == "not-known");
        // None follows the answer, and none comes without a token.
        QCOMPARE(agent.ask("tools/call", callOf("run_code", "import time; time.sleep(0.3)", {}))["id"],
                 "asked");
        QCOMPARE(agent.leave(), 0);
        QCOMPARE(agent.process.readAll(), "");
    }

    void theRevisionWithBatchesGetsThem()
    {
        Agent agent;
        agent.ask("initialize", {{"protocolVersion", "2025-03-26"}});
        const QByteArray note = "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}";
        agent.write('[' + note + ']');
        agent.write('[' + pingWith("1") + ", 5, " + note +
                    ", {\"jsonrpc\": \"2.0\", \"id\": 2, \"method\": \"tools/call\", \"params\": {\"name\": "
                    "\"run_code\", \"arguments\": {\"code\": \"print(7)\"}}}]");
        const QJsonValue replies = agent.next();
        QCOMPARE(replies.toArray().size(), 3);
        QCOMPARE(replies[0]["id"], 1);
        QVERIFY(replies[1]["id"].isNull() && replies[1]["error"]["code"] == -32600);
        QCOMPARE(replies[2]["result"]["structuredContent"]["stdout"], "7\n");
        agent.write("[]");
        QCOMPARE(agent.next()["error"]["code"], -32600);
        agent.ask("initialize", {{"protocolVersion", "2025-06-18"}});
        agent.write('[' + pingWith("1") + ']');
        QCOMPARE(agent.next()["error"]["code"], -32600);
    }

    void aMessageThatCannotBeReadIsAnsweredByItsId()
    {
        Agent agent;
        for (const QByteArray& code : {QByteArray(9 << 20, 'x'), QByteArray(R"(\d)"), QByteArray("\"")}) {
            const QByteArray params =
                "\"params\": {\"id\": 9, \"arguments\": {\"code\": \"" + code + "\", \"id\": 9}}";
            agent.write("{\"jsonrpc\": \"2.0\", \"id\": \"a\\\"b\", \"method\": \"tools/call\", " + params +
                        '}');
            QCOMPARE(agent.next()["id"], "a\"b");
            agent.write("{\"method\": \"tools/call\", " + params + R"(, "jsonrpc": "2.0", "id": 4})");
            const QJsonValue reply = agent.next();
            QVERIFY(reply["id"] == 4 && reply["error"].isObject());
        }
    }

    void jsonThatQtWouldBendIsRefusedAtItsPlace_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an unknown escape") << QByteArray("\"é\\d\"") << "column 12: \\d is no escape";
        QTest::newRow("a quote") << QByteArray("\"\\\\\\'\"") << "column 13: \\' is no escape";
        QTest::newRow("half a pair") << QByteArray("\"\\ud83d\\n\"") << "column 11: \\ud83d is only half";
        QTest::newRow("the other half") << QByteArray("\"\\ude00\"") << "column 11: \\ude00 is only half";
        QTest::newRow("a key twice") << QByteArray(R"("a", "code": "b")") << "\"code\" is given twice";
    }

    void jsonThatQtWouldBendIsRefusedAtItsPlace()
    {
        QFETCH(const QByteArray, value);
        QFETCH(const QString, cause);
        const QByteArray object = R"({"code": )" + value + '}';
        VERIFY_CONTAINS(sandbox({"batch", "-"}, object).record()["error"].toString(), cause);
        const QString words = cause.section(": ", -1);
        VERIFY_CONTAINS(
            sandbox({"policy", "--policy", scratchFile("p.json", "{\n\"env\": " + object + '}')}).err,
            "line 2: " + words);
        VERIFY_CONTAINS(sandbox({"test", "-", "--cases", scratchFile("c.jsonl", object)}, "1").err, words);
        Agent agent;
        agent.write("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"tools/call\", \"params\": {\"name\": "
                    "\"run_code\", \"arguments\": " +
                    object + "}}");
        VERIFY_CONTAINS(agent.next()["error"]["message"].toString(), words);
    }

    void everyEscapeOfJsonIsTaken()
    {
        const QByteArray line = "{\"code\": \"print(ascii(input()))\", \"stdin\": "
                                "\"\\\"\\\\d\\/\\b\\f\\t\\u00e9\\ud83d\\ude00\\r\\n\"}";
        QCOMPARE(sandbox({"batch", "-"}, line).record()["stdout"],
                 "'\"\\\\d/\\x08\\x0c\\t\\xe9\\U0001f600\\r'"
                 "\n");
    }

    void aCaseAsModelsFillItInIsTaken()
    {
        const QByteArray cases = R"json([
            {"id": null, "call": "f()", "expected_value": "0.5", "expected_stdout": null, "compare": "0.01", "note": null},
            {"call": null, "expected_value": null, "expected_stdout": "hi", "expected_error": null, "expected_exit": null},
            {"call": "", "expected_value": "", "expected_stdout": "hi", "compare": "", "args": null, "files": null}])json";
        const QJsonValue tested =
            Agent().call("test_code", {{"code", "def f(): return 0.501\nprint('hi')"},
                                       {"cases", QJsonDocument::fromJson(cases).array()}});
        QCOMPARE(tested["tests"].toArray().size(), 3);
        QCOMPARE(tested["passed"], true);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestProtocol)
#include "test_protocol.moc"
