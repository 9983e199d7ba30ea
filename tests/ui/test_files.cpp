#include "tests/ui/workbench.h"
#include "ui/cases/input_files_bar.h"
#include "ui/console/picture.h"
#include "ui/workspace/file_strip.h"

#include <QBuffer>
#include <QImageWriter>
#include <QTableWidget>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    QImageWriter(&buffer, format).write(image);
    return buffer.data();
}

QImage blank(int side)
{
    QImage image(side, side, QImage::Format_Mono);
    image.fill(0);
    return image;
}

} // namespace

/// Programs of several files, their input files, and the files that they leave.
class TestFiles : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void theRepliesSampleShowsTheBug()
    {
        const Workbench bench;
        bench.paste(testData("replies/arguments-and-csv.md"));
        TRY_CONTAINS(bench.banner("sampleOffer"), "data.csv --min-amount 1");
        bench.trigger("addSamples");
        TRY_CONTAINS(bench.line("fileChanges"), "1 created");
        QVERIFY(bench.settles() && !bench.find<QLabel>("resultLeaning").isHidden());
        bench.trigger("goFiles");
        QCOMPARE(bench.rowsOf("changes"), "created report.json\n");
        VERIFY_CONTAINS(bench.textOf("fileText"), "\"north\": 5.0");

        bench.trigger("keepResult");
        TRY_CONTAINS(bench.line("caseTally"), "1 of 1 passed");
        bench.paste(testData("replies/arguments-and-csv.md").replace("] = amount", "] += amount"));
        TRY_CONTAINS(bench.verdict(), "report.json");
        VERIFY_CONTAINS(bench.verdict(), "1 of 1 cases failed");
    }

    void threeFilesAreEditedAsOneProgramAndComeBack()
    {
        {
            Workbench bench;
            bench.paste(testData("replies/three-files.md"));
            QVERIFY(bench.settles());
            QCOMPARE(bench.find<FileStrip>().count(), 3);
            QCOMPARE(bench.find<FileStrip>().tabText(0), "main.py");
            bench.trigger("run");
            TRY_CONTAINS(bench.textOf("output"), "3.5");
            QVERIFY(bench.settles());
            bench.trigger("nextFile");
            VERIFY_CONTAINS(bench.run("def total(items):\n    return 1 / 0\n"), "cart.py, line 2");
            QVERIFY(bench.window.close());
        }
        const Workbench bench;
        QCOMPARE(bench.review().program().entry(), "main.py");
        VERIFY_CONTAINS(bench.review().program().textOf("cart.py"), "1 / 0");
    }

    void eachFileKeepsItsUndo()
    {
        const Workbench bench;
        bench.paste(testData("replies/three-files.md"));
        ReviewTab& tab = bench.tabs().current();
        QTRY_COMPARE(tab.review().program().modules().size(), 2);
        const Program pasted = tab.review().program();
        const QString module = pasted.modules().firstKey();
        tab.editor().insertAt("# é\n", 0, 0);
        tab.source().showFile(module);
        QVERIFY(!tab.editor().isUndoAvailable());
        tab.editor().insertAt("# è\n", 0, 0);
        QVERIFY(tab.review().program().textOf(module).startsWith("# è"));
        for (const QString& file : {pasted.entry(), module}) {
            tab.source().showFile(file);
            tab.editor().undo();
            QCOMPARE(tab.editor().code(), pasted.textOf(file));
        }
        QCOMPARE(tab.review().program(), pasted);
    }

    void aRunThatWantsArgumentsOffersThemAndWorksOnACopy()
    {
        for (const char* name : {"A.JPG", "a.jpg", "thumb_a.jpg"})
            scratchFile(QString("photos/") + name, name);
        const Workbench bench;
        bench.paste(testData("replies/rename-photos.md"));
        QVERIFY(bench.settles());
        bench.trigger("run");
        TRY_CONTAINS(bench.find<QPushButton>("remedy").text(), "Add arguments");
        bench.find<QPushButton>("remedy").click();
        Workbench::type("photos");
        bench.trigger("run");
        TRY_CONTAINS(bench.find<QPushButton>("remedy").text(), "Add photos");
        bench.find<InputFilesBar>().add(InputFile::at(scratchFolder() + "/photos"));
        bench.trigger("run");
        TRY_CONTAINS(bench.line("fileChanges"), "1 deleted, 1 renamed, 1 overwritten");
        QCOMPARE(QDir("photos").entryList(QDir::Files).size(), 3);
    }

    void oneClickLeadsToThePlot()
    {
        const Workbench bench;
        bench.paste(testData("replies/plot.md"));
        QVERIFY(bench.settles());
        bench.trigger("run");
        TRY_CONTAINS(bench.find<QPushButton>("remedy").text(), "data policy");
        bench.find<QPushButton>("remedy").click();
        TRY_CONTAINS(bench.line("fileChanges"), "2 created");
        QVERIFY(bench.find<QWidget>("filePicture").isVisible());
        QCOMPARE(bench.find<QWidget>("filePicture").accessibleDescription(), "640×480");
    }

    void aTableAndADiffStayText()
    {
        const Workbench bench;
        bench.find<InputFilesBar>().add({"b.txt", scratchFile("b.txt", "old\n")});
        bench.willAnswer(true);
        VERIFY_CONTAINS(
            bench.run(R"(open('a.csv', 'w').write('x,"<b>1,\x1b"'); open('b.txt', 'w').write('new'))"), "OK");
        // Without a window manager, nothing gives the keyboard back after the question.
        bench.tabs().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(bench.tabs().window()));
        bench.trigger("goFiles");
        QCOMPARE(bench.find<QTableWidget>("fileTable").columnCount(), 2);
        const QString cell = bench.find<QTableWidget>("fileTable").item(0, 1)->text();
        QVERIFY(cell.startsWith("<b>1,") && !cell.contains('\x1b'));
        Workbench::press("Down");
        QCOMPARE(bench.textOf("fileText"), "- old\n+ new\n");
    }

    void aHostilePictureIsNotUnpacked()
    {
        for (const char* format : {"png", "jpeg"}) {
            QCOMPARE(readPicture(encoded(blank(8), format))->width(), 8);
            VERIFY_CONTAINS(readPicture(encoded(blank(5001), format)).error().message, "5001 by 5001");
            QVERIFY(!readPicture(encoded(blank(8), format).left(30)));
        }
        QImage wordy = blank(8);
        wordy.setText("Comment", QString(1'000'000, 'x'));
        QCOMPARE(readPicture(encoded(wordy, "png"))->textKeys(), QStringList());
        const QByteArray scans = encoded(blank(8), "jpeg") + QByteArray("\xff\xda").repeated(500);
        VERIFY_CONTAINS(readPicture(scans).error().message, "too long");
    }
};

ARIFOS_TEST_SUITE(QApplication, TestFiles)
#include "test_files.moc"
