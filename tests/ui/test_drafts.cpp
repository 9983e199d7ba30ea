#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/ui/workbench.h"
#include "ui/cases/input_pane.h"
#include "ui/common/settings.h"
#include "ui/workspace/program_source.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSplitter>

#include <csignal>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray drafts()
{
    QByteArray all;
    for (const QFileInfo& file : QDir(stateFolder() + "/drafts").entryInfoList({"*.json"}))
        all += readFile(file.filePath(), mebibytes(64).count).value_or("");
    return all;
}

void plantReleasedDrafts()
{
    const QString file = scratchFile("total.py", testData("released/v1/total.txt"));
    scratchFile("state/arifos-sandbox/drafts/window.json",
                testData("released/v1/drafts/window.json").replace("/tmp/review/total.py", file.toUtf8()));
}

/// Has a child take the drafts over, and kills it at the start or end of its `stops`th system call.
/// False when it got to its end first.
bool isKilledWhileTakingOver(int stops)
{
    const pid_t child = fork();
    if (child == 0) {
        ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
        std::ignore = raise(SIGSTOP);
        DraftStore store;
        _exit(store.save(store.adopt().value(0)) ? 0 : 1);
    }
    int status = 0;
    while (waitpid(child, &status, 0) == child && WIFSTOPPED(status) && stops-- > 0)
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
    if (!WIFSTOPPED(status))
        return false;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    return true;
}

} // namespace

