#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/history/history.h"
#include "engine/inbox/inbox.h"
#include "engine/model/case_file.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray released(const QString& name)
{
    return testData("released/v1/" + name);
}

} // namespace

/// What the released build stored opens whole. Drafts and settings are in tests/ui/test_drafts.cpp.
class TestReleased : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        QVERIFY(QDir(stateFolder()).removeRecursively());
        scratchFile("state/arifos-sandbox/history.sqlite", released("history.sqlite"));
    }

    void theHistoryExportsAsItDid()
    {
        QCOMPARE(sandbox({"history", "export"}).out, released("export.jsonl"));
        QList<QJsonObject> lines = sandbox({"history", "export", "--format", "collision"}).records();
        for (QJsonObject& line : lines) {
            for (const char* added :
                 {"severity", "ttc_loops", "stderr_hash", "stderr_signature", "thermodynamic_death"})
                QVERIFY2(!line.take(added).isUndefined(), added);
        }
        QCOMPARE(lines, jsonLines(released("collision.jsonl")));
        VERIFY_CONTAINS(sandbox({"history", "list"}).out, "(unsigned)");
        for (int number = 1; number <= 10; ++number)
            VERIFY_CONTAINS(sandbox({"history", "show", QString::number(number)}).out, "Hash of this record");
    }

    void itsHeadStillVerifiesAfterNewRecords()
    {
        const QJsonObject then = QJsonDocument::fromJson(released("verify.json")).object();
        QCOMPARE(sandbox({"history", "verify", "--json"}).record(), then);
        QCOMPARE(sandbox({"--keep", "1"}).status, 0);
        const QJsonObject now =
            sandbox({"history", "verify", "--json", "--head", then["head"].toString()}).record();
        QCOMPARE(now["ok"], true);
        QCOMPARE(now["records"], 11);
    }

    void itsRunsComeBackAsTheyWere()
    {
        const History history = History::open().value();
        QCOMPARE(requestIn(history.find("1").value())->trial.input, "a\r\n\xff");
        QCOMPARE(requestIn(history.find("4").value())->trial.expected, "3");
        for (const int number : {1, 10})
            QCOMPARE(history.find(QString::number(number))->body["program_sha256"].toString().size(), 64);
        int repeated = 0;
        for (int number = 1; number <= 10; ++number) {
            const Entry entry = history.find(QString::number(number)).value();
            if (const auto request = requestIn(entry)) {
                QCOMPARE(sha256(request->code()), entry.body["code_sha256"].toString());
                const RunRecord record = execute(*request);
                VERIFY_VERDICT(record, entry.verdict);
                QCOMPARE(record.out, entry.content->out);
                ++repeated;
            }
        }
        QVERIFY(repeated >= 5);
    }

    void decisionsReceiptsTheInboxAndWaitingRecordsOfTheSecondReleaseHold()
    {
        const auto plant = [](const QString& name, const QString& path) {
            return scratchFile(path, testData("released/v2/" + name));
        };
        plant("history.sqlite", "state/arifos-sandbox/history.sqlite");
        QVERIFY(QFile::setPermissions(plant("signing-key.pem", "config/arifos-sandbox/signing-key.pem"),
                                      QFile::ReadOwner));
        QCOMPARE(sandbox({"history", "export"}).out, testData("released/v2/export.jsonl"));
        QCOMPARE(sandbox({"history", "verify", "--json"}).out, testData("released/v2/verify.json"));
        QCOMPARE(sandbox({"verify", plant("double.txt", "double.py")}).status, 0);
        QCOMPARE(sandbox({"verify", "double.py", "--receipt", plant("accept.json", "accept.json")}).status,
                 0);
        VERIFY_CONTAINS(sandbox({"verify", "-"}, "print(1 / 0)\n").out, "overriding the evidence");

        const QString hash = sha256(QByteArray("print(42)\n"));
        plant("submission.json", "state/arifos-sandbox/inbox/" + hash + ".json");
        QCOMPARE(findSubmission(hash).value().value_or(Submission()).note, "Prints the answer.");
        plant("waiting.json", "state/arifos-sandbox/waiting/1.json");
        QCOMPARE(sandbox({"history", "export"}).records().last()["stdout"], "waited\n");
    }

    void aCaseFileIsReadAndWrittenAsItWas()
    {
        const CaseFile file = CaseFile::fromText(released("cases.jsonl")).value();
        QCOMPARE(file.cases.size(), 2);
        QVERIFY(file.program.text().startsWith("def double") && !file.program.text().contains("print"));
        QCOMPARE(jsonLines(file.toText()), jsonLines(released("cases.jsonl")));
    }

    void aPolicyKeepsItsHash()
    {
        scratchFile("config/arifos-sandbox/policies/team.json", released("policies/team.json"));
        QCOMPARE(sandbox({"policy", "--policy", "team", "--json"}).record()["policy_sha256"].toString(),
                 released("policies/team.sha256").trimmed());
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReleased)
#include "test_released.moc"
