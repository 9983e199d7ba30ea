#include "engine/base/text.h"
#include "engine/history/history.h"
#include "tests/ui/workbench.h"

#include <QComboBox>
#include <QDateEdit>
#include <QTextEdit>
#include <QTreeWidget>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kHalf = "def half(n): return n / 2\n";

/// "name result (records)", for each program.
QString programsOn(const Workbench& bench)
{
    const auto& tree = bench.find<QTreeWidget>("history");
    QStringList rows;
    for (int row = 0; row < tree.topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *tree.topLevelItem(row);
        rows += QString("%1 %2 (%3)").arg(item.text(0), item.text(1)).arg(item.childCount());
    }
    return rows.join("; ");
}

} // namespace

class TestHistoryPage : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void recordsAreGroupedAndFound()
    {
        Entry old = runEntry(recordOf(requestOf("print('old')")), "kimi", true);
        old.time = "2020-05-17T12:00:00.000Z";
        QVERIFY(History::open()->append(old));
        for (const char* choice : {"accept", "reject"})
            sandbox({"decide", scratchFile("halving.py", kHalf), choice, "--keep", "--source", "copilot"});
        sandbox({"def secret(): pass"});
        const Workbench bench;
        bench.trigger("historyPage");
        const QString unkept = "Not kept: " + sha256(QByteArray("def secret(): pass")).left(12) + " OK (1)";
        QTRY_COMPARE(programsOn(bench), unkept + "; halving.py Rejected (4); print('old') OK (1)");

        // A program that was rejected since does not show as accepted.
        for (const auto& [text, programs] :
             {std::pair<QString, QString>("accepted", "halving.py Rejected (1)"),
              {"n / 2", "halving.py Rejected (4)"},
              {"secret", ""},
              {sha256(QByteArray(kHalf)).left(7).toUpper(), "halving.py Rejected (4)"},
              {"%", ""}}) {
            bench.setField("historySearch", text);
            QTRY_COMPARE(programsOn(bench), programs);
        }
        bench.setField("historySearch", {});
        bench.find<QComboBox>("historySource").setCurrentText("kimi");
        QTRY_COMPARE(programsOn(bench), "print('old') OK (1)");
        bench.find<QComboBox>("historyPeriod").setCurrentText("Last 7 days");
        QTRY_COMPARE(programsOn(bench), "");
        bench.find<QComboBox>("historySource").setCurrentIndex(0);
        bench.find<QComboBox>("historyPeriod").setCurrentText("These days:");
        bench.find<QDateEdit>("historyFirstDay").setDate({2020, 5, 16});
        bench.find<QDateEdit>("historyLastDay").setDate({2020, 5, 18});
        QTRY_COMPARE(programsOn(bench), "print('old') OK (1)");
    }

    void aDecisionShowsItsOwnCodeAndReopens()
    {
        sandbox({"decide", scratchFile("p.py", kHalf), "accept", "--keep", "--comment", "<b>Fine"});
        const Workbench bench;
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.banner("historyHeadline"), ": <b>Fine");
        QCOMPARE(bench.find<CodeEditor>("historyCode").code(), kHalf);
        bench.trigger("reopen");
        QTRY_COMPARE(bench.editor().code(), kHalf);

        QVERIFY(Database::open(History::path())
                    ->run("UPDATE contents SET code = CAST('x = 1' AS BLOB), stdin = x''"));
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.find<QTextEdit>("historyDetails").toPlainText(), "It was not kept");
        QVERIFY(bench.find<CodeEditor>("historyCode").isHidden());
    }

    void aRunIsFoundAndRunsAgain()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("print('needle', input())"), "OK");
        bench.find<QAbstractButton>("keepContent").setChecked(false);
        VERIFY_CONTAINS(bench.run("needle"), "NameError");
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "Not kept");
        QVERIFY(!bench.find<QAction>("rerun").isEnabled());
        bench.setField("historySearch", "needle");
        QTRY_COMPARE(programsOn(bench), "Example: ok OK (1)");
        bench.trigger("verifyHistory");
        TRY_CONTAINS(bench.banner("historyStatus"), "The chain is whole");
        bench.trigger("rerun");
        QTRY_COMPARE(bench.tabs().count(), 2);
        TRY_CONTAINS(bench.textOf("output"), "needle 1000");
        // That run is one more than was verified.
        bench.trigger("historyPage");
        QTRY_COMPARE(bench.banner("historyStatus"), "");
    }

    void forgettingReachesTheOpenTabs()
    {
        const auto stored = [](const QString& word) {
            return shell("grep -rl " + word + " \"$XDG_STATE_HOME\"").out;
        };
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("print('swordfish')"), "OK");
        TRY_CONTAINS(stored("swordfish"), ".records/");
        bench.trigger("historyPage");
        QTRY_VERIFY(bench.find<QAction>("forget").isEnabled());
        bench.willAnswer(true);
        bench.trigger("forget");
        TRY_CONTAINS(bench.banner("historyStatus"), "tabs: 1");
        TRY_CONTAINS(programsOn(bench), "Forgotten (0); Not kept: ");
        QTRY_VERIFY(bench.tabs().current().review().program().isBlank());
        QVERIFY(bench.tabs().stopAndSave());
        QCOMPARE(stored("swordfish"), "");

        // The same by another process.
        bench.trigger("reviewPage");
        VERIFY_CONTAINS(bench.run("print('marlin')"), "OK");
        TRY_CONTAINS(stored("marlin"), ".records/");
        TRY_CONTAINS(sandbox({"history", "list"}).out, "     3  ");
        VERIFY_CONTAINS(sandbox({"history", "forget", "--all"}).err, "tabs: 1");
        QTRY_VERIFY(bench.tabs().current().review().program().isBlank());
        QVERIFY(bench.tabs().stopAndSave());
        QCOMPARE(stored("marlin"), "");
        QCOMPARE(shell("ls \"$XDG_STATE_HOME\"/*/drafts | grep forget").out, "");
    }

    void aRecordRunsAgainOnItsOwnBytesAndExpectation()
    {
        const QString code = "import sys; print(sys.stdin.buffer.read().hex())";
        sandbox({"--keep", code}, "a\r\n\xff");
        sandbox({"batch", "--keep", "-"}, R"json({"code": "print(1)", "expected_stdout": "2"})json");
        sandbox({"1"});
        const Workbench bench;
        auto& tree = bench.find<QTreeWidget>("history");
        const auto rerun = [&](int records, int row) {
            bench.trigger("historyPage");
            QTRY_COMPARE(bench.find<QLabel>("historyCount").text(), QString("Records: %1").arg(records));
            const int tabs = bench.tabs().count();
            tree.setCurrentItem(tree.topLevelItem(row));
            bench.trigger("rerun");
            QTRY_COMPARE(bench.tabs().count(), tabs + 1);
            QVERIFY(bench.settles());
        };
        rerun(3, 1);
        VERIFY_CONTAINS(bench.verdict(), "expected 2, got 1");
        rerun(4, 2);
        QCOMPARE(bench.textOf("output"), "610d0aff\n");

        bench.trigger("historyPage");
        QTRY_COMPARE(bench.find<QLabel>("historyCount").text(), "Records: 5");
        tree.selectAll();
        bench.trigger("replayHistory");
        QTRY_VERIFY(bench.window.findChild<Banner*>("workStatus"));
        TRY_CONTAINS(bench.banner("workStatus"), "Replayed 4 of 5");
        VERIFY_CONTAINS(bench.banner("workStatus"), "Skipped 1: the program was not kept.");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestHistoryPage)
#include "test_history_page.moc"
