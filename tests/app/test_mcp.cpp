#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/history/history.h"
#include "engine/inbox/inbox.h"
#include "engine/policy/policy_file.h"
#include "tests/support/agent.h"

#include <QDir>

#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kSleeper = "import time; time.sleep(50)";

QJsonObject objectOf(const QByteArray& json)
{
    return QJsonDocument::fromJson(json).object();
}

QString historyOf(const char* key)
{
    QStringList values;
    for (const QJsonObject& record : sandbox({"history", "export"}).records())
        values += record[key].toString();
    return values.join(' ');
}

QString statusOf(Agent& agent, const QByteArray& code)
{
    const QJsonValue answer = agent.call("review_status", {{"program_sha256", sha256(code)}});
    return (answer["status"].toString() + ' ' + answer["comment"].toString()).trimmed();
}

void decideOn(const QByteArray& code, const QString& choice, const QString& comment = {})
{
    QCOMPARE(sandbox({"decide", scratchFile("p.py", code), choice, "--comment", comment}).status, 0);
}

/// A Python below `process`, or 0.
pid_t pythonOf(const QProcess& process)
{
    QList<pid_t> all = descendants(static_cast<pid_t>(process.processId()));
    all.removeIf([](pid_t pid) { return readFile(QString("/proc/%1/comm").arg(pid), 99) != "python3\n"; });
    return all.value(0);
}

} // namespace

/// The real server, spoken to line by line. tests/mcp has the official clients.
class TestMcp : public QObject {
    Q_OBJECT

private slots:
    void init() { QDir("state").removeRecursively(); }

