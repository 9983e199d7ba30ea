#include "engine/base/text.h"
#include "engine/running/batch.h"
#include "tests/support/case_files.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

QStringList strings(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

/// A key that nothing reads would leave its case passing without the check that it was meant to make.
QStringList unknownKeys(const QJsonObject& entry)
{
    static const QStringList known{"id",      "code",     "language", "stdin",      "policy",
                                   "verdict", "summary",  "stderr",   "not_stderr", "expected_stdout",
                                   "denial",  "findings", "files",    "since"};
    QStringList keys = entry.keys();
    keys.removeIf([](const QString& key) { return known.contains(key); });
    return keys;
}

} // namespace

/// Every program in tests/cases gets its verdict. ARIFOS_PYTHON and ARIFOS_JAVASCRIPT name other
/// interpreters.
class TestCases : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QJsonObject noBans = QJsonDocument::fromJson(testData("cases/no-bans.json")).object();
        for (const QString& file : QDir(":/tests/cases").entryList({"*.jsonl", "*.cases"})) {
            const QByteArray text = testData("cases/" + file);
            for (QJsonObject entry : file.endsWith(".cases") ? readHeaded(text) : jsonLines(text)) {
                if (file == "walls.jsonl")
                    entry.insert("policy", noBans);
                entry.insert("id", file + ": " + entry["id"].toString());
                m_cases += entry;
            }
        }
        QVERIFY(m_cases.size() > 150);

        // Together, so that the cases that wait for a time limit overlap.
        qsizetype taken = 0;
        JailPool pool;
        const StopEvent stop;
        const auto next = [&] {
            if (taken == m_cases.size())
                return BatchJob();
            QJsonObject entry = m_cases.at(taken++);
            entry.remove("files");
            const RunRequest request = requestOfCase(entry);
            return runJob(pool, request, stop, [&](const RunRecord& result) { m_results += result; });
        };
        runBatch(next, 2, stop);
    }

    void aMisspeltKeyIsNoticed()
    {
        QCOMPARE(unknownKeys(readHeaded("== a {\"verdcit\": \"error\"}\n1").first()), QStringList{"verdcit"});
    }

    void holds_data()
    {
        QTest::addColumn<int>("index");
        for (int i = 0; i < m_cases.size(); ++i)
            QTest::newRow(qPrintable(m_cases.at(i)["id"].toString())) << i;
    }

    void holds()
    {
        QFETCH(const int, index);
        const QJsonObject& wanted = m_cases.at(index);
        const RunRecord& result = m_results.at(index);

        QCOMPARE(unknownKeys(wanted), QStringList());
        if (ranOnOlderThan(result, wanted["since"].toString()))
            QSKIP("The interpreter is too old for this.");
        VERIFY_VERDICT(result, wanted["verdict"].toString("ok"));
        VERIFY_CONTAINS(result.summary, wanted["summary"].toString());
        VERIFY_CONTAINS(result.err + ' ', wanted["stderr"].toString());
        if (wanted.contains("not_stderr"))
            QVERIFY2(!result.err.contains(wanted["not_stderr"].toString().toUtf8()), result.err);
        if (wanted.contains("expected_stdout"))
            QCOMPARE(comparableLines(decodeUtf8(result.out)),
                     comparableLines(wanted["expected_stdout"].toString()));

        QStringList denials;
        for (const Denial& denial : result.activity.denials)
            denials += nameOf(denial.kind);
        if (wanted.contains("denial"))
            QVERIFY2(denials.contains(wanted["denial"].toString()), qPrintable(result.summary.english()));

        QStringList findings;
        for (const Finding& f : result.findings)
            findings +=
                QString("%1 %2 %3:%4").arg(nameOf(f.severity), nameOf(f.rule)).arg(f.line).arg(f.column);
        // Python 3.9 does not tell where in an import statement a name stands.
        const QRegularExpression column(ranOnOlderThan(result, "3.10") ? ":\\d+" : "$^");
        if (wanted.contains("findings"))
            QCOMPARE(findings.join("; ").remove(column),
                     strings(wanted["findings"]).join("; ").remove(column));

        QStringList files;
        for (const FileAccess& file : result.activity.files)
            files += (file.forWriting ? "write " : "read ") + file.path;
        if (wanted.contains("files"))
            QCOMPARE(files.join("; "), strings(wanted["files"]).join("; "));
    }

private:
    QList<QJsonObject> m_cases;
    QList<RunRecord> m_results;
};

ARIFOS_TEST_SUITE(QCoreApplication, TestCases)
#include "test_cases.moc"
