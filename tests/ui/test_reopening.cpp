#include "engine/history/history.h"
#include "engine/signing/keys.h"
#include "tests/ui/workbench.h"

#include <QDialog>
#include <QTreeWidget>

using namespace arifos;
using namespace arifos::test;

namespace {

const QString kThird = "def third(n):\n    return n / 3\n";

/// What the dialog says at its end, and its rows.
QString replayAll(const Workbench& bench, const QString& action)
{
    bench.find<QTreeWidget>("history").selectAll();
    bench.trigger(action);
    QString status;
    const auto hasEnded = [&] {
        const auto* banner = bench.window.findChild<Banner*>("workStatus");
        status = banner != nullptr ? banner->text() : QString();
        return status.startsWith("Replayed");
    };
    if (!QTest::qWaitFor(hasEnded, 200'000))
        return status;
    auto& dialog = bench.find<QDialog>("replay");
    for (const Row& row : dialog.findChild<RowView*>()->rows().rows())
        status += '\n' + row.cells.join('|');
    delete &dialog;
    return status;
}

void decideOnThreeCases(const Workbench& bench)
{
    bench.paste(QString(kThird).replace('/', '*'));
    QVERIFY(bench.settles());
    bench.setField("timeout", "7s");
    bench.addCase("third(3)", "1.0");
    bench.addCase("third(6)", "2.0");
    bench.addCase("third('secret')", "TypeError");
    QVERIFY(bench.settles());
    bench.trigger("reject");
    bench.paste(kThird);
    TRY_CONTAINS(bench.verdict(), "OK — Every case passed");
    bench.setField("comment", "Fine for payroll.");
    bench.trigger("accept");
    bench.willAnswer(true);
    bench.trigger("closeTab");
    bench.trigger("historyPage");
    TRY_CONTAINS(bench.rowsOf("history"), "third|Accepted|");
}

} // namespace

/// What an auditor asks of the history.
class TestReopening : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aDecisionOpensAsItWasSigned()
    {
        const Workbench bench;
        decideOnThreeCases(bench);
        QCOMPARE(bench.find<QTreeWidget>("history").topLevelItemCount(), 1);
        VERIFY_CONTAINS(bench.rowsOf("history"), "Round 1: Rejected by");
        bench.trigger("reopen");
        QTRY_COMPARE(bench.editor().code(), kThird);
        VERIFY_CONTAINS(bench.verdict(), "OK — Every case passed");
        QCOMPARE(bench.line("caseTally") + ", " + bench.line("coverage"), "3 of 3 passed, 2 of 2 ran");
        VERIFY_CONTAINS(bench.line("decision"), "Accepted by");
        QCOMPARE(bench.find<QLineEdit>("comment").text(), "Fine for payroll.");
        QCOMPARE(bench.find<QLineEdit>("timeout").text(), "7s");
        QCOMPARE(bench.review().rounds().size(), 2);
        VERIFY_CONTAINS(bench.banner("notice"), ownKeys().first().fingerprint());
    }

    void forgettingARunTakesItsCopyInADecision()
    {
        const Workbench bench;
        decideOnThreeCases(bench);
        QString id;
        QVERIFY(History::open()->each({.text = "secret", .kind = "run", .limit = 1}, [&](const Entry& run) {
            id = run.id;
            return true;
        }));
        QCOMPARE(sandbox({"history", "forget", id}).status, 0);
        QCOMPARE(sandbox({"history", "verify"}).status, 0);
        // Until the window has heard of that, it would close the tab again.
        QTRY_VERIFY(QDir(draftsFolder()).entryList({"*.forget"}).isEmpty());
        bench.setField("historySearch", "third");
        QTRY_VERIFY(bench.rowsOf("history").startsWith("third|Accepted") &&
                    !bench.rowsOf("history").contains("secret')|Failed"));
        bench.trigger("reopen");
        QTRY_COMPARE(bench.editor().code(), kThird);
        QCOMPARE(bench.review().cases().size(), 2);
        QVERIFY(!bench.rowsOf("cases").contains("secret"));
    }

    void withoutKeepingNothingIsFiled()
    {
        QCOMPARE(sandbox({"decide", scratchFile("third.py", kThird.toUtf8()), "accept"}).status, 0);
        const Entry decision = History::open()->find("2").value();
        QVERIFY(decision.kind == "decision" && !decision.content);
    }

    void aDecisionOfTheLastReleaseOpensWithItsResults()
    {
        for (const auto& [name, path] : {std::pair("history.sqlite", "state"), {"signing-key.pem", "config"}})
            QFile::setPermissions(scratchFile(QString("%1/arifos-sandbox/%2").arg(path, name),
                                              testData(QString("released/v2/") + name)),
                                  QFile::ReadOwner | QFile::WriteOwner);
        const Workbench bench;
        bench.trigger("historyPage");
        bench.setField("historySearch", "Fine.");
        QTRY_COMPARE(bench.find<QTreeWidget>("history").topLevelItemCount(), 1);
        bench.trigger("reopen");
        TRY_CONTAINS(bench.editor().code(), "def double");
        QCOMPARE(bench.line("testTally"), "1 of 1 passed");
        QCOMPARE(bench.line("jailLine"), "As the policy declares");
        QCOMPARE(bench.review().policy, Policy());
        QCOMPARE(bench.find<QLineEdit>("comment").text(), "Fine.");
        VERIFY_CONTAINS(bench.banner("notice"), "Signed with the key");
    }

    void theOldestRecordIsWithinReach()
    {
        auto history = History::open();
        for (int count = 0; count <= 1000; ++count)
            QVERIFY(history->append(
                runEntry(recordOf(requestOf(count == 0 ? "oldest" : "newer")), "kimi", true)));
        const Workbench bench;
        bench.setField("historySearch", "kimi");
        QTest::qWait(300);
        bench.trigger("historyPage");
        QTRY_VERIFY(bench.find<QAction>("showOlder").isEnabled());
        QVERIFY(!bench.rowsOf("history").contains("oldest"));
        bench.trigger("showOlder");
        TRY_CONTAINS(bench.rowsOf("history"), "oldest|");
    }

    void aMixedHistoryFlipsOnlyWithItsPolicy()
    {
        const QByteArray tested = "import pytest\ndef half(n):\n    return n / 2\ndef test_half():\n    "
                                  "assert half(1) == pytest.approx(0.5)\n";
        QByteArray batch;
        for (int count = 0; count < 31; ++count) {
            for (
                const char* line :
                {R"j({"code": "print(input())", "stdin": "%1", "expected_stdout": "7"})j",
                 R"j({"code": "def f(x): return 1 / x", "call": "f(%1)", "expected_error": "ZeroDivisionError"})j",
                 R"j({"code": "import socket # %1"})j", R"j({"code": "open('/etc/%1', 'w')"})j",
                 R"j({"code": "bytearray(1 << 30) # %1"})j",
                 R"j({"code": "console.assert(%1 > 3)", "language": "javascript"})j"})
                batch += QString(line).arg(count).toUtf8() + '\n';
        }
        sandbox({"batch", "-", "--keep"}, batch);
        sandbox({"batch", "-", "--keep", "--policy", scratchFile("files.json", R"({"files": true})")},
                R"j({"code": "import sys; print(sys.argv[1])", "args": ["a"]})j");
        for (int count = 0; count < 5; ++count) {
            sandbox({"test", scratchFile("half.py", tested), "--keep", "--cases",
                     scratchFile("c.jsonl", R"j({"call": "half(2)", "expected_value": "1.0"})j")});
            sandbox({"test", scratchFile("jest.js", "test('no', () => expect(1).toBe(2));"), "--keep"});
        }
        const Workbench bench;
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "jest.js");
        QCOMPARE(replayAll(bench, "replayAsRecorded"),
                 "Replayed 202 of 202 under the policies that they had. Verdicts that flipped: 0.");
        const QString flipped = replayAll(bench, "replayHistory");
        VERIFY_CONTAINS(
            flipped,
            "flipped: 1.\nimport sys; print(sys.argv[1]): a|OK|The policy does not take this input|");
        VERIFY_CONTAINS(flipped, "\"files\": true");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestReopening)
#include "test_reopening.moc"
