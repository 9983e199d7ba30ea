#include "engine/intake/several_files.h"
#include "tests/support/support.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

/// The names, the entry and the samples that a reply or a folder gives.
class TestSeveralFiles : public QObject {
    Q_OBJECT

private slots:
    void aBlockIsNamed_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Save this as `clean_up.py`:\n\n```python\nx = 1\n```") << "clean_up.py";
        QTest::newRow("### 2. lib/a.py (uses b.py)\n```python\nx = 1\n```") << "lib/a.py";
        QTest::newRow("```python title=\"a.py\"\nx = 1\n```") << "a.py";
        QTest::newRow("```js\n// tools/sum.js\nlet x\n```") << "tools/sum.js";
        QTest::newRow("```python\n#!/usr/bin/python3\n# File: a.py\nx = 1\n```") << "a.py";
        QTest::newRow("```python\n# unlike in a.py\nx = 1\n```") << "";
        QTest::newRow("In Node.js:\n```js\nrequire('./a.js')\n```") << "";
        QTest::newRow("**../up.py**\n```python\nx = 1\n```") << "";
        QTest::newRow("**/etc/a.py**\n```python\nx = 1\n```") << "";
    }

    void aBlockIsNamed() { QTEST(takeInJailed(QTest::currentDataTag()).programs.value(0).name, "name"); }

    void twoVersionsOfOneFileAreNotTwoFiles()
    {
        const Intake intake =
            takeInJailed("a.py:\n```python\nx = 1\n```\nBetter, a.py:\n```python\nx = 2\n```");
        QCOMPARE(intake.programs.size(), 2);
        QVERIFY(intake.namedFiles().isEmpty());
    }

    void theEntryIsFoundByConvention()
    {
        const QByteArray guarded = "if __name__ == '__main__': pass";
        QCOMPARE(entryByConvention({{"a.py", guarded}, {"main.py", ""}}), "main.py");
        QCOMPARE(entryByConvention({{"a.py", ""}, {"main.py", ""}}, {"a.py"}), "a.py");
        QCOMPARE(entryByConvention({{"a.py", ""}, {"test_a.py", "import a"}}), "a.py");
        QCOMPARE(entryByConvention({{"a.py", guarded}, {"b.py", "from a import x"}}), "b.py");
        QCOMPARE(entryByConvention({{"a.py", ""}, {"b.py", guarded}}), "b.py");
        QCOMPARE(entryByConvention({{"a.js", "require('./b')"}, {"b.js", ""}}), "a.js");
        QCOMPARE(entryByConvention({{"a.py", ""}, {"b.py", ""}}), "");
    }

    void samplesAreWhatTheReplyFeedsItsProgram()
    {
        const auto samples = [](const QString& rest) {
            return takeInJailed("```python\nopen('in.txt'), open('out.json', 'w')\n```\n" + rest)
                .samples.cases;
        };
        const QString data = "Given in.txt:\n```\n7\n```\n";
        QVERIFY(samples(data) == QList<Case>({{.files = {{"in.txt", "7\n"}}}}));
        QVERIFY(samples(data + "Run `python a.py -n 'b c' < in.txt | head`") ==
                QList<Case>({{.input = "7\n", .arguments = {"-n", "b c"}}}));
        QVERIFY(samples("It will write out.json:\n```json\n{}\n```").isEmpty());
        QVERIFY(samples("Run `python a.py <your file>`").isEmpty());
    }

    void aFolderWithALinkIsRefused()
    {
        scratchFile("linked/main.py", "");
        QVERIFY(readProgramFolder("linked"));
        QVERIFY(QFile::link(scratchFile("secret", "x"), "linked/data"));
        VERIFY_CONTAINS(readProgramFolder("linked").error().message, "is a link");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestSeveralFiles)
#include "test_several_files.moc"
