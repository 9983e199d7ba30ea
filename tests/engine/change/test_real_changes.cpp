#include "engine/base/words.h"
#include "tests/support/repository.h"

#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

/// Public bug fixes, from the folder that ARIFOS_CORPUS names.
class TestRealChanges : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("ARIFOS_CORPUS"))
            QSKIP("ARIFOS_CORPUS is not set.");
    }

    void giveTheirRunnersCounts_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("passBare");
        QTest::addColumn<int>("needAProcess");
        QTest::addColumn<int>("fixed");
        QTest::newRow("semver") << "src" << 350 << 0 << 1;
        QTest::newRow("sqlparse") << "sqlparse" << 490 << 1 << 1;
        QTest::newRow("parse") << "parse.py" << 82 << 0 << 2;
        QTest::newRow("fastify-error") << "index.js" << 29 << 1 << 6;
    }

    void giveTheirRunnersCounts()
    {
        QFETCH(const QString, code);
        QFETCH(const int, passBare);
        QFETCH(const int, needAProcess);
        QFETCH(const int, fixed);
        const TestRepository repository({});
        const QString bundle =
            qEnvironmentVariable("ARIFOS_CORPUS") + "/changes/" + QTest::currentDataTag() + ".bundle";
        repository.run("git pull -q " + shellQuoted({bundle}));
        const QJsonObject review = repository.review({"--base", "HEAD~1"});
        const QJsonValue change = review["change"];
        QCOMPARE(change["passed"].toInt(), passBare - needAProcess);
        QCOMPARE(change["cannot_run"].toArray().size(), needAProcess);
        QCOMPARE(change["fixed"].toArray().size(), fixed);
        QVERIFY(!codesIn(review).startsWith("red"));

        repository.run("git diff HEAD~1 | sed -E '/^index /d; s/^@@ .* @@/@@ -1,2 +7,3 @@/' > ../wrong.diff");
        const QJsonObject patched = repository.review(
            {"--base", "HEAD~1", "--patch", scratchFolder() + "/wrong.diff", "--budget", "1ms"});
        QCOMPARE(patched["program_sha256"], review["program_sha256"]);

        repository.run("git checkout -q HEAD~1 -- " + code);
        VERIFY_CONTAINS(codesIn(repository.review()), "red: test-failed");

        repository.run("git reset -q --hard && git revert -n HEAD");
        const QJsonObject undone = repository.review();
        QCOMPARE(undone["assessment"]["colour"], "amber");
        for (const QJsonValue name : change["fixed"].toArray())
            QVERIFY2(undone["change"]["weakened"].toArray().contains(name), qPrintable(name.toString()));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestRealChanges)
#include "test_real_changes.moc"