    void bothErasAreServed()
    {
        Agent agent({"mcp", "--policy", "tight"});
        const auto versionFor = [&](const char* wanted) {
            return agent.ask("initialize",
                             {{"protocolVersion", wanted},
                              {"clientInfo", QJsonObject{{"name", "old"}}}})["result"]["protocolVersion"];
        };
        QCOMPARE(versionFor("2024-11-05"), "2024-11-05");
        QCOMPARE(versionFor("1999-01-01"), "2025-11-25");
        const QJsonValue listed = agent.ask("tools/list")["result"];
        QCOMPARE(listed["tools"].toArray().size(), 6);
        QVERIFY(listed["resultType"].isUndefined());
        const QString timeout = describe(parsePolicy(resourceBytes("policies/tight.json"))->timeout);
        VERIFY_CONTAINS(listed["tools"][0]["description"].toString(), "It has " + timeout);
        QCOMPARE(agent.call("run_code", {{"code", "print(input())"}, {"stdin", "a"}})["stdout"], "a\n");

        QJsonObject params =
            objectOf(R"({"name": "run_code", "arguments": {"code": "console.log(2);"}, "_meta": {
            "io.modelcontextprotocol/protocolVersion": "2026-07-28",
            "io.modelcontextprotocol/clientInfo": {"name": "new\u001b"}}})");
        const QJsonValue result = agent.ask("tools/call", params)["result"];
        QCOMPARE(result["resultType"], "complete");
        QCOMPARE(result["structuredContent"]["stdout"], "2\n");
        QCOMPARE(objectOf(result["content"][0]["text"].toString().toUtf8()), result["structuredContent"]);
        QCOMPARE(historyOf("source"), "old new␛");

        params["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", "2099-01-01"}};
        const QJsonValue error = agent.ask("tools/call", params)["error"];
        QCOMPARE(error["code"], -32022);
        QCOMPARE(error["data"]["supported"][0], "2026-07-28");
        QCOMPARE(
            agent.ask("prompts/get", {{"name", "synthesizer"}})["result"]["messages"][0]["content"]["text"],
            QString(sandbox({"prompt", "--policy", "tight"}).out));
    }

    void badMessagesGetAnErrorAndItGoesOn()
    {
        Agent agent;
        const QList<std::pair<QByteArray, int>> lines{
            {"{", -32700},
            {"\xff\xfe", -32700},
            {QByteArray(1 << 20, '['), -32700},
            {R"([{"jsonrpc": "2.0", "id": 1, "method": "ping"}])", -32600},
            {R"({"id": 1, "method": "ping"})", -32600},
            {R"({"jsonrpc": "2.0", "id": {}, "method": "ping"})", -32600},
            {R"({"jsonrpc": "2.0", "id": 1, "method": "ping", "params": 3})", -32600},
            {R"({"jsonrpc": "2.0", "id": 1, "method": "resources/list"})", -32601},
            {R"({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "decide"}})", -32602},
            {R"({"jsonrpc": "2.0", "id": 1, "method": "ping"})" + QByteArray(9 << 20, ' '), -32600}};
        for (const auto& [line, code] : lines) {
            agent.write(line);
            QCOMPARE(agent.next()["error"]["code"], code);
        }
        agent.send("notifications/unheard-of", {});
        agent.write(R"({"jsonrpc": "2.0", "id": 7, "result": {}})");
        QCOMPARE(agent.ask("ping")["id"], "asked");
        QCOMPARE(agent.leave(), 0);
    }

    void argumentsAreRefused_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("run_code {}") << "needs \"code\"";
        QTest::newRow(R"(run_code {"code": 1})") << "must be a JSON string";
        QTest::newRow(R"(run_code {"code": "1", "timeout": 99})") << "has no \"timeout\"";
        QTest::newRow(R"(run_code {"code": "1", "policy": "data"})") << "has no \"policy\"";
        QTest::newRow(R"(run_code {"code": "1", "language": "ruby"})") << "python, javascript";
        QTest::newRow(R"(run_code {"code": "1", "args": ["a"]})") << "need a policy";
        QTest::newRow(R"(run_code {"code": "1", "files": {"../a": ""}})") << "../a";
        QTest::newRow(R"(test_code {"code": "1", "cases": [{"expected": "1"}]})") << "has no \"expected\"";
        QTest::newRow(R"(test_code {"code": "1", "cases": [{"call": "1", "expected_stdout": "2"}]})")
            << "goes with";
        QTest::newRow(R"(test_code {"code": "1", "cases": [{"files": {"a": ""}}]})") << "need a policy";
        QTest::newRow(R"(submit_for_review {"code": " "})") << "empty";
        QTest::newRow(R"(submit_for_review {"code": "1", "status": "accept"})") << "has no \"status\"";
    }

    void argumentsAreRefused()
    {
        QFETCH(const QString, reason);
        const QString row = QTest::currentDataTag();
        const QJsonValue result =
            Agent().resultOf(row.section(' ', 0, 0), objectOf(row.section(' ', 1).toUtf8()));
        QCOMPARE(result["isError"], true);
        VERIFY_CONTAINS(result["content"][0]["text"].toString(), reason);
        QCOMPARE(historyOf("kind"), "");
    }

    void aProgramNeverSeesTheProtocol()
    {
        Agent agent({"mcp", "--source", "copilot"});
        const QString forged = R"({"jsonrpc":"2.0","id":2,"result":{}})";
        agent.start(1, "run_code",
                    {{"code", "import sys; print(repr(sys.stdin.read())); print('" + forged + "')"}});
        agent.send("ping", {}, 3);
        QCOMPARE(agent.next()["id"], 3);
        QCOMPARE(agent.next()["result"]["structuredContent"]["stdout"], "''\n" + forged + '\n');
        QCOMPARE(agent.leave(), 0);
        QCOMPARE(agent.process.readAll(), "");
        QCOMPARE(historyOf("source"), "copilot");
    }

    void resultsAreShortAndSayWhatWasCut()
    {
        Agent agent({"mcp", "--policy", scratchFile("files.json", R"({"files": true})")});
        const QJsonValue result = agent.resultOf(
            "run_code",
            {{"code", "import sys\nprint('a' + '\\U0001f600' * 50000 + 'z', end='')\n"
                      "print('\\1' * 90000, file=sys.stderr)\n"
                      "for i in range(500): open(f'{i}.png', 'wb').write(b'\\x89PNG\\r\\n\\x1a\\n')"}});
        const QJsonValue fields = result["structuredContent"];
        QVERIFY(result["content"][0]["text"].toString().toUtf8().size() < 25'000);
        const QString out = fields["stdout"].toString();
        const QString mark = QString("\n[%1 characters cut]\n").arg(fields["cut"]["stdout"].toInt());
        QVERIFY(out.startsWith('a') && out.contains(mark) && out.endsWith('z') && out.isValidUtf16());
        QCOMPARE(out.size() - mark.size() + fields["cut"]["stdout"].toInt(), 100'002);
        QCOMPARE(fields["changes"].toArray().size() + fields["cut"]["changes"].toInt(), 500);
        QCOMPARE(fields["cut"]["pictures"], 496);
        QCOMPARE(result["content"][4]["mimeType"], "image/png");
    }

    void checksAndTestsAreAnswered()
    {
        Agent agent;
        const QJsonValue checked = agent.call("check_code", {{"code", "import os, socket\nos.remove('a')"}});
        QCOMPARE(checked["verdict"], "rejected");
        QCOMPARE(agent.call("check_code", {{"code", "import os\nos.remove('a')"}})["effects"][0]["kind"],
                 "delete");
        const QJsonValue tested = agent.call("test_code", objectOf(R"j({
            "code": "def f(x):\n    if x > 9:\n        return 0\n    return x\ndef test_f(): assert f(1) == 1",
            "cases": [{"id": "two", "call": "f(2)", "expected_value": "3"}]})j"));
        QCOMPARE(tested["passed"], false);
        QCOMPARE(tested["tests"][0]["name"], "two");
        QCOMPARE(tested["tests"][1]["passed"], true);
        QCOMPARE(tested["coverage"]["missed"][0]["line"], 3);
        QCOMPARE(historyOf("kind"), "run run");
    }

    void callsRunSideBySideUpToALimitAndCanBeCancelled()
    {
        Agent agent({"mcp", "--timeout", "60", "--jobs", "2", "--budget", "5m"});
        agent.start(0, "run_code", {{"code", kSleeper}});
        QCOMPARE(agent.call("run_code", {{"code", "print(1)"}})["verdict"], "ok");
        agent.start(1, "run_code", {{"code", kSleeper}});
        QCOMPARE(statusOf(agent, "1"), "unknown");
        for (int id = 2; id <= 64; ++id)
            agent.start(id, "run_code", {{"code", "print(2)"}});
        const QJsonValue refusal = agent.next();
        QCOMPARE(refusal["id"], 64);
        VERIFY_CONTAINS(refusal["result"]["content"][0]["text"].toString(), "Too many");
        QCOMPARE(refusal["result"]["isError"], true);
        agent.start(0, "run_code", {{"code", "1"}});
        VERIFY_CONTAINS(agent.next()["error"]["message"].toString(), "still under way");

        for (int id = 63; id > 2; --id)
            agent.send("notifications/cancelled", {{"requestId", id}});
        agent.send("notifications/cancelled", {{"requestId", 0}});
        QCOMPARE(agent.next()["id"], 2);
        QCOMPARE(agent.leave(), 0);
        QCOMPARE(agent.process.readAll(), "");
        QCOMPARE(historyOf("verdict"), "ok stopped ok stopped");
        QVERIFY(descendants(getpid()).isEmpty());
    }

    void aServerThatIsKilledLeavesNoJail()
    {
        Agent agent({"mcp", "--timeout", "60"});
        agent.start(0, "run_code", {{"code", kSleeper}});
        QCOMPARE(agent.call("run_code", {{"code", "1"}})["verdict"], "ok");
        agent.process.kill();
        agent.leave();
        QVERIFY(orphansEnd());
    }

    void callersWhoComeBackGetAJailThatWaits_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::newRow("mcp") << QStringList{"mcp"};
        QTest::newRow("batch") << QStringList{"batch", "-"};
    }

    void callersWhoComeBackGetAJailThatWaits()
    {
        QFETCH(const QStringList, words);
        Agent agent(words);
        const auto runOne = [&] {
            words.first() == "mcp" ? agent.start(1, "run_code", {{"code", "1"}})
                                   : agent.write(R"({"code": "1"})");
            return !agent.next().toObject().isEmpty();
        };
        for (int round = 0; round < 2; ++round) {
            pid_t waiting = 0;
            QTRY_VERIFY_WITH_TIMEOUT((waiting = pythonOf(agent.process)) != 0, 20'000);
            // A run that comes before it is ready gets another jail. The next one uses it up.
            QTRY_VERIFY_WITH_TIMEOUT(runOne() && !descendants(getpid()).contains(waiting), 20'000);
        }
    }

    void aDecisionComesBackOnlyForWhatWasSubmitted()
    {
        const QByteArray code = "print('x')\r\n";
        decideOn(code, "accept", "Private.");
        {
            Agent agent;
            QCOMPARE(statusOf(agent, code), "unknown");
            QCOMPARE(agent.call("review_status", {{"program_sha256", "../history"}})["status"], "unknown");
            const QJsonValue submitted = agent.call("submit_for_review", {{"code", QString(code)}});
            QCOMPARE(submitted["program_sha256"], sha256(code));
            QCOMPARE(statusOf(agent, code), "hold");
            // Submitting is no decision, so it cannot withdraw one.
            QCOMPARE(sandbox({"verify", "p.py"}).status, 0);
        }
        Agent agent;
        decideOn(code, "reject", "Too short.");
        QCOMPARE(statusOf(agent, code), "reject Too short.");
        QCOMPARE(agent.call("submit_for_review", {{"code", QString(code)}})["status"], "reject");

        History history = History::open().value();
        Entry forged = history.find(QString::number(history.head()->seq)).value();
        forged.verdict = "accept";
        QVERIFY(history.append(forged));
        QCOMPARE(statusOf(agent, code), "hold");
        decideOn(code, "accept");
        QCOMPARE(statusOf(agent, code), "accept");
        QVERIFY(Database::open(History::path())->run("DELETE FROM records WHERE verdict = 'reject'"));
        QCOMPARE(statusOf(agent, code), "hold");
    }

    void aFullInboxGivesUpOnlyWhatIsDecided()
    {
        for (qsizetype count = 0; count < kMaxSubmissions; ++count)
            QVERIFY(submit({{"print(" + QByteArray::number(count) + ')'}}));
        Agent agent;
        VERIFY_CONTAINS(
            agent.resultOf("submit_for_review", {{"code", "a = 1"}})["content"][0]["text"].toString(),
            "full");
        decideOn("print(7)", "reject");
        QCOMPARE(agent.call("submit_for_review", {{"code", "a = 1"}})["status"], "hold");
        QCOMPARE(statusOf(agent, "print(7)"), "unknown");
        QCOMPARE(readInbox()->submissions.size(), kMaxSubmissions);
        QCOMPARE(shell("stat -c %a " + inboxFolder()).out, "700\n");
    }

    void aDamagedSubmissionMakesWayAndANewerOneDoesNot()
    {
        for (const QString edit : {"s/a = 1/a = 2/", "s/.*//", R"(s/"version":1/"version":2/g)"}) {
            init();
            QVERIFY(submit({{"a = 1"}}));
            // As a kill of an earlier release leaves it.
            scratchFile("state/arifos-sandbox/inbox.lock", "");
            shell(QString("sed -i '%1' %2/*").arg(edit, inboxFolder()));
            QCOMPARE(readInbox()->unreadable.size(), 1);
            QVERIFY(readInbox()->submissions.isEmpty());
            QCOMPARE(submit({{"a = 1"}}).has_value(), !edit.contains("version"));
            QCOMPARE(readInbox()->submissions.size(), edit.contains("version") ? 0 : 1);
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestMcp)
#include "test_mcp.moc"
