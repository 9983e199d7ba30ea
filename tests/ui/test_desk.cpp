#include "engine/base/files.h"
#include "tests/ui/workbench.h"
#include "ui/audit/report_export.h"
#include "ui/review/input_pane.h"
#include "ui/review/program_source.h"
#include "ui/review/review_page.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QInputDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

using namespace arifos;
using namespace arifos::test;

namespace {

void addCase(const Workbench& bench, const QString& appended, const QString& expected)
{
    bench.trigger("addCase");
    QTest::keyClicks(&bench.find<QPlainTextEdit>("caseAppended"), appended);
    QTest::keyClicks(&bench.find<QPlainTextEdit>("caseExpected"), expected);
    bench.find<QDialog>("caseDialog").accept();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QByteArray drafts()
{
    QByteArray all;
    for (const QFileInfo& file : QDir(stateFolder() + "/drafts").entryInfoList({"*.json"}))
        all += readFile(file.filePath(), mebibytes(64).count).value_or("");
    return all;
}

} // namespace

/// From a pasted answer to a decision, and the pages around that.
class TestDesk : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void theWholeLoop()
    {
        const Workbench bench;
        const QString answer = "Sure! First:\n```bash\npip install maths\n```\nThen:\n```python\ndef "
                               "double(x):\n    return x + 2\n```\n";
        bench.paste(answer);
        QTRY_COMPARE(bench.editor().code(), "def double(x):\n    return x + 2\n");
        TRY_CONTAINS(bench.rowsOf("findings"), "pip install maths");
        VERIFY_CONTAINS(bench.rowsOf("findings"), "from a code fence");
        bench.trigger("undo");
        QCOMPARE(bench.editor().code(), answer.toUtf8());
        bench.trigger("redo");

        bench.trigger("run");
        TRY_CONTAINS(bench.banner("verdict"), "printed nothing");
        addCase(bench, "print(double(2))", "4");
        addCase(bench, "print(double(5))", "10");
        bench.trigger("runCases");
        TRY_CONTAINS(bench.banner("verdict"), "Case 2: Wrong output");
        VERIFY_CONTAINS(bench.textOf("diff"), "- 10\n+ 7");
        QCOMPARE(bench.find<QLabel>("caseTally").text(), "1 of 2 passed");

        bench.find<RowView>("cases").selectRow(0);
        VERIFY_CONTAINS(reviewReport(*bench.desk().current().review()), "✗ 1 of 2 cases passed");
        bench.find<QComboBox>("source").setCurrentText("Copilot");
        bench.setField("comment", "Adds instead.");
        bench.trigger("reject");
        bench.trigger("copyFeedback");
        for (const char* part : {"wrong output", "print(double(5))", "- 10", "Adds instead."})
            VERIFY_CONTAINS(QApplication::clipboard()->text(), part);

