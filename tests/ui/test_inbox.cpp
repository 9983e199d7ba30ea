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
            return status["status"].toString() + ' ' + status["comment"].toString();
        };
        QTRY_COMPARE(bench.find<QAction>("inboxPage").text(), "Inbox (1)");
        VERIFY_CONTAINS(bench.rowsOf("inbox"), "Waiting|half|Python|copilot|");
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
