#include "tests/engine/history/stored.h"

using namespace arifos;
using namespace arifos::test;

/// What is done to the history's file behind the product's back is named.
class TestTampering : public QObject {
    Q_OBJECT

private slots:
    void init() { QVERIFY(QDir(stateFolder()).removeRecursively()); }

    void tampering_data()
    {
        QTest::addColumn<int>("record");
        QTest::addColumn<QString>("message");
        for (const QByteArray column :
             {"id", "kind", "ts", "source", "verdict", "body", "setting_sha256", "content_sha256", "hash"})
            QTest::newRow("UPDATE records SET " + column + " = 'x' WHERE seq = 3") << 3 << "edited";
        for (const QByteArray column : {"notes", "code", "stdin", "stdout", "stderr"})
            QTest::newRow("UPDATE contents SET " + column + " = 'x' WHERE seq = 4") << 4 << "edited";
        QTest::newRow("UPDATE settings SET json = replace(json, '128M', '999M')") << 1 << "policy";
        QTest::newRow("DELETE FROM contents WHERE seq = 2") << 2 << "forgotten";
        QTest::newRow("DELETE FROM records WHERE seq = 1") << 1 << "removed";
        QTest::newRow("DELETE FROM records WHERE seq = 3") << 3 << "removed";
        QTest::newRow("DELETE FROM records WHERE seq = 3; UPDATE records SET seq = seq - 1 WHERE seq > 3")
            << 3 << "removed";
        QTest::newRow("UPDATE records SET seq = -seq WHERE seq IN (2, 4); UPDATE records SET seq = 6 + seq "
                      "WHERE seq < 0")
            << 2 << "order";
    }

    void tampering()
    {
        QFETCH(const int, record);
        QFETCH(const QString, message);
        addRecords(5);
        QCOMPARE(sandbox({"history", "verify"}).status, 0);
        QVERIFY(tamper(QTest::currentDataTag()));
        const Finished verified = sandbox({"history", "verify", "--json"});
        QCOMPARE(verified.status, 1);
        QCOMPARE(verified.record()["broken_at"], record);
        VERIFY_CONTAINS(verified.record()["message"].toString(), message);
    }

    void aCutTailOrARewriteShowsOnlyAgainstAKeptHead()
    {
        addRecords(3);
        const QString head = verification()["head"].toString();
        addRecords(1);
        QCOMPARE(sandbox({"history", "verify", "--head", head}).status, 0);
        QVERIFY(tamper("DELETE FROM records WHERE seq > 2; DELETE FROM contents WHERE seq > 2"));
        QCOMPARE(sandbox({"history", "verify"}).status, 0);
        QCOMPARE(sandbox({"history", "verify", "--head", head}).status, 1);
        init();
        addRecords(3);
        QCOMPARE(sandbox({"history", "verify", "--head", head}).status, 1);
    }

    void aChangedTypeFoolsNeitherVerifyNorForget()
    {
        sandbox({"--keep", "print('SECRET')"});
        QVERIFY(tamper("UPDATE records SET id = CAST(id AS BLOB)"));
        QCOMPARE(sandbox({"history", "verify"}).status, 1);
        QCOMPARE(sandbox({"history", "forget", "1"}).status, 0);
        QVERIFY(!everythingStored().contains("SECRET"));
    }

    void aTriggerIsNamedAndNeverFires()
    {
        sandbox({"--keep", "print('SECRET')"});
        QVERIFY(tamper("CREATE TRIGGER keeps BEFORE DELETE ON contents BEGIN SELECT RAISE(IGNORE); END;"
                       "CREATE TRIGGER drops BEFORE INSERT ON records BEGIN SELECT RAISE(IGNORE); END"));
        VERIFY_CONTAINS(verification()["message"].toString(), "trigger \"keeps\"");
        QCOMPARE(sandbox({"history", "forget", "1"}).status, 0);
        QVERIFY(!everythingStored().contains("SECRET"));
        QCOMPARE(verification()["records"], 2);
    }

    void contentThatIsPutBackIsNamed()
    {
        addRecords(1);
        QVERIFY(tamper("CREATE TABLE copy AS SELECT * FROM contents"));
        QCOMPARE(sandbox({"history", "forget", "1"}).status, 0);
        QVERIFY(tamper("INSERT INTO contents SELECT * FROM copy"));
        VERIFY_CONTAINS(verification()["message"].toString(), "still there");
    }

    void strayContentIsNamedAndBlocksNoRun()
    {
        addRecords(1);
        QVERIFY(tamper(
            "INSERT INTO contents VALUES (2, '', '{}', 'x', '', '', ''), (3, '', '{}', 'x', '', '', '')"));
        QCOMPARE(verification()["broken_at"], 2);
        QCOMPARE(shell("$S --keep 1; $S 2").err, "");
        QCOMPARE(verification()["records"], 3);
        VERIFY_CONTAINS(verification()["message"].toString(), "belongs to no record");
        QCOMPARE(sandbox({"history", "show", "3", "--json"}).record()["kept"], false);
    }

    void aFileThatIsNotOursIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::newRow("damaged") << QByteArray();
        QTest::newRow("newer") << QByteArray("PRAGMA user_version = 2");
        QTest::newRow("foreign") << QByteArray("PRAGMA application_id = 0");
    }

    void aFileThatIsNotOursIsLeftAlone()
    {
        QFETCH(const QByteArray, sql);
        addRecords(1);
        QVERIFY(sql.isEmpty() ? writeFile(History::path(), QByteArray(9000, 'x')) : tamper(sql.constData()));
        const QByteArray before = everythingStored();
        const Finished finished = sandbox({"print(1)"});
        QCOMPARE(finished.out, "1\n");
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "warning: not recorded");
        QCOMPARE(sandbox({"history", "verify"}).status, 1);
        QVERIFY(everythingStored() == before);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestTampering)
#include "test_tampering.moc"
