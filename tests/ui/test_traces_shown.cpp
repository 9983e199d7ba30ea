#include "engine/base/text.h"
#include "tests/ui/workbench.h"

using namespace arifos;
using namespace arifos::test;

namespace {

/// What stands beside that line of the editor.
QString noteOn(const Workbench& bench, int line)
{
    return bench.editor().marks().value(line).note;
}

void runWith(const Workbench& bench, const QString& input)
{
    bench.find<QPlainTextEdit>("input").setPlainText(input);
    bench.trigger("run");
}

} // namespace

/// What the second run and the program's own tests add to the window.
class TestTracesShown : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aBranchThatNeverRanKeepsTheCardAmber()
    {
        const Workbench bench;
        bench.paste(testData("replies/unreached-branch.md"));
        QVERIFY(bench.settles());
        runWith(bench, "50");
        QVERIFY(bench.settles());
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Amber);
        VERIFY_CONTAINS(bench.verdict(), "OK, but code that never ran can delete files — line 5");
        for (const char* part : {"use the network (line 6)", "environment"})
            VERIFY_CONTAINS(bench.line("effects"), part);
        QCOMPARE(bench.line("coverage"), "5 of 9 ran");
        QCOMPARE(bench.editor().marks()[4].coverage, LineMark::Coverage::Ran);
        QCOMPARE(bench.editor().marks()[5].coverage, LineMark::Coverage::Missed);
        VERIFY_CONTAINS(noteOn(bench, 3), "root = 'logs', free_pct = 50");
        bench.editor().goTo(1);
        Workbench::press("F8");
        QCOMPARE(bench.editor().caretLine(), 5);

        bench.trigger("copyFeedback");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "line 5: shutil.rmtree can delete files");
        bench.willAnswer(true);
        bench.trigger("accept");
        const Decision decision = bench.review().round().decision.value();
        QVERIFY(decision.coverage == Decision::Counts({9, 5}));
        QVERIFY(decision.effects.contains({Effect::Kind::Delete, 5, false}));

        bench.editor().insert("#");
        QCOMPARE(bench.editor().marks()[4].coverage, LineMark::Coverage::None);
    }

    void theManualsFirstReviewGoesAsItSays()
    {
        const Workbench bench;
        const QString program =
            QString(resourceBytes("docs/first-review.md")).section("```", 1, 1).section('\n', 1);
        bench.paste(program);
        QVERIFY(bench.settles());
        runWith(bench, "50");
        TRY_CONTAINS(bench.verdict(), "line 5: shutil.rmtree can delete files");
        bench.addCase("cleanup('logs', 3)");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), "FileNotFoundError");
        bench.paste(QString(program).replace("(folder)", "(folder, ignore_errors=True)"));
        TRY_CONTAINS(bench.verdict(), "a case expects nothing");
        bench.trigger("keepResult");
        QVERIFY(bench.settles());
        TRY_CONTAINS(bench.verdict(), "the tests would miss a mistake");
        VERIFY_CONTAINS(bench.rowsOf("discoveries"), "'nothing to do'. No test notices");
        for (int kept = 0; kept < 3 && bench.verdict().contains("would miss"); ++kept) {
            bench.trigger("takeOffer");
            QVERIFY(bench.settles());
        }
        QTRY_COMPARE(bench.tabs().current().session().assessment().colour(), Colour::Green);
    }

    void aPartThatNeverRanIsShaded()
    {
        const Workbench bench;
        bench.paste("print('é' or 'other')\n");
        QVERIFY(bench.settles());
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "The part `'other'` never ran.");
        QVERIFY(bench.editor().marks()[1].missedParts == QList({std::pair(14, 21)}));
    }

    void casesJoinUntilEveryStatementHasRun()
    {
        const Workbench bench;
        bench.editor().setCode("def f(x):\n    if x:\n        return 1\n    return 2\n");
        bench.addCase("f(1)", "1");
        TRY_CONTAINS(bench.verdict(), "1 of 4 statements never ran");
        bench.addCase("f(0)", "2");
        TRY_CONTAINS(bench.line("coverage"), "4 of 4 ran");
        QVERIFY(bench.settles());
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Green);
    }

    void valuesAreSteppedThrough()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("for i in range(3):\n    twice = 2 * i\nprint(twice)"), "OK");
        QCOMPARE(noteOn(bench, 2), "twice = 0   1/3");
        bench.editor().goTo(1);
        Workbench::press("Alt+Down; Alt+Down; Alt+Up");
        QCOMPARE(noteOn(bench, 2), "twice = 2   2/3");
    }

    void aDenialLeadsToItsLine()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("x = 1\ntry:\n    open('/etc/a', 'w')\nexcept OSError:\n    pass"),
                        "/etc/a");
        VERIFY_CONTAINS(bench.rowsOf("activity"), "From inside: line 3, /etc/a");
        VERIFY_CONTAINS(noteOn(bench, 3), "caught");
        bench.trigger("goActivity");
        Workbench::press("Home; Return");
        QCOMPARE(bench.editor().caretLine(), 3);
    }

    void testsThatNothingCallsAreRunByRun()
    {
        const Workbench bench;
        bench.paste(testData("replies/module-and-tests.md"));
        QVERIFY(bench.settles());
        bench.trigger("run");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), "2 of 2 tests failed");
        VERIFY_CONTAINS(bench.rowsOf("tests"), "does not import it");

        bench.paste(testData("replies/module-and-tests.md")
                        .replace("def test_b", "from slugify import *\ndef test_b"));
        TRY_CONTAINS(bench.verdict(), "test_trailing");
        QVERIFY(bench.settles());
        bench.trigger("goTests");
        Workbench::press("Home; Return");
        VERIFY_CONTAINS(bench.editor().text(bench.editor().caretLine() - 1), "Hello!");
    }

    void aSecondRunThatNeverEndsLeavesTheVerdictAndStops()
    {
        const Workbench bench;
        bench.editor().setCode(
            "import os\ndef f(): pass\nprint(1)\n"
            "while len(f.__code__.co_consts) > 1: os.write(3, b'step\\t0\\t1\\t0\\treturn\\ta\\tb\\n' * 99)");
        bench.trigger("run");
        TRY_CONTAINS(bench.line("coverage"), "Looking");
        QTest::qWait(300);
        QCOMPARE(bench.review().currentRun()->verdict, Verdict::Ok);
        QVERIFY(!bench.tabs().current().session().decide(Decision::Choice::Accept));
        bench.trigger("stop");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), "what ran is not known");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestTracesShown)
#include "test_traces_shown.moc"
