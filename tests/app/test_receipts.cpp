#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"
#include "engine/history/waiting.h"
#include "engine/history/writer.h"
#include "engine/review/deciding.h"
#include "engine/signing/decisions.h"
#include "engine/signing/statements.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kProgram = "print('pangolin')\r\n";

/// The block of the manual that holds `words`.
QString fromTheManual(const QString& words)
{
    return QString(testData("docs/reference.md")).split("```").filter(words).value(0).section('\n', 1);
}

QJsonObject jsonIn(const QString& path)
{
    return QJsonDocument::fromJson(readFile(path, 1 << 20).value()).object();
}

QJsonObject statedIn(const QString& path)
{
    return sandbox({"receipt", "check", path}).record();
}

/// "open", or why the gate is closed.
QString gate(const QStringList& words)
{
    const Finished finished = sandbox(QStringList{"verify", "--json"} + words);
    if (finished.status == 0 && finished.record()["verified"] == true)
        return "open";
    return finished.status == 1 ? finished.record()["reason"].toString()
                                : "status " + QString::number(finished.status);
}

Entry lastEntry()
{
    const History history = History::open().value();
    return history.find(QString::number(history.head()->seq)).value();
}

} // namespace

/// Receipts, the key, and the gate before deployment.
class TestReceipts : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        for (const char* folder : {"config", "state", "app"})
            QDir(folder).removeRecursively();
        scratchFile("p.py", kProgram);
    }

    void opensslAndJqVerifyEachKind_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("run") << "run p.py";
        QTest::newRow("decision") << "decide p.py accept --comment pangolin --keep";
        QTest::newRow("audit") << "audit";
    }

    void opensslAndJqVerifyEachKind()
    {
        QFETCH(const QString, command);
        QCOMPARE(shell("$S " + command + " --receipt receipt.json && $S receipt key > key.pem").status, 0);
        const QString check = "set -e; " + fromTheManual("openssl pkeyutl");
        VERIFY_CONTAINS(shell(check).out, "Signature Verified Successfully");
        const QJsonObject stated = jsonIn("statement.json");
        QCOMPARE(stated, statedIn("receipt.json"));
        QCOMPARE(stated["predicateType"], QString("urn:arifos:sandbox:%1:v1").arg(QTest::currentDataTag()));
        for (const char* key : {"policy", "versions", "host", "chain"})
            QVERIFY2(!stated["predicate"][key].toObject().isEmpty(), key);
        QVERIFY(!readFile("statement.json", 1 << 20)->contains("pangolin"));
        QVERIFY(shell("jq '.payload |= \"AAAA\" + .' receipt.json > r; mv r receipt.json; " + check).status !=
                0);
    }

    void aRunsReceiptHasItsHashesAndItsPlace()
    {
        const QString id =
            sandbox({"run", "p.py", "--receipt", "r.json", "--json"}).record()["id"].toString();
        const QJsonObject stated = statedIn("r.json");
        QCOMPARE(stated["subject"].toArray().at(0)["digest"]["sha256"], sha256(QByteArray(kProgram)));
        QCOMPARE(stated["predicate"]["stdout_sha256"], sha256(QByteArray("pangolin\n")));
        QCOMPARE(stated["predicate"]["chain"]["hash"], lastEntry().hash);
        VERIFY_CONTAINS(gate({"p.py", "--receipt", "r.json"}), "not that of a decision");

        const QJsonObject later = statedIn(scratchFile("later.json", sandbox({"receipt", "show", id}).out));
        QCOMPARE(later["subject"].toArray().at(0)["digest"], stated["subject"].toArray().at(0)["digest"]);
        QVERIFY(later["predicate"]["signed_from_history"].isString() &&
                later["predicate"]["verdict"] == "ok");
        QVERIFY(Database::open(History::path())->run("UPDATE records SET verdict = 'error'"));
        VERIFY_CONTAINS(sandbox({"receipt", "show", id}).err, "was edited");
    }

    void theLatestDecisionOnTheseBytesWins()
    {
        VERIFY_CONTAINS(gate({"p.py"}), "no decision");
        QVERIFY(!QFile::exists(signingKeyPath()));
        for (const auto& [choice, answer] :
             {std::pair("accept", "open"), {"hold", "on hold"}, {"reject", "Rejected"}, {"accept", "open"}}) {
            const QString id = sandbox({"decide", "p.py", choice, "--json"}).record()["id"].toString();
            VERIFY_CONTAINS(gate({"p.py"}), answer);
            VERIFY_CONTAINS(
                gate({"p.py", "--receipt", scratchFile("r.json", sandbox({"receipt", "show", id}).out)}),
                answer);
        }
        QCOMPARE(gate({scratchFile("renamed", kProgram)}), "open");
        VERIFY_CONTAINS(gate({scratchFile("p.py", "print('pangolin')\n")}), "no decision");
        VERIFY_CONTAINS(gate({"p.py", "--receipt", "r.json"}), "not the bytes");
        QCOMPARE(gate({"absent.py"}), "status 125");
    }

    void acceptingAgainstTheEvidenceTakesAnyway()
    {
        const QString cases = scratchFile("cases.jsonl", R"({"expected_stdout": "other"})");
        for (const QStringList& words :
             {QStringList{"p.py", "--cases", cases},
              {scratchFile("t.py", "def test_a(): assert 0")},
              {scratchFile("u.py", "class TestA:\n    @staticmethod\n    def test_a(): assert 0")},
              {scratchFile("b.py", "import socket")},
              {scratchFile("e.py", "1 / 0")}}) {
            const QStringList command =
                QStringList{"decide", words.first(), "accept", "--json"} + words.sliced(1);
            QCOMPARE(sandbox(command).status, 1);
            VERIFY_CONTAINS(gate({words.first()}), "no decision");
            QCOMPARE(sandbox(command + QStringList{"--anyway", "--receipt", "r.json"}).status, 0);
            QCOMPARE(statedIn("r.json").value("predicate")["overridden"], true);
        }
        QCOMPARE(sandbox({"decide", "p.py", "approve"}).status, 125);
    }

    void aCodingLineThatHidesCodeIsNotAccepted()
    {
        scratchFile("app/main.py", "import a\n");
        for (const QByteArray& before : {QByteArray(), QByteArray("\r"), QByteArray(2000, '#') + '\n'}) {
            scratchFile("app/a.py", before + "# coding: utf-7\nprint(1) # +AAo-print(2)\n");
            const Finished refused = sandbox({"decide", "app", "accept"});
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, "a.py:1: misread: the coding line names utf-7");
        }
        scratchFile("app/a.py", "# coding: latin-1\nprint(1)\n");
        QCOMPARE(sandbox({"decide", "app", "accept"}).status, 0);
    }

    void anAcceptanceIsOfOneLanguage()
    {
        sandbox({"decide", scratchFile("a.js", "1 // 1; print(5)"), "accept"});
        QCOMPARE(gate({"a.js"}), "open");
        VERIFY_CONTAINS(gate({scratchFile("a.py", "1 // 1; print(5)")}), "reviewed as JavaScript");
    }

    void aWaitingRecordThatCannotBeReadClosesIt()
    {
        sandbox({"decide", "p.py", "accept"});
        scratchFile("state/arifos-sandbox/waiting/cut.json", "{");
        VERIFY_CONTAINS(gate({"p.py"}), "may hold a later decision");
    }

    void anyChangeToAFolderClosesIt_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("mkdir .git; touch .git/config main.py") << "open";
        QTest::newRow("echo >> lib/a.py") << "lib/a.py was changed";
        QTest::newRow("rm data.txt") << "data.txt is missing";
        QTest::newRow("mv data.txt other.txt") << "data.txt is missing";
        QTest::newRow("touch .hidden") << ".hidden was added";
        QTest::newRow("mkdir lib/__pycache__; touch lib/__pycache__/a.pyc") << "lib/__pycache__";
        QTest::newRow("mkdir lib/.git") << "lib/.git";
        QTest::newRow("ln -s data.txt link") << "is a link";
    }

    void anyChangeToAFolderClosesIt()
    {
        QFETCH(const QString, reason);
        for (const char* path : {"app/main.py", "app/lib/a.py", "app/data.txt"})
            scratchFile(path, "x = 1\n");
        QCOMPARE(sandbox({"decide", "app", "accept", "--receipt", "r.json"}).status, 0);
        // This file has the folder's own hash.
        shell("cd app; sha256sum data.txt lib/a.py main.py > ../listing");
        VERIFY_CONTAINS(gate({"listing"}), "not the bytes");
        QCOMPARE(shell(QString("cd app; ") + QTest::currentDataTag()).status, 0);
        VERIFY_CONTAINS(gate({"app", "--receipt", "r.json"}), reason);
        QCOMPARE(gate({"app"}) == "open", reason == "open");
    }

    void aRecordWrittenWithoutTheKeyOpensNothing()
    {
        sandbox({"decide", "p.py", "accept"});
        const Entry accepted = lastEntry();
        sandbox({"decide", "p.py", "reject"});
        Entry flipped = lastEntry();
        flipped.verdict = "accept";
        Entry bare = accepted;
        bare.body.remove("receipt");
        for (const auto& [entry, reason] :
             {std::pair(accepted, "another record"), {flipped, "another record"}, {bare, "unsigned"}}) {
            QVERIFY(History::open()->append(entry));
            VERIFY_CONTAINS(gate({"p.py"}), reason);
        }
        bare.time = timeNow();
        QVERIFY(putAside(bare));
        VERIFY_CONTAINS(gate({"p.py"}), "unsigned");
    }

    void aRejectionThatWasTakenOutOfTheChainIsMissed()
    {
        for (const char* choice : {"accept", "reject"})
            sandbox({"decide", "p.py", choice});
        sandbox({"1"});
        QVERIFY(Database::open(History::path())->run("DELETE FROM records WHERE verdict = 'reject'"));
        VERIFY_CONTAINS(gate({"p.py"}), "was removed");
    }

    void aDecisionThatHadToWaitCountsAndCannotBeReplayed()
    {
        const Review review = Review::of(recordOf(requestOf(kProgram)));
        const auto decideWhileBusy = [&](Decision::Choice choice, const char* answer) {
            QVERIFY(History::open());
            const Database holder = Database::open(History::path()).value();
            QVERIFY(holder.run("BEGIN IMMEDIATE"));
            QVERIFY(recordDecision(decide(review, choice, "aisha", QDateTime::currentDateTimeUtc()).value(),
                                   review.evidence()));
            VERIFY_CONTAINS(gate({"p.py"}), answer);
        };
        decideWhileBusy(Decision::Choice::Accept, "open");
        const Entry accepted = waitingEntry(waitingFiles().value(0)).value();
        decideWhileBusy(Decision::Choice::Reject, "Rejected");
        QVERIFY(History::open()->append(accepted));
        VERIFY_CONTAINS(gate({"p.py"}), "copy of an earlier one");
    }

    void everyChangeToAReceiptIsRefused()
    {
        sandbox({"decide", "p.py", "accept", "--receipt", "r.json"});
        const QJsonObject receipt = jsonIn("r.json");
        const QList<PublicKey> keys = ownKeys();
        QVERIFY(openReceipt(receipt, keys));
        const auto refusesEach = [&](const QString& text, qsizetype step,
                                     const std::function<QJsonObject(const QString&)>& with) {
            for (qsizetype at = text.size() - 1; at >= 0; at -= step) {
                const QString changed =
                    QString(text).replace(at, 1, text[at] == 'Z' ? 'Y' : QChar(text[at].unicode() + 1));
                QVERIFY2(!openReceipt(with(changed), keys), qPrintable(QString::number(at)));
            }
        };
        const auto with = [&](const char* key, const QJsonValue& value) {
            QJsonObject changed = receipt;
            changed[key] = value;
            return changed;
        };
        refusesEach(receipt["payload"].toString(), 37, [&](auto& text) { return with("payload", text); });
        refusesEach(receipt["payloadType"].toString(), 1,
                    [&](auto& text) { return with("payloadType", text); });
        refusesEach(receipt["signatures"].toArray().at(0)["sig"].toString(), 1, [&](auto& text) {
            return with("signatures", QJsonArray{QJsonObject{{"sig", text}}});
        });
        VERIFY_CONTAINS(openReceipt(with("payload", "AAAA"), keys).error().message,
                        "changed after it was signed");
    }

    void malformedAndHugeReceiptsAreRefused()
    {
        sandbox({"decide", "p.py", "accept"});
        for (const QByteArray& text :
             {QByteArray(), QByteArray("[]"), QByteArray("{\"payload\": 1}"), QByteArray(1 << 20, '[')})
            VERIFY_CONTAINS(gate({"p.py", "--receipt", scratchFile("bad.json", text)}), "malformed");
        VERIFY_CONTAINS(gate({"p.py", "--receipt", "/dev/zero"}), "too large");
        QCOMPARE(sandbox({"receipt", "check", "bad.json"}).status, 1);
    }

    void onlyATrustedKeyCountsAndAnOldOneStillCan()
    {
        sandbox({"decide", "p.py", "accept", "--receipt", "r.json"});
        const QString old =
            QDir(configFolder() + "/public-keys").entryInfoList({"*.pem"}).value(0).filePath();
        QVERIFY(QFile::remove(signingKeyPath()));
        VERIFY_CONTAINS(gate({"p.py", "--receipt", "r.json"}), "no trusted key");
        const QString fresh = scratchFile("new.pem", sandbox({"receipt", "key"}).out);
        for (const QStringList& from : {QStringList{"p.py"}, {"p.py", "--receipt", "r.json"}}) {
            VERIFY_CONTAINS(gate(from), "No trusted key has signed it");
            VERIFY_CONTAINS(gate(from + QStringList{"--key", fresh}), "No trusted key has signed it");
            QCOMPARE(gate(from + QStringList{"--key", fresh, "--key", old}), "open");
        }
        QCOMPARE(gate({"p.py", "--key", "p.py"}), "status 125");
    }

    void theKeyIsMadeOnceAndIsPrivate()
    {
        QCOMPARE(shell("(for i in 1 2 3 4 5 6; do $S receipt key & done; wait) | sort -u | wc -l").out,
                 "3\n");
        QCOMPARE(shell("stat -c %a " + signingKeyPath()).out, "600\n");
        QCOMPARE(shell("openssl pkey -pubout -in " + signingKeyPath()).out, sandbox({"receipt", "key"}).out);
        VERIFY_CONTAINS(shell("chmod 640 " + signingKeyPath() + "; $S receipt key").err, "chmod 600");

        shell("chmod 600 " + signingKeyPath() + "; echo damaged > " + signingKeyPath());
        const Finished withoutKey = sandbox({"decide", "p.py", "reject"});
        QCOMPARE(withoutKey.status, 125);
        VERIFY_CONTAINS(withoutKey.err, "recorded, but unsigned");
        QCOMPARE(readFile(signingKeyPath(), 99), "damaged\n");
    }

    void noJailIsShownTheKey()
    {
        QDir().mkpath(configFolder() + "/policies");
        QVERIFY(QFile::link(configFolder(), "to-config"));
        for (const QString& path :
             {configFolder(), scratchFolder() + "/config", scratchFolder() + "/to-config"}) {
            Policy policy;
            policy.mounts = {path};
            shell("chmod -R a+rX config");
            VERIFY_CONTAINS(planJail(policy, python()).error().message, "signing key");
        }
        sandbox({"receipt", "key"});
        QCOMPARE(shell("mkdir app; cp p.py app; ln " + signingKeyPath() + " app/notes.txt").status, 0);
        for (const QStringList& words : {QStringList{"run", "app"}, {"run", "p.py", "--file", "config"}})
            VERIFY_CONTAINS(sandbox(words).err, "is your signing key");
    }

    void theManualsHookStopsACommit()
    {
        scratchFile("app/hooks/pre-commit", fromTheManual("git diff --cached").toUtf8(), true);
        const QString commit = "PATH=$(dirname $S):$PATH; cd app; git init -q; git add generated; "
                               "git -c user.name=a -c user.email=a@example.org -c core.hooksPath=hooks "
                               "commit -qm x";
        scratchFile("app/generated/a b.py", kProgram);
        VERIFY_CONTAINS(shell(commit).err, "no decision");
        sandbox({"decide", "p.py", "accept"});
        QCOMPARE(shell(commit).status, 0);
        scratchFile("app/generated/a b.py", "print(2)");
        QCOMPARE(shell(commit).status, 1);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReceipts)
#include "test_receipts.moc"