        bench.paste("You are right.\n\n```python\ndef double(x):\n    return x * 2\n```");
        TRY_CONTAINS(bench.textOf("diff"), "-     return x + 2\n+     return x * 2");
        QVERIFY(!bench.find<QAction>("accept").isEnabled());
        QCOMPARE(bench.find<QLineEdit>("comment").text(), "");
        bench.trigger("runCases");
        TRY_CONTAINS(bench.find<QLabel>("caseTally").text(), "2 of 2 passed");
        bench.trigger("accept");

        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "Decision: accept|7|");
        VERIFY_CONTAINS(bench.rowsOf("history"), "Copilot|Adds instead.");
        VERIFY_CONTAINS(bench.rowsOf("history"), "Wrong output|3|");
        QVERIFY(writeReport("review.pdf", reviewReport(*bench.desk().current().review())));
        QVERIFY(readFile("review.pdf", mebibytes(8).count)->startsWith("%PDF"));
    }

    void severalBlocksAreOfferedToChooseOrJoin()
    {
        const Workbench bench;
        bench.paste("```python\nx = 1\n```\nand\n```python\nprint(x + 100)\n```");
        QTRY_VERIFY(bench.window.findChild<QDialog*>("picker"));
        QCOMPARE(bench.textOf("blockPreview"), "print(x + 100)\n");
        bench.find<RowView>("blocks").selectAll();
        bench.find<QDialog>("picker").accept();
        QCOMPARE(bench.editor().code(), "x = 1\n\nprint(x + 100)\n");
    }

    void aPasteThatIsNoProgramChangesNothing()
    {
        const Workbench bench;
        const QByteArray before = "x = 1";
        bench.editor().setCode(before);
        bench.paste(QString(kLargestProgram.count + 1, '#'));
        VERIFY_CONTAINS(bench.banner("notice"), "larger than 4 MiB");
        bench.paste("I am sorry, but that is not possible.");
        TRY_CONTAINS(bench.banner("notice"), "No program found");
        QCOMPARE(bench.editor().code(), before);
        bench.paste(QString("x = 123\n").repeated(kLargestProgram.count / 8));
        QTRY_COMPARE_WITH_TIMEOUT(bench.editor().length(), kLargestProgram.count, 30'000);
    }

    void aDroppedReplyIsNeverSavedOver()
    {
        const Workbench bench;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratchFile("reply.md", "Here:\n```js\nconsole.log(1)\n```\n"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&bench.find<ReviewPage>(), &enter);
        QCoreApplication::sendEvent(&bench.find<ReviewPage>(), &drop);
        QTRY_COMPARE(bench.editor().code(), "console.log(1)\n");
        QCOMPARE(bench.find<QComboBox>("language").currentText(), "JavaScript");
        QCOMPARE(bench.desk().current().source().path(), "");
    }

    void aFileIsFollowedAndSavedSafely()
    {
        const QString path = scratchFile("work/a.py", "a = 1\r\n");
        const Workbench bench({path});
        QTRY_COMPARE(bench.editor().code(), "a = 1\r\n");
        QCOMPARE(Desk::recentFiles(), QStringList{path});
        scratchFile("work/a.py", "a = 2\n");
        QTRY_COMPARE(bench.editor().code(), "a = 2\n");

        bench.trigger("replace");
        bench.setField("findText", "a");
        bench.setField("replaceText", "aa");
        bench.trigger("replaceAll");
        scratchFile("work/a.py", "a = 3\n");
        TRY_CONTAINS(bench.banner("notice"), "changes of your own");
        QTimer::singleShot(0, this, [&] { bench.find<QMessageBox>().reject(); });
        bench.trigger("save");
        QCOMPARE(readFile(path, 100).value(), "a = 3\n");
        QTimer::singleShot(0, this, [&] { bench.find<QPushButton>("confirm").click(); });
        bench.trigger("save");
        QCOMPARE(readFile(path, 100).value(), "aa = 2\n");

        QVERIFY(QDir("work").removeRecursively());
        bench.editor().setCode("kept");
        QVERIFY(!bench.desk().current().source().save(false));
        QVERIFY(bench.desk().current().source().isModified());
    }

    void aFileThatChangedWhileTheWindowWasClosedIsNoticed()
    {
        {
            Workbench bench({scratchFile("b.py", "b = 1")});
            QTRY_COMPARE(bench.editor().code(), "b = 1");
            bench.editor().setCode("b = 2");
            QVERIFY(bench.window.close());
        }
        scratchFile("b.py", "b = 3");
        const Workbench bench;
        QCOMPARE(bench.editor().code(), "b = 2");
        VERIFY_CONTAINS(bench.banner("notice"), "changed on disk");
    }

    void unsavedWorkSurvivesWithoutAGoodbye()
    {
        {
            // Never closed, as after a kill: only what was written along the way counts.
            const Workbench bench;
            bench.trigger("new");
            bench.editor().setCode(QByteArray("é\0x", 4));
            bench.setField("timeout", "7");
            bench.desk().current().input().setText("a\u00A0b");
            addCase(bench, "print(1)", "last");
            QTRY_VERIFY(drafts().contains("last"));
            // A second window leaves a living one's work alone.
            QCOMPARE(Workbench().desk().count(), 1);
        }
        const QString newer = scratchFile("state/arifos-sandbox/drafts/newer.json", R"({"version": 2})");
        const Workbench bench;
        QCOMPARE(bench.editor().code(), QByteArray("é\0x", 4));
        QCOMPARE(bench.desk().current().input().text(), "a\u00A0b");
        QCOMPARE(bench.desk().current().cases().cases().at(0).appended, "print(1)");
        QCOMPARE(bench.find<QLineEdit>("timeout").text(), "7s");
        VERIFY_CONTAINS(bench.banner("warning"), "newer.json");
        QVERIFY(bench.desk().putAway() && QFile::exists(newer));
    }

    void tuningLeadsToASavedPolicyThatTheCommandLineShares()
    {
        const Workbench bench;
        const QByteArray code = "print(len(bytes(200 << 20)))";
        VERIFY_CONTAINS(bench.run(code), "Memory limit");
        QCOMPARE(bench.find<QPushButton>("remedy").text(), "Allow 256 MiB of memory");
        bench.find<QPushButton>("remedy").click();
        QCOMPARE(bench.find<QLabel>("memoryMark").text(), "looser");
        VERIFY_CONTAINS(bench.find<QLabel>("policyBadge").text(), "Looser");
        VERIFY_CONTAINS(bench.textOf("prompt"), "256 MiB of memory");

        bench.trigger("replay");
        TRY_CONTAINS(bench.banner("workStatus"), "flipped: 1");
        VERIFY_CONTAINS(
            bench.find<QDialog>("replay").findChild<RowView*>()->rows().rows().at(0).cells.join('|'),
            "Memory limit|OK");
        bench.find<QDialog>("replay").reject();
        VERIFY_CONTAINS(bench.run(code), "OK");
        VERIFY_CONTAINS(bench.find<QLabel>("memoryNote").text(), "% free");

        QTimer::singleShot(0, this, [&] {
            bench.find<QInputDialog>().setTextValue("roomy");
            bench.find<QInputDialog>().accept();
        });
        bench.trigger("savePolicy");
        QCOMPARE(bench.find<QComboBox>("policyNames").currentText(), "roomy");
        QCOMPARE(sandbox({"--policy", "roomy", code}).out, bench.textOf("output").toUtf8());

        bench.trigger("undoPolicy");
        bench.trigger("undoPolicy");
        QCOMPARE(bench.find<QComboBox>("policyNames").currentText(), "Supermax");
        QCOMPARE(bench.find<QLineEdit>("memory").text(), "128M");
    }

    void fitProposesAndTheUserApplies()
    {
        const Workbench bench;
        bench.editor().setCode("print(1)");
        bench.trigger("fit");
        TRY_CONTAINS(bench.banner("workStatus"), "passed again");
        QCOMPARE(bench.find<QLabel>("memoryMark").text(), "");
        bench.find<QPushButton>("applyFit").click();
        QCOMPARE(bench.find<QLabel>("memoryMark").text(), "stricter");
    }

    void theHistoryPageSearchesAndReruns()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("print('needle', input())"), "OK");
        bench.find<QAbstractButton>("keepContent").setChecked(false);
        VERIFY_CONTAINS(bench.run("needle"), "NameError");
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "Not kept");
        QVERIFY(!bench.find<QAction>("rerun").isEnabled());
        bench.setField("historySearch", "needle");
        QTRY_VERIFY2(bench.rowsOf("history").count('\n') == 1, qPrintable(bench.rowsOf("history")));
        bench.trigger("verifyHistory");
        TRY_CONTAINS(bench.banner("historyStatus"), "The chain is whole");
        bench.trigger("rerun");
        QTRY_COMPARE(bench.desk().count(), 2);
        TRY_CONTAINS(bench.textOf("output"), "needle 1000");
    }

    void quittingInMidRunStillRecordsIt()
    {
        {
            Workbench bench;
            bench.editor().setCode("import os, time\ntry: os.fork()\nexcept OSError: time.sleep(5)");
            bench.trigger("run");
            TRY_CONTAINS(bench.rowsOf("activity"), "Denied");
            QVERIFY(bench.window.close());
        }
        VERIFY_CONTAINS(sandbox({"history", "list"}).out, "violation");
    }

    void theKeyForAReportWorksFromTheCommentAndOnlyOnItsOwnPage()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("1"), "OK");
        bench.trigger("goComment");
        bool asked = false;
        QTimer::singleShot(0, this, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            asked = dialog != nullptr && dialog->close();
        });
        QTest::keySequence(&bench.find<QLineEdit>("comment"), bench.find<QAction>("exportReview").shortcut());
        QTRY_VERIFY(asked);
        bench.trigger("auditPage");
        QVERIFY(!bench.find<QAction>("exportReview").isEnabled());
    }

    void theAuditPageFillsInAndPresents()
    {
        const Workbench bench;
        bench.trigger("auditPage");
        bench.trigger("startAudit");
        TRY_CONTAINS(bench.rowsOf("probes"), "Passed|Python: The program runs as uid");
        VERIFY_CONTAINS(bench.rowsOf("probes"), "Not run");
        bench.trigger("stopAudit");
        TRY_CONTAINS(bench.banner("auditStatus"), "Stopped");
        bench.find<RowView>("probes").selectRow(3);
        for (const char* part : {"os.getresuid", "blocked: uid 65534", "✓ capabilities"})
            VERIFY_CONTAINS(bench.textOf("evidence"), part);

        bench.trigger("present");
        bench.trigger("nextProbe");
        VERIFY_CONTAINS(bench.find<QLabel>("presentedClaim").text(), "JavaScript");
        TRY_CONTAINS(bench.banner("presentedResult"), "Passed");
        VERIFY_CONTAINS(bench.banner("presentedControl"), "reached");
    }
};

ARIFOS_TEST_MAIN(QApplication, TestDesk)
#include "test_desk.moc"
