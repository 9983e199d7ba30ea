#include "engine/base/translation.h"
#include "tests/ui/workbench.h"
#include "ui/window/menus.h"

#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>
#include <QTranslator>

using namespace arifos;
using namespace arifos::test;

namespace {

/// Fails on a text that is asked for in a context where the translation lacks it.
class Listener : public QTranslator {
public:
    QString translate(const char* context, const char* text, const char* /*note*/,
                      int /*count*/) const override
    {
        if (QByteArray(context).startsWith("arifos"))
            qFatal("Not translated in %s: %s", context, text);
        return {};
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

QString clashesIn(const QList<QAction*>& actions)
{
    QString clashes;
    QList<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes += action->text() + ' ';
        taken += key;
        if (const QMenu* menu = action->menu())
            clashes += clashesIn(menu->actions());
    }
    return clashes;
}

} // namespace

class TestMalay : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }
    void cleanup() { useTranslation("en"); }

    void theMenuReopensTheWindowWithItsWork()
    {
        {
            const Workbench bench;
            bench.editor().setCode("print('kept')");
            QTimer::singleShot(0, this, [&] { bench.find<QMessageBox>().reject(); });
            bench.trigger("msTranslation");
            QVERIFY(bench.window.isVisible() && !bench.find<QAction>("msTranslation").isChecked());
            QTimer::singleShot(0, this, [&] { bench.find<QPushButton>("confirm").click(); });
            bench.trigger("msTranslation");
            QVERIFY(bench.window.wantsReopening() && !bench.window.isVisible());
        }
        useRememberedTranslation();
        const Workbench bench;
        QCOMPARE(bench.editor().code(), "print('kept')");
        QCOMPARE(bench.find<QAction>("run").text(), "&Jalankan");
        QVERIFY(bench.find<QAction>("msTranslation").isChecked());
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(), "Batal");
    }

    void theWindowIsInMalayAndWhatProgramsReadIsNot()
    {
        // Asked only after the translation, which is installed later.
        Listener listener;
        QCoreApplication::installTranslator(&listener);
        useTranslation("ms");
        {
            const Workbench bench;
            VERIFY_CONTAINS(bench.run("open('/x', 'w')"),
                            "Pelanggaran — baris 1: Dihalang: ia cuba menulis ke /x.");
            VERIFY_CONTAINS(bench.rowsOf("checks"), "keupayaan|tiada|tiada");
            bench.trigger("copyFeedback");
            VERIFY_CONTAINS(QApplication::clipboard()->text(), "violation. Denied: it tried to write to /x.");
            VERIFY_CONTAINS(bench.textOf("prompt"), "of wall time");
            bench.trigger("auditPage");
            VERIFY_CONTAINS(bench.rowsOf("probes"), "Ia tidak boleh membaca fail hos.");
            bench.trigger("historyPage");
            TRY_CONTAINS(bench.rowsOf("history"), "Dihalang: ia cuba menulis ke /x.");
        }
        const QJsonObject record = sandbox({"history", "export"}).record();
        QCOMPARE(record["summary"], "Denied: it tried to write to /x.");
        QCOMPARE(record["checks"], sandbox({"--json", ""}).record()["checks"]);
    }

    void noMenuHasTwoEntriesOnOneKey()
    {
        for (const QString& code : translationCodes()) {
            useTranslation(code);
            QCOMPARE(clashesIn(Workbench().window.menuBar()->actions()), "");
        }
    }
};

ARIFOS_TEST_SUITE(QApplication, TestMalay)
#include "test_malay.moc"
