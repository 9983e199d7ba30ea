#include "engine/base/files.h"
#include "engine/history/history.h"
#include "engine/report/report.h"
#include "tests/ui/workbench.h"
#include "ui/cases/cases_pane.h"
#include "ui/workspace/program_source.h"
#include "ui/workspace/review_page.h"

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

/// From a pasted answer to a decision, and the pages around that.
class TestTabs : public QObject {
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
        QVERIFY(!bench.rowsOf("findings").contains("fence") && bench.banner("notice").isEmpty());
        QCOMPARE(bench.tabs().tabText(bench.tabs().currentIndex()), "double ●");
        bench.trigger("undo");
        QCOMPARE(bench.editor().code(), answer.toUtf8());
        bench.trigger("redo");

        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "1 of 2 statements never ran");
        VERIFY_CONTAINS(bench.review().currentRun()->request.intake.repairs.value(0).message,
                        "from a code fence");
        bench.addCase("print(double(2))", "4");
        QVERIFY(bench.settles());
        bench.addCase("print(double(5))", "10");
        QVERIFY(bench.settles());
        bench.trigger("runAgain");
        QVERIFY(bench.settles());
        QCOMPARE(bench.verdict(), "1 of 2 cases failed — print(double(5)): expected 10, got 7");
        VERIFY_CONTAINS(bench.textOf("output"), "- 10\n+ 7");
        const QTextCursor actual = bench.find<QPlainTextEdit>("output").document()->find("+ 7");
        QCOMPARE(actual.charFormat().foreground().color(), colourOf(Tone::Bad));
        QCOMPARE(bench.line("caseTally"), "1 of 2 passed, 1 failed");

        bench.tabs().current().cases().choose(0);
        VERIFY_CONTAINS(reviewReport("double", bench.review())->html, "✗ 1 of 2 cases failed");
        bench.find<QComboBox>("source").setCurrentText("Copilot");
        bench.setField("comment", "Adds instead.");
        bench.trigger("reject");
        bench.trigger("copyFeedback");
        for (const char* part : {"1 of 2 cases passed", "print(double(5))", "- 10", "Adds instead."})
            VERIFY_CONTAINS(QApplication::clipboard()->text(), part);

        bench.paste("You are right.\n\n```python\ndef double(x):\n    return x * 2\n```");
        TRY_CONTAINS(bench.textOf("diff"), "-     return x + 2\n+     return x * 2");
        QCOMPARE(bench.find<QLineEdit>("comment").text(), "");
        QVERIFY(bench.settles());
        QCOMPARE(bench.line("caseTally"), "2 of 2 passed");
        bench.trigger("accept");

        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "11  Decision|Accepted|");
        QVERIFY(bench.rowsOf("history").contains(
            QRegularExpression("Decision\\|Rejected\\|.*Copilot\\|Round 1: Rejected by .*: Adds instead")));
        VERIFY_CONTAINS(bench.rowsOf("history"), "Wrong output|");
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
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "OK — ");

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        bench.paste("```python\nx = 1\n```\nand\n```python\nprint(100000)\n```");
        QTRY_VERIFY(bench.window.findChild<QDialog*>("picker"));
        bench.find<QDialog>("picker").accept();
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "OK, but code was left out");
    }

    void aPasteWhileIntakeIsBusyIsTaken()
    {
        const Workbench bench;
        bench.paste("Save it as first.py:\n```python\nx = 1\n```");
        QVERIFY(bench.tabs().current().source().isBusy());
        bench.paste("Save it as second.py:\n```python\nx = 2\n```");
        QTRY_COMPARE(bench.editor().code(), "x = 2\n");
        QCOMPARE(bench.review().rounds().size(), 2);
        QCOMPARE(bench.tabs().current().source().title(), "second.py");
        QTimer::singleShot(0, this, [&] {
            bench.find<QInputDialog>().setTextValue("<b>mine & yours");
            bench.find<QInputDialog>().accept();
        });
        bench.trigger("renameTab");
        bench.trigger("previousRound");
        QCOMPARE(bench.tabs().tabText(bench.tabs().currentIndex()), "<b>mine && yours ●");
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
        QCOMPARE(bench.tabs().current().source().path(), "");
    }

    void aFileIsFollowedAndSavedSafely()
    {
        const QString path = scratchFile("work/a.py", "a = 1\r\n");
        const Workbench bench({path});
        QTRY_COMPARE(bench.editor().code(), "a = 1\r\n");
        QCOMPARE(ReviewTabs::recentFiles(), QStringList{path});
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
        QVERIFY(!bench.tabs().current().source().save(false));
        QVERIFY(bench.tabs().current().source().isModified());
    }

    void tuningLeadsToASavedPolicyThatTheCommandLineShares()
    {
        const Workbench bench;
        const QByteArray code = "print(len(bytes(200 << 20)))";
        VERIFY_CONTAINS(bench.run(code), "Memory limit");
        QCOMPARE(bench.find<QPushButton>("remedy").text(), "Allow 256 MiB of memory (Alt+↵)");
        bench.find<QPushButton>("remedy").click();
        TRY_CONTAINS(bench.verdict(), "OK");
        QCOMPARE(bench.find<QLabel>("memoryMark").text(), "looser");
        VERIFY_CONTAINS(bench.find<QLabel>("policyBadge").text(), "Looser");
        VERIFY_CONTAINS(bench.textOf("prompt"), "256 MiB of memory");

        bench.trigger("undoPolicy");
        VERIFY_CONTAINS(bench.run(code), "Memory limit");
        bench.find<QLineEdit>("memory").setText("256M");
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

    void codeThatWasLeftOutIsNamedAndKeepsTheCardAmber()
    {
        const Workbench bench;
        bench.paste(testData("replies/think-draft-chosen.md"));
        TRY_CONTAINS(bench.rowsOf("findings"), "line 4: a draft in the model's reasoning");
        VERIFY_CONTAINS(bench.banner("notice"), "line 4");
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "OK, but code was left out");
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "OK, in part");
        bench.trigger("rerun");
        QTRY_COMPARE(bench.tabs().count(), 2);
        TRY_CONTAINS(bench.verdict(), "OK, but code was left out");
    }

    void aPlaceholderAsksBeforeItReplacesTheProgram()
    {
        const Workbench bench;
        bench.editor().setCode("print(1)");
        for (const bool confirms : {false, true}) {
            QTimer answer;
            connect(&answer, &QTimer::timeout, this, [&] {
                if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                    confirms ? box->findChild<QPushButton*>("confirm")->click() : box->reject();
            });
            answer.start(20);
            bench.paste(testData("replies/placeholder.md"));
            QVERIFY(bench.settles());
            QCOMPARE(bench.editor().code().contains("median"), confirms);
        }
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "code may be missing");
    }

    void outputKeepsItsOrderLiveAndInACase()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("import sys\nfor i in (1, 3, 5): print(i); print(i + 1, file=sys.stderr)"),
                        "OK");
        QCOMPARE(bench.textOf("output"), "1\n2\n3\n4\n5\n6\n");
        bench.addCase("print(7)");
        TRY_CONTAINS(bench.textOf("output"), "1\n2\n3\n4\n5\n6\n7\n");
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

    void theAuditPageFillsIn()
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
    }
};

ARIFOS_TEST_SUITE(QApplication, TestTabs)
#include "test_tabs.moc"
