#include "engine/inbox/inbox.h"
#include "tests/support/agent.h"
#include "tests/ui/workbench.h"

using namespace arifos;
using namespace arifos::test;

class TestInbox : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void fromTheAgentToADecisionAndBack()
    {
        const Workbench bench;
        Agent agent({"mcp", "--source", "copilot"});
        const QJsonValue submitted =
            agent.call("submit_for_review", {{"code", "def half(n):\r\n    return n / 2\r\nprint(half(4))"},
                                             {"note", "<b>Safe\x1b"}});
        const auto answer = [&] {
            const QJsonValue status =
                agent.call("review_status", {{"program_sha256", submitted["program_sha256"]}});
            return status["status"].toString() + ' ' + status["comment"].toString() +
                   status["feedback"].toString();
        };
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox (1)");
        TRY_CONTAINS(bench.rowsOf("inbox"), "Waiting|half|green: Ran to completion");
        QCOMPARE(bench.textOf("inboxNote"), "<b>Safe␛");

        Workbench::press("Ctrl+I");
        QCOMPARE(bench.review().source, "copilot");
        QCOMPARE(bench.banner("notice"), "The agent says, unchecked: <b>Safe␛");
        const int tabs = bench.tabs().count();
        Workbench::press("Ctrl+4; Return");
        QVERIFY(bench.tabs().isVisible() && bench.tabs().count() == tabs);
        Workbench::press("Ctrl+Return");
        QVERIFY(bench.settles());
        QCOMPARE(answer(), "hold ");
        Workbench::press("Alt+8");
        Workbench::type("Thanks.");
        Workbench::press("Ctrl+Shift+A");
        QTRY_COMPARE(answer(), "accept Thanks.");
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox");
        VERIFY_CONTAINS(bench.rowsOf("inbox"), "Accepted by ");
        QVERIFY(!bench.find<QAction>("openNextSubmission").isEnabled());
    }

    void aMorningsSubmissionsAreWorkedThrough()
    {
        Agent loose({"mcp", "--policy", scratchFile("roomy.json", R"({"name": "roomy", "timeout": "9s"})")});
        Agent strict;
        const QJsonValue first = loose.call(
            "submit_for_review",
            {{"code", "print(int(input()) + 1)"},
             {"stdin", "41"},
             {"note", "For the quarterly ledger."},
             {"cases", QJsonArray{QJsonObject{{"stdin", "1"}, {"expected_stdout", "3"}},
                                  QJsonObject{{"stdin", "x"}, {"expected_error", "ValueError"}}}}});
        const QJsonValue second = strict.call("submit_for_review", {{"code", "print(2)"}});
        strict.call("submit_for_review", {{"code", "print(3)"}});
        const auto feedbackOn = [&](const QJsonValue& submitted) {
            return strict.call("review_status", {{"program_sha256", submitted["program_sha256"]}})["feedback"]
                .toString();
        };
        const Workbench bench;
        bench.setField("memory", "1G");
        TRY_CONTAINS(bench.rowsOf("inbox"), "|▲ roomy, looser|");
        bench.trigger("openNextSubmission");
        const int tabs = bench.tabs().count();
        QCOMPARE(bench.review().policy, policyFrom(R"({"name": "roomy", "timeout": "9s"})"));
        VERIFY_CONTAINS(bench.banner("notice"), "▲ The agent ran it under");
        bench.trigger("run");
        QVERIFY(bench.settles());
        QCOMPARE(bench.review().round().run->out, "42\n");
        QCOMPARE(bench.line("caseTally"), "1 of 2 passed, 1 failed");
        QCOMPARE(feedbackOn(first), "");
        bench.trigger("reject");
        QTRY_COMPARE(bench.editor().code(), "print(2)");
        QCOMPARE(bench.tabs().count(), tabs);
        QCOMPARE(bench.review().policy, Policy());
        VERIFY_CONTAINS(feedbackOn(first), "- 3");

        bench.setField("comment", "Not needed.");
        bench.trigger("reject");
        QTRY_COMPARE(bench.editor().code(), "print(3)");
        VERIFY_CONTAINS(feedbackOn(second), "without running it.\n\nReviewer's comment: Not needed.");
        bench.trigger("hold");
        QTRY_COMPARE(bench.tabs().count(), tabs - 1);

        QVERIFY(QDir(inboxFolder()).removeRecursively());
        bench.trigger("historyPage");
        bench.setField("historySearch", "LEDGER");
        QTRY_COMPARE(bench.rowsOf("history").count('\n'), 2);
        VERIFY_CONTAINS(bench.rowsOf("history"), "print(int(input()) + 1)|Rejected");
    }

    void theNoteOfOneThatWaitsIsFound()
    {
        Agent agent({"mcp", "--keep"});
        for (const char* code : {"print(1)", "print(2)"})
            agent.call("run_code", {{"code", code}});
        agent.call("submit_for_review", {{"code", "print(1)"}, {"note", "For the ledger."}});
        const Workbench bench;
        bench.trigger("historyPage");
        bench.setField("historySearch", "ledger");
        QTRY_VERIFY(bench.rowsOf("history").contains("print(1)|OK") &&
                    !bench.rowsOf("history").contains("print(2)"));
    }

    void theWorstComesFirstWithItsReason()
    {
        for (const char* code : {"print(1)", "if len(''):\n    print(2)\nprint(3)", "assert 0, '<b>no'"})
            Agent().call("submit_for_review", {{"code", code}});
        const Workbench bench;
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox (3)");
        const QStringList rows = bench.rowsOf("inbox").split('\n');
        VERIFY_CONTAINS(rows[0], "|red: ");
        VERIFY_CONTAINS(rows[0], "AssertionError: <b>no");
        VERIFY_CONTAINS(rows[1], "|amber: line 2: This statement never ran.");
        VERIFY_CONTAINS(rows[2], "|green: ");
    }

    void whatCameWhileItWasClosedWaitsUntilItIsRemoved()
    {
        for (const char* code : {"print(1)", "print(2)"})
            QCOMPARE(Agent().call("submit_for_review", {{"code", code}})["status"], "hold");
        const Workbench bench;
        bench.trigger("inboxPage");
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox (2)");
        for (const bool confirms : {false, true}) {
            bench.willAnswer(confirms);
            bench.trigger("removeSubmission");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox (1)");
        QCOMPARE(bench.textOf("inboxCode"), "print(2)");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestInbox)
#include "test_inbox.moc"