/// What the window keeps from one start to the next.
class TestDrafts : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    // First, while the process has no other thread that a fork could catch holding a lock.
    void aMigrationThatIsKilledAtAnyPointLosesNothing()
    {
        plantReleasedDrafts();
        const QJsonObject whole = DraftStore().adopt().value(0).toJson();
        QCOMPARE(whole["tabs"].toArray().size(), 3);
        int stops = 0;
        for (bool killed = true; killed; stops += 2) {
            Workbench::forgetEverything();
            plantReleasedDrafts();
            killed = isKilledWhileTakingOver(stops);
            DraftStore store;
            const QList<WindowDraft> found = store.adopt();
            QVERIFY2(!found.isEmpty() && store.unreadable().isEmpty(), qPrintable(QString::number(stops)));
            for (const WindowDraft& tabs : found)
                QCOMPARE(tabs.toJson(), whole);
        }
        QVERIFY(stops > 20);
        QCOMPARE(QJsonDocument::fromJson(drafts())["version"], 2);
    }

    void whatTheReleasedWindowLeftOpensWhole()
    {
        plantReleasedDrafts();
        scratchFile("config/arifos-sandbox/workbench.ini", testData("released/v1/workbench.ini"));
        // The second time, from what the first has written.
        for (int start = 0; start < 2; ++start) {
            Workbench bench;
            QCOMPARE(bench.tabs().count(), 3);
            QCOMPARE(bench.editor().code(), "def double(x):\n    return x * 2\n");
            QCOMPARE(bench.tabs().current().source().title(), "Answer");
            QVERIFY(bench.review().cases() ==
                    QList<Case>({{"Case 1", "some input", "4", "print(double(2))"},
                                 {"Case 2", "5", "11", "print(double(int(input())))"}}));
            QCOMPARE(bench.textOf("input"), "some input");
            QCOMPARE(bench.find<QComboBox>("source").currentText(), "Copilot");
            QCOMPARE(bench.find<QLineEdit>("comment").text(), "Looks right");
            QCOMPARE(bench.find<QLineEdit>("memory").text(), "256M");
            QCOMPARE(bench.tabs().tabText(0), "Example: ok");
            bench.tabs().setCurrentIndex(1);
            QCOMPARE(bench.editor().code(), "total = 1\r\nprint(total)\r\n# unsaved");
            QCOMPARE(bench.tabs().tabText(1), "total.py ●");
            QCOMPARE(bench.banner("notice") + bench.banner("warning"), "");
            bench.tabs().setCurrentIndex(2);

            QVERIFY(isDark() && bench.tabs().zoom() == 2 && !ReviewTabs::recentFiles().isEmpty());
            for (const char* name : {"deskAndPolicy", "editorAndPanes", "panes"}) {
                QSplitter saved;
                saved.addWidget(new QWidget);
                saved.addWidget(new QWidget);
                QVERIFY(saved.restoreState(Settings().value(QString("splitters/") + name).toByteArray()));
                const QSplitter& shown = bench.find<QSplitter>(name);
                saved.resize(shown.size());
                saved.show();
                QVERIFY2(std::abs(shown.sizes().first() - saved.sizes().first()) < 60, name);
            }
            QVERIFY(bench.window.close());
        }
    }

    void whatTheSecondReleaseLeftOpensWhole()
    {
        scratchFile(
            "state/arifos-sandbox/drafts/window.json",
            testData("released/v2/drafts/window.json")
                .replace("/tmp/released/mean.py",
                         scratchFile("mean.py", "def mean(xs):\n    return sum(xs) / len(xs)\n").toUtf8()));
        for (const QString& name : QDir(":/tests/released/v2/records").entryList())
            scratchFile("state/arifos-sandbox/drafts/window.json.records/" + name,
                        testData("released/v2/records/" + name));
        for (int start = 0; start < 2; ++start) {
            Workbench bench;
            QCOMPARE(bench.tabs().count(), 3);
            QCOMPARE(bench.banner("warning"), "");
            VERIFY_CONTAINS(bench.verdict(), "mean([]) -> ZeroDivisionError");
            QCOMPARE(bench.line("coverage"), "2 of 2 ran");
            QCOMPARE(bench.line("decision"), "Accepted by root");
            QVERIFY(bench.review().currentResult(0)->passed());
            if (start == 1) {
                // That release counted no assertions, so the case's second run is due again.
                bench.trigger("run");
                QVERIFY(bench.settles());
                QCOMPARE(bench.line("caseTally"), "1 of 1 passed");
            }
            bench.tabs().setCurrentIndex(1);
            QCOMPARE(bench.editor().code(), "print(\"wide\")\n");
            QCOMPARE(bench.review().program().bytes().size(), 28);
            bench.tabs().setCurrentIndex(2);
            QVERIFY(bench.window.close());
        }
    }

    void roundsSurviveARestartWithTheirResults()
    {
        {
            Workbench bench;
            bench.paste("def f(): return 1");
            QVERIFY(bench.settles());
            bench.addCase("f()", "2");
            QVERIFY(bench.settles());
            bench.trigger("reject");
            bench.paste("def f(): return 2");
            QVERIFY(bench.settles());
            bench.find<QCheckBox>("longerRun").setChecked(true);
            QVERIFY(bench.window.close());
        }
        Workbench bench;
        QCOMPARE(bench.line("caseTally"), "1 of 1 passed");
        QVERIFY(bench.find<QCheckBox>("longerRun").isChecked());
        bench.trigger("previousRound");
        VERIFY_CONTAINS(bench.verdict(), "expected 2, got 1");
        VERIFY_CONTAINS(bench.textOf("output"), "- 2\n+ 1");
        VERIFY_CONTAINS(bench.line("decision"), "Rejected");

        // The records go with their tab.
        const auto records = [] { return shell("find $XDG_STATE_HOME -path '*.records/*'").out.count('\n'); };
        QVERIFY(bench.tabs().stopAndSave());
        // Each of the two rounds has a run of the case, its trace, and a run that found no test.
        QCOMPARE(records(), 6);
        bench.willAnswer(true);
        bench.trigger("closeTab");
        QVERIFY(bench.window.close());
        QCOMPARE(records(), 0);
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
            bench.find<QPlainTextEdit>("input").setPlainText("a\u00A0b");
            bench.addCase("print(1)", "last");
            QTRY_VERIFY(drafts().contains("last"));
            // A second window leaves a living one's work alone.
            QCOMPARE(Workbench().tabs().count(), 1);
        }
        const QString newer = scratchFile("state/arifos-sandbox/drafts/newer.json", R"({"version": 3})");
        const Workbench bench;
        QCOMPARE(bench.editor().code(), QByteArray("é\0x", 4));
        QCOMPARE(bench.tabs().current().input().text(), "a\u00A0b");
        QCOMPARE(bench.review().cases().at(0).appended, "print(1)");
        QCOMPARE(bench.find<QLineEdit>("timeout").text(), "7s");
        VERIFY_CONTAINS(bench.banner("warning"), "newer.json");
        QVERIFY(bench.tabs().stopAndSave() && QFile::exists(newer));
    }
};

ARIFOS_TEST_SUITE(QApplication, TestDrafts)
#include "test_drafts.moc"
