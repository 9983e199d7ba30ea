#include "engine/signing/keys.h"
#include "tests/ui/workbench.h"
#include "ui/history/history_page.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTextEdit>

using namespace arifos;
using namespace arifos::test;

namespace {

void dropOnHistory(const Workbench& bench, const QString& path)
{
    bench.trigger("historyPage");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&bench.find<HistoryPage>(), &enter);
    QApplication::sendEvent(&bench.find<HistoryPage>(), &drop);
}

} // namespace

class TestSigning : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void theButtonsOpenAndCloseTheGate()
    {
        const QString file = scratchFile("marked.py", "\xef\xbb\xbfprint(1)\r\n");
        const Workbench bench({file});
        QVERIFY(bench.settles());
        bench.trigger("hold");
        VERIFY_CONTAINS(bench.line("decision"), "on hold");
        dropOnHistory(bench, file);
        TRY_CONTAINS(bench.banner("historyStatus"), "Not accepted. Put on hold");

        bench.trigger("run");
        QVERIFY(bench.settles());
        bench.trigger("accept");
        dropOnHistory(bench, file);
        TRY_CONTAINS(bench.banner("historyStatus"), "the signature holds");
        QCOMPARE(sandbox({"verify", file}).status, 0);
        TRY_CONTAINS(bench.find<QTextEdit>("historyDetails").toPlainText(), "It holds, under your key");
        bench.trigger("showKey");
        QCOMPARE(bench.find<QLabel>("fingerprint").text(), ownKeys().first().fingerprint());
    }

    void roundsAreCountedForTheMonitoringAndTheSources()
    {
        const Workbench bench;
        for (const char* code : {"print(1 / 0)\n", "print(x)\n", "print(1)\n"}) {
            bench.paste(code);
            QVERIFY(bench.settles());
            bench.trigger("run");
            QVERIFY(bench.settles());
        }
        bench.trigger("accept");
        bench.trigger("historyPage");
        bench.trigger("showStats");
        QTRY_VERIFY(bench.window.findChild<RowView*>("stats"));
        QCOMPARE(bench.rowsOf("stats"), "(none)|3|1/1 (100%)|0|3.0|1 ok, 2 error\n");
        QCOMPARE(sandbox({"history", "export", "--format", "collision"}).records().last()["ttc_loops"], 2);
    }
};

ARIFOS_TEST_SUITE(QApplication, TestSigning)
#include "test_signing.moc"
