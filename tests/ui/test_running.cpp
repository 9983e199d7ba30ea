#include "tests/ui/workbench.h"
#include "ui/gauges/gauge.h"
#include "ui/policy/policy_panel.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QTextBrowser>

#include <fcntl.h>

using namespace arifos;
using namespace arifos::test;

/// The editor, a run as it goes, and the panel beside it.
class TestRunning : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aTypedProgramShowsItsProgressBeforeItEnds()
    {
        const Workbench bench;
        bench.trigger("new");
        // The editor indents after the colon.
        for (const char* line : {"import time", "held = [input()]", "for _ in range(80):", "print(held[0])",
                                 "held.append(b'x' * 1000000)", "time.sleep(0.05)"}) {
            QTest::keyClicks(&bench.editor(), line);
            QTest::keyClick(&bench.editor(), Qt::Key_Return);
        }
        QTest::keyClicks(&bench.find<QPlainTextEdit>("input"), "hello");
        QTest::keyClick(&bench.editor(), Qt::Key_Return, Qt::ControlModifier);

        TRY_CONTAINS(bench.textOf("output"), "hello\nhello");
        const Gauge& countdown = bench.find<Gauge>("countdown");
        const Gauge& memory = bench.find<Gauge>("memoryGauge");
        const std::pair before(countdown.share(), memory.share());
        QTRY_VERIFY(countdown.share() > before.first + 0.05 && memory.share() > before.second + 0.03);
        VERIFY_CONTAINS(countdown.accessibleDescription(), "left");
        TRY_CONTAINS(bench.verdict(), "Running");

        QTest::keyClick(&bench.editor(), Qt::Key_Escape);
        TRY_CONTAINS(bench.verdict(), "Stopped after");
        VERIFY_CONTAINS(memory.accessibleDescription(), "peak");
    }

    void thePanelShowsTheRunningCommand()
    {
        const Workbench bench;
        bench.setField("tmp_size", "3 MB");
        VERIFY_CONTAINS(bench.rowsOf("checks"), "/tmp size|3M|\n");
        bench.editor().setCode("import time; time.sleep(5)");
        bench.trigger("run");
        QTRY_VERIFY(bench.tabs().current().admission().bwrapPid > 0);

        const QByteArray path =
            "/proc/" + QByteArray::number(bench.tabs().current().admission().bwrapPid) + "/cmdline";
        const QStringList running =
            QString::fromUtf8(readFileAt(AT_FDCWD, path).value().chopped(1)).split(QChar(0));
        QCOMPARE(bench.find<PolicyPanel>().command(), running);
        // And so does the text on the screen, in which the explanations are comments.
        QStringList shown =
            bench.textOf("command").section("System calls", 0, 0).split('\n', Qt::SkipEmptyParts);
        shown.removeIf([](const QString& line) { return line.startsWith("# "); });
        QCOMPARE(shown.join(' '), running.join(' '));
        VERIFY_CONTAINS(bench.rowsOf("checks"), "/tmp size|3M|3M\n");
    }

    void eachExampleGetsItsVerdict()
    {
        const Workbench bench;
        bench.setField("timeout", "3");
        for (const QString& file : QDir(":/examples").entryList({"*.py", "*.js", "*.txt"})) {
            bench.trigger("example " + file);
            bench.trigger("run");
            if (file.startsWith("stopped"))
                bench.trigger("stop");
            QTRY_VERIFY_WITH_TIMEOUT(bench.review().currentRun(), 20'000);
            VERIFY_VERDICT(*bench.review().currentRun(), file.section('.', 0, 0));
        }
    }

    void aBadLimitTurnsRunOff()
    {
        const Workbench bench;
        bench.setField("memory", "0");
        VERIFY_CONTAINS(bench.banner("policyProblem"), "\"0\" is not a size");
        bench.setField("timeout", "2");
        QVERIFY(!bench.find<QAction>("run").isEnabled() && !bench.find<QAction>("savePolicy").isEnabled());
        bench.trigger("memoryReset");
        QVERIFY(bench.find<QAction>("run").isEnabled());
        QCOMPARE(bench.find<QLineEdit>("memory").text(), "128M");
    }

    void aHostThatCannotBuildAJailIsExplained()
    {
        std::optional<FakeBwrap> bwrap(std::in_place, "echo 'bwrap: Unknown option --size' >&2; exit 1");
        const Workbench bench;
        TRY_CONTAINS(bench.banner("hostProblem"), "Install bubblewrap 0.8");
        QVERIFY(!bench.find<QAction>("run").isEnabled());
        TRY_CONTAINS(bench.rowsOf("findings"), "could not check");
        bwrap.reset();
        bench.trigger("checkHost");
        QTRY_VERIFY(bench.find<QAction>("run").isEnabled());
    }

    void findingsAppearAsYouTypeAndLeadToTheirLine()
    {
        const Workbench bench;
        auto& findings = bench.find<RowView>("findings");
        const QAbstractItemModelTester tester(findings.model());
        bench.editor().setCode("x = 'é😀'\nx = 'é😀'; eval(x)\n");
        TRY_CONTAINS(bench.rowsOf("findings"), "2:11|eval is banned by Supermax");
        QVERIFY(bench.editor().markersAtLine(1) != 0);
        const auto isSquiggled = [&](qsizetype at) {
            return bench.editor().SendScintilla(CodeEditor::SCI_INDICATORALLONFOR, static_cast<int>(at)) != 0;
        };
        const qsizetype start = bench.editor().code().indexOf("eval");
        QVERIFY(!isSquiggled(start - 1) && isSquiggled(start) && isSquiggled(start + 3) &&
                !isSquiggled(start + 4));

        bench.trigger("goFindings");
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                          findings.visualRect(findings.model()->index(0, 1)).center());
        QCOMPARE(bench.editor().SendScintilla(CodeEditor::SCI_GETCURRENTPOS), start);
        bench.editor().setCode("x = 1");
        QTRY_COMPARE(bench.rowsOf("findings"), "");
    }

    void aTracebackLeadsToItsLine()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("\n\n1 / 0"), "ZeroDivisionError");
        auto& output = bench.find<QPlainTextEdit>("output");
        TRY_CONTAINS(output.toPlainText(), "line 3");
        QTest::mouseClick(output.viewport(), Qt::LeftButton, {},
                          output.cursorRect(output.document()->find("line 3")).center());
        QCOMPARE(bench.editor().SendScintilla(CodeEditor::SCI_GETCURRENTPOS), 2);
    }

    void activityIsLive()
    {
        const Workbench bench;
        bench.editor().setCode("import os, time\ntry: os.fork()\nexcept OSError: time.sleep(5)");
        bench.trigger("run");
        TRY_CONTAINS(bench.rowsOf("activity"), "Denied: tried to start a process");
        QVERIFY(bench.tabs().current().isRunning());
    }

    void bothLanguagesAreColoured()
    {
        const Workbench bench;
        for (const Language* language : languages()) {
            bench.editor().setLanguage(*language);
            bench.editor().setCode("x = 'é😀'; return");
            bench.editor().SendScintilla(CodeEditor::SCI_COLOURISE, 0, -1L);
            const auto colourAt = [&](int at) {
                return bench.editor().SendScintilla(
                    CodeEditor::SCI_STYLEGETFORE,
                    bench.editor().SendScintilla(CodeEditor::SCI_GETSTYLEAT, at));
            };
            QCOMPARE(QSet<long>({colourAt(0), colourAt(5), colourAt(14)}).size(), 3);
            QCOMPARE(colourAt(11), colourAt(5));
            QCOMPARE(colourAt(12), colourAt(0));
        }
    }

    void whatYouSeeIsWhatRuns()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run(QByteArray("print(1)\0hidden", 15)), "Syntax error");
        std::array<char, 32> label{};
        bench.editor().SendScintilla(CodeEditor::SCI_GETREPRESENTATION, "\u202E", label.data());
        QCOMPARE(label.data(), "U+202E");

        VERIFY_CONTAINS(bench.run("print('\\x1b[2J<b>'); raise KeyError('<img src=x>')"), "<img src=x>");
        VERIFY_CONTAINS(bench.textOf("output"), "␛[2J<b>");
        for (const QLabel* each : bench.find<ReviewCard>().findChildren<QLabel*>())
            QCOMPARE(each->textFormat(), Qt::PlainText);
        QTest::keyClicks(&bench.editor(), "#");
        VERIFY_CONTAINS(bench.find<QLabel>("resultCaption").text(), "code has changed");
        VERIFY_CONTAINS(bench.verdict(), "code has changed");
    }

    void hugeOutputIsFolded()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("print('x' * 5_000_000)\nfor i in range(100_000): print(i)"), "OK");
        TRY_CONTAINS(bench.textOf("output").right(100), "99999\n");
        const QString shown = bench.textOf("output");
        QVERIFY(shown.size() < 100'000);
        VERIFY_CONTAINS(shown.mid(1990), "the rest of this line is folded\n0\n1\n");
        QCOMPARE(shown.count("KiB folded"), 1);
        QVERIFY(bench.find<QWidget>("saveAllOutputButton").isVisible());
    }

    void inputCanBeTypedWhileItRuns()
    {
        const Workbench bench;
        bench.trigger("new");
        bench.find<QCheckBox>("keepOpen").setChecked(true);
        bench.find<QCheckBox>("longerRun").setChecked(true);
        bench.editor().setCode("import sys\nfor line in sys.stdin: print(line.upper(), end='')");
        bench.trigger("run");
        QTest::keyClicks(&bench.find<QLineEdit>("liveInput"), "abc\r");
        TRY_CONTAINS(bench.textOf("output"), "abc\nABC");
        VERIFY_CONTAINS(bench.rowsOf("checks"), "deadline|300s|300s");
        bench.trigger("endInput");
        TRY_CONTAINS(bench.verdict(), "OK");
        QCOMPARE(bench.review().currentRun()->policy().timeout, std::chrono::minutes(5));
        QVERIFY(bench.find<QLabel>("resultLeaning").isVisible());
        QCOMPARE(bench.find<QLineEdit>("timeout").text(), "5s");
        QVERIFY(bench.find<QCheckBox>("longerRun").isChecked());

        bench.trigger("keepRun");
        QTRY_COMPARE(bench.line("caseTally"), "1 of 1 passed");
        QVERIFY(bench.review().cases().first() == Case({.input = "abc\n", .expected = "ABC\n"}));
        QCOMPARE(bench.review().currentResult(0)->policy(), Policy());
        bench.trigger("new");
        QVERIFY(!bench.find<QCheckBox>("longerRun").isChecked());
    }

    void theReadBackIsFoldedUntilAGroupDiffers()
    {
        std::optional<FakeBwrap> bwrap;
        const Workbench bench;
        const auto& checks = bench.find<QTreeView>("checks");
        const QAbstractItemModelTester tester(checks.model());
        const auto openGroups = [&] {
            QStringList titles;
            for (int row = 0; row < checks.model()->rowCount(); ++row) {
                if (const QModelIndex group = checks.model()->index(row, 0); checks.isExpanded(group))
                    titles += group.data().toString();
            }
            return titles;
        };
        QCOMPARE(bench.line("jailLine"), "");
        VERIFY_CONTAINS(bench.run("print(1)"), "OK");
        QCOMPARE(bench.line("jailLine"), "As the policy declares");
        QCOMPARE(openGroups(), QStringList());

        // Before the window can hear that the next waiting jail is wrong too, and turn Run off.
        bwrap.emplace(FakeBwrap::replacing("--size 3145728", ""));
        bench.find<QLineEdit>("tmp_size").setText("3M");
        bench.trigger("run");
        TRY_CONTAINS(bench.verdict(), "Jail failure");
        QCOMPARE(bench.line("jailLine"), "Not as the policy declares");
        QCOMPARE(openGroups(), QStringList{"Limits"});
        QVERIFY(!bench.find<QAction>("accept").isEnabled());
    }

    void helpOpensTheManualAndListsTheKeys()
    {
        const Workbench bench;
        bench.trigger("showKeys");
        for (const char* row : {"Run|Ctrl+Return", "Keep as expected|Ctrl+K", "Previous round|Alt+Left"})
            VERIFY_CONTAINS(bench.rowsOf("keys"), row);
        bench.trigger("showManual");
        auto& manual = bench.find<QTextBrowser>("manualText");
        QVERIFY(manual.toPlainText().startsWith("Your first review"));
        emit manual.anchorClicked(QUrl("policy.md"));
        QVERIFY(manual.toPlainText().startsWith("Policy"));
    }
};

ARIFOS_TEST_SUITE(QApplication, TestRunning)
#include "test_running.moc"
