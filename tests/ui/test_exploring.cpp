#include "tests/ui/workbench.h"

#include <QComboBox>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kMean =
    "def mean(xs):\n    if len(xs) > 3:\n        return 0\n    return sum(xs) / len(xs)\n";

} // namespace

class TestExploring : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aFailingCallIsFoundKeptAndQuoted()
    {
        {
            const Workbench bench;
            bench.editor().setCode(kMean);
            bench.trigger("explore");
            QVERIFY(bench.settles());
            QCOMPARE(bench.rowsOf("discoveries"), "mean([])|ZeroDivisionError: division by zero (line 4)\n");
            bench.trigger("copyFeedback");
            VERIFY_CONTAINS(QApplication::clipboard()->text(), "mean([]) -> ZeroDivisionError");
            bench.trigger("keepReaching");
            TRY_CONTAINS(bench.line("coverage"), "4 of 4 ran");
            QVERIFY(bench.settles() && bench.tabs().stopAndSave());
        }
        const Workbench bench;
        VERIFY_CONTAINS(bench.verdict(), "Explore found a call that fails — mean([])");
        bench.trigger("goExplore");
        Workbench::press("A");
        TRY_CONTAINS(bench.verdict(), "cases failed — mean([])");
        bench.editor().setCode("x = 1");
        VERIFY_CONTAINS(bench.find<QLabel>("exploreCaption").text(), "Stale");
    }

    void aRevisionIsComparedWithTheRoundBefore()
    {
        const Workbench bench;
        for (const char* sign : {">", ">="}) {
            bench.paste(QString("def adult(age): return age %1 18\n").arg(sign));
            QVERIFY(bench.settles());
        }
        bench.trigger("goExplore");
        QTest::keyClick(&bench.find<QComboBox>("against"), Qt::Key_Down);
        QVERIFY(bench.settles());
        QCOMPARE(bench.rowsOf("discoveries"), "adult(18)|this one: True; the other: False\n");
        VERIFY_CONTAINS(bench.find<QLabel>("exploreCaption").text(), "Compared with round 1");
    }

    void stopEndsItAndSaysSo()
    {
        const Workbench bench;
        bench.editor().setCode("def f(xs): return sum(xs)");
        bench.trigger("explore");
        QTRY_VERIFY(
            bench.find<QLabel>("exploreCaption").text().contains(QRegularExpression("[1-9]\\d* calls")));
        bench.trigger("stop");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.find<QLabel>("exploreCaption").text(), "Stopped early");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestExploring)
#include "test_exploring.moc"
