#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/ui/workbench.h"
#include "ui/cases/cases_pane.h"
#include "ui/workspace/program_source.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QJsonArray>
#include <QTableView>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kRight = "def median(xs):\n    return sorted(xs)[len(xs) // 2]\n";

/// The history's newest decision, once it is there.
QJsonObject lastDecision(int decisions = 1)
{
    QList<QJsonObject> found;
    std::ignore = QTest::qWaitFor([&] {
        found = sandbox({"history", "export"}).records();
        found.removeIf([](const QJsonObject& record) { return record["kind"] != "decision"; });
        return found.size() >= decisions;
    });
    return found.size() == decisions ? found.last() : QJsonObject();
}

void withThreeCases(const Workbench& bench, const QString& code)
{
    bench.paste(code);
    QVERIFY(bench.settles());
    bench.addCase("median([1])", "1");
    bench.addCase("median([3, 1, 2])", "2");
    bench.addCase("print(median([9, 5, 7]))", "7");
    QVERIFY(bench.settles());
}

} // namespace

/// Cases, rounds and decisions in the real window.
class TestDeciding : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void fromPasteThroughTwoRoundsToADecisionByKeyboardAlone()
    {
        const Workbench bench;
        const auto pasteByKey = [&](const QString& code) {
            QApplication::clipboard()->setText("Here you are:\n```python\n" + code + "```\n");
            Workbench::press("Ctrl+Shift+V");
            QVERIFY(bench.settles());
        };
        pasteByKey("def median(xs):\n    return xs[len(xs) // 2]\n");
        const QAbstractItemModelTester tester(bench.find<QTableView>("cases").model());

        Workbench::press("Alt+3");
        Workbench::type("median([1, 2, 3])\r");
        TRY_CONTAINS(bench.rowsOf("cases"), "median([1, 2, 3])|||||2\n");
        TRY_CONTAINS(bench.verdict(), "a case expects nothing");
        Workbench::press("Ctrl+K");
        QTRY_COMPARE(bench.line("caseTally"), "1 of 1 passed");
        Workbench::type("median([3, 1, 2])\r");
        TRY_CONTAINS(bench.rowsOf("cases"), "median([3, 1, 2])|||||1\n");
        Workbench::press("Up; Right; Right");
        Workbench::type("2\r");
        TRY_CONTAINS(bench.verdict(), "1 of 2 cases failed — median([3, 1, 2]): expected 2, got 1");
        Workbench::press("Alt+8");
        Workbench::type("Sort first.");
        Workbench::press("Ctrl+Shift+R; Ctrl+Shift+C");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Failing case: median([3, 1, 2])");

        pasteByKey(kRight);
        QCOMPARE(bench.line("caseTally"), "2 of 2 passed");
        QCOMPARE(bench.line("decision"), "");
        VERIFY_CONTAINS(bench.textOf("diff"), "+     return sorted(xs)");
        Workbench::press("Ctrl+Shift+A");
        VERIFY_CONTAINS(bench.line("decision"), "Accepted by ");
        const QJsonObject decision = lastDecision(2);
        QCOMPARE(decision["program_sha256"], sha256(QByteArray(kRight)));
        QCOMPARE(decision["overridden"], false);
        QCOMPARE(decision["runs"].toArray().size(), 2);

        Workbench::press("Alt+Left");
        VERIFY_CONTAINS(bench.editor().code(), "return xs[");
        VERIFY_CONTAINS(bench.line("decision"), "Rejected by ");
        QCOMPARE(bench.line("caseTally"), "1 of 2 passed, 1 failed");
        QCOMPARE(bench.find<QComboBox>("rounds").currentText(), "Round 1, rejected");
    }

    void aDecisionHoldsTheHashOfTheSavedFile()
    {
        const QString path =
            scratchFile("median.py", QByteArray("\xef\xbb\xbf") + QByteArray(kRight).replace("\n", "\r\n"));
        const Workbench bench({path});
        QVERIFY(bench.settles());
        int decisions = 0;
        for (const char* edit : {"", "# edited\r"}) {
            bench.trigger("goEditor");
            Workbench::type(edit);
            bench.addCase("print(median([1]))", "1");
            QVERIFY(bench.settles());
            bench.trigger("runAgain");
            QVERIFY(bench.settles());
            bench.trigger("accept");
            bench.trigger("save");
            QCOMPARE(lastDecision(++decisions)["program_sha256"].toString(),
                     shell("sha256sum median.py").out.left(64));
        }
    }

    void greenCasesDoNotOutliveTheirProgram()
    {
        const Workbench bench;
        withThreeCases(bench, kRight);
        QCOMPARE(bench.line("caseTally"), "3 of 3 passed");
        // By an edit, after which nothing runs by itself.
        bench.editor().setCode("def median(xs): pass");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), "Stale");
        QCOMPARE(bench.line("caseTally"), "0 of 3 passed, 3 not run");
        QCOMPARE(bench.rowsOf("cases").count("stale: "), 3);
        QVERIFY(!bench.find<QAction>("accept").isEnabled());

        bench.paste("def median(xs): return 0");
        QVERIFY(!bench.find<QAction>("accept").isEnabled());
        QVERIFY(bench.settles());
        QCOMPARE(bench.line("caseTally"), "0 of 3 passed, 3 failed");
    }

    void acceptingAgainstAFailingCaseAsksAndIsRecorded()
    {
        const Workbench bench;
        withThreeCases(bench, "def median(xs): return 1");
        bench.tabs().current().cases().choose(0);
        VERIFY_CONTAINS(bench.verdict(), "2 of 3 cases failed");
        bench.willAnswer(false);
        bench.trigger("accept");
        QVERIFY(!bench.review().round().decision);
        bench.willAnswer(true);
        bench.find<QPushButton>("acceptButton").click();
        VERIFY_CONTAINS(bench.line("decision"), "overriding");
        const QJsonObject decision = lastDecision();
        QCOMPARE(decision["overridden"], true);
        QCOMPARE(decision["cases"],
                 QJsonObject({{"total", 3}, {"passed", 1}, {"failed", 2}, {"unchecked", 0}, {"not_run", 0}}));
        QCOMPARE(decision["reviewer"].toString(), shell("id -un || true").out.trimmed());
        VERIFY_CONTAINS(sandbox({"history", "show", QString::number(decision["seq"].toInt())}).out,
                        "1 of 3 passed, 2 failed");
    }

    void whatDidNotRunCannotBeAccepted()
    {
        const Workbench bench;
        const auto& accept = bench.find<QPushButton>("acceptButton");
        QVERIFY(!accept.isEnabled());
        VERIFY_CONTAINS(bench.run(""), "There is no program");
        QVERIFY(!accept.isEnabled());
        bench.editor().setCode("import time; time.sleep(4)");
        bench.trigger("run");
        bench.trigger("stop");
        TRY_CONTAINS(bench.verdict(), "Stopped");
        QVERIFY(!accept.isEnabled());
        VERIFY_CONTAINS(bench.run("print(1)"), "OK");
        QVERIFY(accept.isEnabled());
        bench.setField("timeout", "4");
        QVERIFY(!accept.isEnabled());
    }

    void casesAreEditedInPlace()
    {
        const Workbench bench;
        bench.paste("def third(): return 1 / 3");
        QVERIFY(bench.settles());
        const QAbstractItemModelTester tester(bench.find<QTableView>("cases").model());
        bench.addCase("third()", "0.333");
        QVERIFY(bench.settles());
        QCOMPARE(bench.review().stateOfCase(0), CaseState::Failed);
        QTest::keyClicks(&bench.find<QComboBox>("comparison"), "W");
        bench.setField("tolerance", "0.001\r");
        QTRY_COMPARE(bench.line("caseTally"), "1 of 1 passed");

        bench.trigger("addCase");
        Workbench::type("x = third()");
        Workbench::press("Shift+Return");
        Workbench::type("x * 3");
        // A result that arrives in mid-edit.
        bench.tabs().current().session().runAgain();
        QVERIFY(bench.settles());
        Workbench::press("Return");
        TRY_CONTAINS(bench.rowsOf("cases"), "x = third() ↵ x * 3|||||1.0");

        Workbench::press("Up; Up");
        QCoreApplication::processEvents();
        bench.willAnswer(true);
        Workbench::press("Del");
        QCOMPARE(bench.review().cases().size(), 1);
        QCOMPARE(bench.review().cases().first().call, "x * 3");
    }

    void aCellThatIsOpenedAndLeftKeepsItsBytes()
    {
        const Workbench bench;
        const Case odd{.input = "a\r\n\xff"};
        bench.tabs().current().session().addCases({odd}, false);
        bench.trigger("goCases");
        bench.tabs().current().cases().choose(0);
        Workbench::press("F2");
        QCOMPARE(QApplication::focusWidget()->objectName(), "caseEditor");
        Workbench::press("Return");
        QVERIFY(bench.review().cases() == QList{odd});
    }

    void anyTwoRoundsCanBeCompared()
    {
        const Workbench bench;
        for (const char* code : {"x = 1", "x = 2", "x = 3"})
            bench.paste(code);
        TRY_CONTAINS(bench.textOf("diff"), "- x = 2\n+ x = 3");
        QTest::keyClick(&bench.find<QComboBox>("diffAgainst"), Qt::Key_Up);
        QCOMPARE(bench.textOf("diff"), "- x = 1\n+ x = 3\n");
        QTest::keyClick(&bench.find<QComboBox>("rounds"), Qt::Key_Up);
        QCOMPARE(bench.textOf("diff"), "- x = 1\n+ x = 2\n");
        bench.trigger("undo");
        QCOMPARE(bench.editor().code(), "x = 2");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestDeciding)
#include "test_deciding.moc"
