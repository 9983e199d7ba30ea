#include "engine/model/case_file.h"
#include "tests/support/reviews.h"
#include "tests/ui/workbench.h"

using namespace arifos;
using namespace arifos::test;

/// Run alone fills the card in, and Accept goes by what that says.
class TestOneJudgement : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void theWindowAgrees_data()
    {
        QTest::addColumn<qsizetype>("index");
        for (qsizetype index = 0; index < smallReviews().size(); ++index)
            QTest::newRow(qPrintable(smallReviews()[index].name)) << index;
    }

    void theWindowAgrees()
    {
        QFETCH(const qsizetype, index);
        const SmallReview& small = smallReviews()[index];
        const Workbench bench;
        bench.paste(small.reply());
        QVERIFY(bench.settles());
        ReviewSession& session = bench.tabs().current().session();
        if (!small.cases.isEmpty())
            session.addCases(CaseFile::fromText(small.cases.join('\n'))->cases, false);
        bench.trigger("run");
        QVERIFY(bench.settles());
        const Assessment assessment = session.assessment();
        QCOMPARE(outline(assessment.toJson()), small.expected);
        VERIFY_CONTAINS(bench.verdict(),
                        assessment.title() + " — " + assessment.sentence(bench.review().program()).local());

        const bool isRed = small.expected.startsWith("red");
        if (isRed)
            bench.willAnswer(true);
        bench.trigger("accept");
        QVERIFY(bench.review().round().decision);
        QCOMPARE(bench.review().round().decision->overridden, isRed);
        QVERIFY(bench.review().round().decision->colour == assessment.colour());
    }

    void theVerdictComesFirstAndIsNotGreenUntilAllHasRun()
    {
        const Workbench bench;
        bench.editor().setCode(
            "import time\nprint('early')\ndef test_slow():\n    assert not time.sleep(60)\n");
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "OK — Ran to completion");
        QCOMPARE(bench.textOf("output").trimmed(), "early");
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Amber);
        bench.trigger("stop");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(outline(bench.tabs().current().session().assessment().toJson()), "amber not-known");
    }

    void acceptFirstRunsWhatIsDueAndThenAsks()
    {
        const Workbench bench;
        QVERIFY(!bench.run("def f(x): return x\nprint(f(1))").isEmpty());
        ReviewSession& session = bench.tabs().current().session();
        session.addCases({{.expected = "3", .call = "f(2)"}}, false);
        QVERIFY(!session.decide(Decision::Choice::Accept));
        QString asked;
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [&] {
            if (auto* box = bench.window.findChild<QMessageBox*>(); box != nullptr && box->isVisible()) {
                asked = box->text();
                box->reject();
            }
        });
        answering.start(20);
        bench.trigger("accept");
        TRY_CONTAINS(asked, "f(2): expected 3, got 2");
        QVERIFY(!bench.review().round().decision);

        session.removeCase(0);
        QVERIFY(bench.settles());
        session.addCases({{.expected = "2", .call = "f(2)"}}, false);
        bench.trigger("accept");
        TRY_CONTAINS(bench.line("decision"), "Accepted");
        QVERIFY(bench.review().round().decision->colour == Colour::Green);
    }

    void anEditCallsOffAnAcceptThatWaits()
    {
        const Workbench bench;
        QVERIFY(!bench.run("def f(x): return x\nprint(f(1))").isEmpty());
        bench.tabs().current().session().addCases({{.expected = "2", .call = "f(2)"}}, false);
        bench.trigger("accept");
        QVERIFY(!bench.run("def f(x): return 2\nprint(f(1))").isEmpty());
        QTest::qWait(50);
        QVERIFY(!bench.review().round().decision);
    }

    void aFileInUtf16IsRedUntilItIsConverted()
    {
        const Workbench bench({scratchFile("wide.py", QByteArray("\xff\xfep\0r\0i\0n\0t\0(\0)\0", 16))});
        QVERIFY(bench.settles());
        bench.trigger("run");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), "the file is in UTF-16");
        bench.find<QPushButton>("remedy").click();
        QCOMPARE(bench.review().program().bytes(), "print()");
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Green);
    }
};

ARIFOS_TEST_SUITE(QApplication, TestOneJudgement)
#include "test_one_judgement.moc"
