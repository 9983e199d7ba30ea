#include "tests/ui/workbench.h"

#include <QDialogButtonBox>

using namespace arifos;
using namespace arifos::test;

namespace {

const QByteArray kCleaning = "import shutil, subprocess\n"
                             "subprocess.run(['tar', 'cf', 'app.tar', '/var/app'])\n"
                             "shutil.rmtree('/var/app')\n";

} // namespace

/// A script in the window, from blocked to green.
class TestRehearsing : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aRehearsalBecomesARegressionTest()
    {
        const QByteArray mended = QByteArray(kCleaning).replace("])", "], check=True)");
        {
            const Workbench bench;
            VERIFY_CONTAINS(bench.run(kCleaning), "Blocked");
            bench.find<QAbstractButton>("remedy").click();
            TRY_CONTAINS(bench.verdict(), "still deletes /var/app");
            QVERIFY(bench.settles());
            VERIFY_CONTAINS(bench.rowsOf("transcript"), "run tar cf app.tar /var/app|line 2, made up");
            VERIFY_CONTAINS(bench.line("would"), "run ×1, delete ×1");

            VERIFY_CONTAINS(bench.run(mended), "only against made-up replies");
            bench.trigger("goWorld");
            Workbench::press("A");
            QVERIFY(bench.settles());
            QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Green);
        }
        const Workbench bench;
        TRY_CONTAINS(bench.rowsOf("transcript"), "When all goes well");
        VERIFY_CONTAINS(bench.run(QByteArray(mended).replace("'cf'", "'tf'")),
                        "Nothing in the world answers tar tf");
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Red);
    }

    void aBadWorldStaysOpen()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run(kCleaning), "Blocked");
        bench.find<QAbstractButton>("remedy").click();
        TRY_CONTAINS(bench.verdict(), "still deletes");
        QVERIFY(bench.settles());
        QString note;
        QTimer::singleShot(0, &bench.window, [&] {
            auto& dialog = bench.find<QDialog>("worldEditor");
            for (const char* exit : {"256", "3"}) {
                bench.find<QPlainTextEdit>("worldText")
                    .setPlainText(QString(R"({"commands": [{"match": "*", "exit": %1}]})").arg(exit));
                dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
                note += dialog.isVisible() ? bench.find<PlainLabel>("worldNote").text() : QString();
            }
        });
        bench.trigger("editWorld");
        VERIFY_CONTAINS(note, "commands[0].exit");
        QCOMPARE(bench.review().cases().size(), 1);
        VERIFY_CONTAINS(bench.review().cases().first().world.toText(), "\"exit\": 3");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestRehearsing)
#include "test_rehearsing.moc"
