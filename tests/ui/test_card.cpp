#include "tests/ui/workbench.h"

using namespace arifos;
using namespace arifos::test;

/// The card as a list of things to do, by the keyboard alone.
class TestCard : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void theFirstStartOffersThreeExamples_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("shown");
        QTest::newRow("weak tests") << "F9"
                                    << "shipping(100) gives 8";
        QTest::newRow("automation") << "F10"
                                    << "it still deletes /var/log/shop";
        QTest::newRow("a change") << "F11"
                                  << "test_large_order";
    }

    void theFirstStartOffersThreeExamples()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, shown);
        {
            MainWindow window{QStringList()};
            window.show();
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            Workbench::press(qPrintable(key));
            TRY_CONTAINS(window.findChild<ReviewCard*>()->accessibleName(), shown);
            QVERIFY(window.close());
        }
        const Workbench bench;
        QVERIFY(bench.settles());
        bench.trigger("run");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.verdict(), shown);
    }

    void eachReasonLeadsToItsLine()
    {
        const Workbench bench;
        QByteArray code;
        for (const char name : QByteArray("abcde"))
            code += "def " + QByteArray(1, name) + "():\n    return 1\n";
        QVERIFY(!bench.run(code + "print(1)").isEmpty());
        QCOMPARE(bench.line("reason1"), "line 4: This statement never ran.");
        QCOMPARE(bench.line("reason3"), "2 more: line 8: This statement never ran.");
        Workbench::press("F6");
        QCOMPARE(bench.editor().caretLine(), 2);
        bench.find<QToolButton>("reason2").click();
        QCOMPARE(bench.editor().caretLine(), 6);
        Workbench::press("F6; F6; Shift+F6");
        QCOMPARE(bench.editor().caretLine(), 8);
        VERIFY_CONTAINS(bench.verdict(), "Reason 4 of 5: line 8");
    }

    void oneKeyTakesAFunctionFromUntriedToGreen()
    {
        const Workbench bench;
        bench.paste("def fee(kg):\n    if kg >= 10:\n        return 0\n    return 5\n");
        const auto colour = [&] { return bench.tabs().current().session().assessment().colour(); };
        for (int keys = 0; bench.settles() && colour() != Colour::Green; ++keys) {
            QVERIFY2(keys < 9, qPrintable(bench.verdict()));
            QVERIFY(!bench.find<QPushButton>("acceptButton").isDefault());
            Workbench::press("Alt+Return");
        }
        QVERIFY(bench.find<QPushButton>("acceptButton").isDefault());
        Workbench::press("Ctrl+Shift+A");
        QCOMPARE(bench.tabs().tabText(bench.tabs().currentIndex()), "✓ fee ●");
    }

    void whatOnlyTheModelCanMendGoesToIt()
    {
        const Workbench bench;
        QVERIFY(!bench.run("1 / 0").isEmpty());
        QVERIFY(bench.find<QPushButton>("rejectButton").isDefault());
        Workbench::press("Alt+Return");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "ZeroDivisionError");
    }

    void noTwoTabsShareAName()
    {
        const Workbench bench({scratchFile("a/main.py", "1"), scratchFile("b/main.py", "2")});
        QVERIFY(bench.settles());
        bench.tabs().openExample("ok.py");
        const auto names = [&] {
            QStringList all;
            for (int index = 0; index < bench.tabs().count(); ++index)
                all += bench.tabs().tabText(index);
            return all.join('|');
        };
        QTRY_COMPARE(names(), "Example: ok|a/main.py|b/main.py|Example: ok (2)");
        bench.tabs().closeTab(1);
        QCOMPARE(names(), "Example: ok|main.py|Example: ok (2)");
    }

    void thePolicyIsALineUntilItIsTuned()
    {
        const Workbench bench;
        QVERIFY(!bench.find<QLineEdit>("memory").isVisible());
        Workbench::press("Alt+9; Ctrl+A");
        Workbench::type("9s");
        QVERIFY(bench.find<QLineEdit>("memory").isVisible());
        Workbench::press("Alt+9");
        QVERIFY(!bench.find<QLineEdit>("memory").isVisible());
        QCOMPARE(bench.find<QLabel>("policySummary").text(), "9 s, 128 MiB of memory, 64 MiB in /tmp");
        bench.setField("packages", "yaml (if installed)");
        QCOMPARE(bench.review().policy.packages, QStringList("yaml?"));
    }
};

ARIFOS_TEST_SUITE(QApplication, TestCard)
#include "test_card.moc"
