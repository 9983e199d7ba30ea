#include "tests/support/repository.h"
#include "tests/ui/workbench.h"
#include "ui/workspace/program_source.h"

#include <QInputDialog>

using namespace arifos;
using namespace arifos::test;

namespace {

void choose(const Workbench& bench, const TestRepository& repository, const QString& title)
{
    bench.tabs().openFile(repository.folder);
    QVERIFY(bench.settles());
    auto& dialog = bench.find<QInputDialog>("entryPicker");
    dialog.setTextValue(title);
    dialog.accept();
}

} // namespace

/// A change to a repository, and an edit, in the window.
class TestChanging : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void aChangeIsReviewedOverRoundsAndRestarts()
    {
        const TestRepository repository(shop::files());
        repository.write({{"shop.py", QByteArray(shop::kCode).replace("* 10", "* 11")}});
        {
            const Workbench bench;
            choose(bench, repository, "The uncommitted work");
            QVERIFY(bench.settles());
            QCOMPARE(bench.review().policy.name, "project");
            // The annotation() of QScintilla 2.14 returns a buffer that it never fills.
            QByteArray gone(200, '\0');
            bench.editor().SendScintilla(CodeEditor::SCI_ANNOTATIONGETTEXT, 0UL,
                                         static_cast<void*>(gone.data()));
            VERIFY_CONTAINS(gone, "return count * 10");
            QTest::keyClicks(&bench.editor(), "typed");
            QCOMPARE(bench.editor().code(), repository.read("shop.py"));
            bench.trigger("run");
            QVERIFY(bench.settles());
            VERIFY_CONTAINS(bench.verdict(), "a test fails");
            VERIFY_CONTAINS(bench.rowsOf("tests"), "test_price|Broken");

            repository.write(shop::fix());
            bench.tabs().current().source().findChild<QAction*>("reload")->trigger();
            QTRY_COMPARE(bench.review().rounds().size(), 2);
            QVERIFY(bench.settles());
            QCOMPARE(bench.line("change"), "Fixes 1, breaks 0");
            bench.trigger("nextChange");
            QCOMPARE(bench.editor().code(), repository.read("tests/test_shop.py"));
        }
        const Workbench bench;
        QVERIFY(bench.settles());
        QCOMPARE(bench.line("change"), "Fixes 1, breaks 0");
        bench.trigger("run");
        QVERIFY(bench.settles());
        QCOMPARE(bench.tabs().current().session().assessment().colour(), Colour::Green);
        bench.trigger("accept");
        repository.commit();
        QTRY_COMPARE(repository.run("$S verify . --rev HEAD").status, 0);
    }

    void anEditIsPastedForARepository()
    {
        const TestRepository repository(shop::files());
        const Workbench bench;
        QApplication::clipboard()->setText("```diff\n-    return count * 10\n+    return 10 * count\n```\n");
        choose(bench, repository, "The edit on the clipboard");
        QVERIFY(bench.settles());
        VERIFY_CONTAINS(bench.editor().code(), "10 * count");
        QCOMPARE(repository.read("shop.py"), shop::kCode);
    }

    void anEditIsTheNextRoundOrIsRefused()
    {
        const Workbench bench;
        VERIFY_CONTAINS(bench.run("print(1)\nprint(2)\n"), "OK");
        bench.paste("```diff\n-print(2)\n+print(3)\n```\n");
        QVERIFY(bench.settles());
        QCOMPARE(bench.editor().code(), "print(1)\nprint(3)\n");
        bench.paste("```diff\n-print(9)\n+print(3)\n```\n");
        QVERIFY(bench.settles());
        QCOMPARE(bench.review().rounds().size(), 2);
        bench.find<QMessageBox>("editRefused").defaultButton()->click();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "- print(9)");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestChanging)
#include "test_changing.moc"
