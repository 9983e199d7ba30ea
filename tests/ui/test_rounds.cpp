#include "engine/base/files.h"
#include "tests/ui/workbench.h"
#include "ui/console/file_preview.h"
#include "ui/gauges/gauge.h"
#include "ui/review/decision_bar.h"
#include "ui/workspace/program_source.h"

#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QScreen>

using namespace arifos;
using namespace arifos::test;

namespace {

const QString kSplit = "def split(total, people):\n"
                       "    if people == 0:\n"
                       "        raise ValueError('nobody pays')\n"
                       "    return total / people\n";
const QString kTestOfSplit = "def test_sum():\n    assert split(6, 3) * 3 == 6\n";
const QString kSlug = "def slug(text):\n    return text.lower()\n";

void pasteAndRun(const Workbench& bench, const QString& text)
{
    bench.paste(text);
    QVERIFY(bench.settles());
    bench.trigger("run");
    QVERIFY(bench.settles());
}

void choosePolicy(const Workbench& bench, const QString& name)
{
    auto& names = bench.find<QComboBox>("policyNames");
    QVERIFY2(names.findText(name) >= 0, qPrintable(name));
    names.setCurrentIndex(names.findText(name));
    emit names.activated(names.currentIndex());
}

QString copiedFeedback(const Workbench& bench)
{
    bench.trigger("copyFeedback");
    return QApplication::clipboard()->text();
}

} // namespace

/// A review from its first round to its last, beside other reviews.
class TestRounds : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aGuardCanBeExpected()
    {
        const Workbench bench;
        pasteAndRun(bench, kSplit + kTestOfSplit);
        VERIFY_CONTAINS(bench.verdict(), "line 3: This statement never ran");
        bench.addCase("split(1, 0)");
        TRY_CONTAINS(bench.verdict(), "1 of 1 cases failed");
        QVERIFY(bench.settles());
        bench.trigger("keepResult");
        TRY_CONTAINS(bench.verdict(), "OK — Every test and case passed");
        VERIFY_CONTAINS(bench.rowsOf("cases"),
                        "raises ValueError: nobody pays|raises ValueError: nobody pays");
        bench.addCase("split(2, 0)", "ValueError");
        QVERIFY(bench.settles());
        QCOMPARE(bench.line("caseTally"), "2 of 2 passed");
        QVERIFY2(!copiedFeedback(bench).contains("ValueError"), qPrintable(copiedFeedback(bench)));
    }

    void aTestThatIsLeftOutStillRunsUntilItIsLetGo()
    {
        const QString wrong = QString(kSplit).replace("total / people", "total // 4");
        {
            Workbench bench;
            pasteAndRun(bench, wrong + kTestOfSplit);
            QVERIFY2(copiedFeedback(bench).startsWith(
                         "What is wrong with your Python program:\n    line 6: test_sum"),
                     qPrintable(copiedFeedback(bench)));
            bench.paste(QString(wrong).replace("):\n    if",
                                               "):\n    '''\n    >>> split(8, 4)\n    2\n    '''\n    if"));
            TRY_CONTAINS(bench.verdict(), "A test of an earlier round fails — test_sum (round 1)");
            QVERIFY(bench.settles() && bench.window.close());
        }
        const Workbench bench;
        QCOMPARE(bench.line("testTally"), "1 of 2 passed, 1 failed");
        VERIFY_CONTAINS(bench.rowsOf("tests"), "test_sum (round 1)|");
        VERIFY_CONTAINS(copiedFeedback(bench), "test_sum of round 1 is left out");
        bench.willAnswer(true);
        bench.find<QToolButton>("reason1").click();
        bench.find<QPushButton>("remedy").click();
        QCOMPARE(bench.line("testTally"), "1 of 1 passed");
        bench.trigger("run");
        QVERIFY(bench.settles());
        bench.trigger("historyPage");
        TRY_CONTAINS(bench.rowsOf("history"), "split|Mixed|");
    }

    void anotherProgramGetsATabAndNoFile()
    {
        const QString path = scratchFile("split.py", (kSplit + kTestOfSplit).toUtf8());
        const Workbench bench({path});
        QVERIFY(bench.settles());
        bench.addCase("split(1, 0)", "ValueError");
        QVERIFY(bench.settles());
        bench.trigger("accept");
        const int tabs = bench.tabs().count();
        bench.paste(kSlug);
        QTRY_COMPARE(bench.tabs().count(), tabs + 1);
        QVERIFY(bench.review().cases().isEmpty() && bench.tabs().current().source().path().isEmpty());
        VERIFY_CONTAINS(bench.banner("pasteGuess"), "apart from split.py");
        bench.addCase("slug('A')", "'a'");

        Workbench::press("Ctrl+Shift+M");
        QCOMPARE(bench.tabs().count(), tabs);
        QCOMPARE(bench.review().rounds().size(), 2);
        QCOMPARE(bench.editor().code(), kSlug);
        bench.willAnswer(false);
        bench.trigger("save");
        QCOMPARE(*readFile(path, 1000), kSplit + kTestOfSplit);

        bench.trigger("movePaste");
        QCOMPARE(bench.tabs().count(), tabs + 1);
        QCOMPARE(bench.editor().code(), kSlug);
        QCOMPARE(bench.review().cases().value(0).call, "slug('A')");
        bench.trigger("previousTab");
        QVERIFY(bench.review().rounds().size() == 1 && bench.review().round().decision);
        QCOMPARE(bench.review().cases().size(), 1);
        QCOMPARE(bench.editor().code(), kSplit + kTestOfSplit);

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        bench.editor().append("x = 1\n");
        bench.willAnswer(false);
        bench.trigger("save");
        QCOMPARE(*readFile(path, 1000), kSplit + kTestOfSplit);
    }

    void aCommentStaysWithItsRound()
    {
        const Workbench bench;
        pasteAndRun(bench, kSplit + kTestOfSplit);
        bench.setField("comment", "No rounding.");
        pasteAndRun(bench, kSplit + kTestOfSplit + "# two\n");
        QCOMPARE(bench.find<QLineEdit>("comment").text(), "");
        bench.setField("comment", "Still none.");
        bench.trigger("reject");
        bench.editor().append("# three\n");
        bench.trigger("hold");
        QVERIFY(bench.review().round().decision && bench.review().round().decision->comment.isEmpty());
        for (const char* comment : {"Still none.", "No rounding."}) {
            bench.trigger("previousRound");
            QCOMPARE(bench.find<QLineEdit>("comment").text(), comment);
        }
    }

    void eachReviewHasItsOwnPolicy()
    {
        {
            Workbench bench;
            pasteAndRun(bench, "print(1)\n");
            bench.trigger("accept");
            bench.trigger("new");
            choosePolicy(bench, "data");
            bench.setField("stack", "never");
            bench.trigger("previousTab");
            QCOMPARE(bench.find<QLineEdit>("stack").text(), "8M");
            QVERIFY(bench.find<QAction>("run").isEnabled() && !bench.find<QAction>("undoPolicy").isEnabled());
            VERIFY_CONTAINS(bench.verdict(), "OK — Ran to completion");
            bench.trigger("nextTab");
            bench.trigger("new");
            QCOMPARE(bench.review().policy, Policy());
            QVERIFY(bench.window.close());
        }
        const Workbench bench;
        bench.trigger("previousTab");
        QCOMPARE(bench.find<QComboBox>("policyNames").currentText(), "data");
        bench.trigger("previousTab");
        VERIFY_CONTAINS(bench.verdict(), "OK — Ran to completion");
    }

    void aTunedPolicyStaysListed()
    {
        {
            const Workbench bench;
            bench.setField("timeout", "9s");
            choosePolicy(bench, "Supermax");
            QCOMPARE(bench.review().policy, Policy());
        }
        const Workbench bench;
        choosePolicy(bench, "Supermax (edited)");
        QCOMPARE(bench.review().policy.timeout, std::chrono::seconds(9));
    }

    void withPytestAllThreeRun()
    {
        const Workbench bench;
        pasteAndRun(bench, "import pytest\n" + kSplit + kTestOfSplit);
        bench.addCase("split(4, 2)", "2.0");
        QVERIFY(bench.settles());
        QCOMPARE(bench.line("testTally") + ", " + bench.line("caseTally"), "1 of 1 passed, 1 of 1 passed");
        VERIFY_CONTAINS(bench.line("explored"), " calls");
    }

    void theButtonsNeverMove()
    {
        const Workbench bench;
        const auto places = [&] {
            QCoreApplication::processEvents();
            QList<QPoint> points;
            for (const QPushButton* button : bench.find<DecisionBar>().findChildren<QPushButton*>())
                points += button->mapTo(&bench.window, QPoint());
            return points;
        };
        const QList<QPoint> first = places();
        QCOMPARE(first.size(), 4);
        pasteAndRun(bench, "import os\n" + kSplit + "os.remove('x')\n");
        QCOMPARE(places(), first);
        bench.trigger("reject");
        bench.trigger("copyFeedback");
        QCOMPARE(places(), first);
    }

    void aMemoryLimitSaysThatMoreWasAskedFor()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("bytearray(1 << 30)"), "Memory limit");
        VERIFY_CONTAINS(bench.find<Gauge>("memoryGauge").accessibleDescription(), "asked for over 128 MiB");
    }

    void aStaleTableHidesAnotherTabsPicture()
    {
        QImage red(900, 900, QImage::Format_RGB32);
        red.fill(Qt::red);
        QBuffer png;
        red.save(&png, "png");
        const Workbench bench;
        const auto show = [&](const QByteArray& code) {
            bench.trigger("new");
            bench.find<QCheckBox>("files").setChecked(true);
            VERIFY_CONTAINS(bench.run(code), "OK");
            bench.trigger("goFiles");
        };
        const auto redness = [&] {
            QCoreApplication::processEvents();
            // As it is on the screen: QWidget::grab() would paint it afresh.
            const QImage shown = bench.window.screen()->grabWindow(bench.window.winId()).toImage();
            const auto& preview = bench.find<FilePreview>();
            const QColor colour = shown.pixelColor(preview.mapTo(&bench.window, preview.rect().center()));
            return colour.red() - colour.green();
        };
        show("open('t.csv', 'w').write('a,b\\n1,2\\n')");
        bench.editor().append("\n# stale");
        show("open('p.png', 'wb').write(bytes.fromhex('" + png.data().toHex() + "'))");
        QTRY_COMPARE(redness(), 255);
        bench.trigger("previousTab");
        QCOMPARE(redness(), 0);
    }
};

ARIFOS_TEST_SUITE(QApplication, TestRounds)
#include "test_rounds.moc"
