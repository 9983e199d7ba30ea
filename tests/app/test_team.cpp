#include "engine/base/json.h"
#include "engine/review/deciding.h"
#include "engine/signing/decisions.h"
#include "engine/signing/gate.h"
#include "tests/support/repository.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

using namespace arifos;
using namespace arifos::test;

namespace {

using Choice = Decision::Choice;

/// While it lives, the key is that of this person.
class Person {
public:
    explicit Person(const QString& name)
    {
        qputenv("XDG_CONFIG_HOME", (scratchFolder() + "/home-" + name).toUtf8());
    }
    Q_DISABLE_COPY_MOVE(Person)
    ~Person() { qputenv("XDG_CONFIG_HOME", m_own); }

private:
    QByteArray m_own = qgetenv("XDG_CONFIG_HOME");
};

/// A prefix for a command that runs with the key and the history of that person.
QString as(const QString& name)
{
    return QString("XDG_CONFIG_HOME=%1/home-%2 XDG_STATE_HOME=%1/home-%2 ").arg(scratchFolder(), name);
}

QString keysOf(const QStringList& names)
{
    const QString folder = scratchFolder() + "/keys-" + names.join("");
    for (const QString& name : names)
        shell("mkdir -p " + folder + " && " + as(name) + "$S receipt key > " + folder + '/' + name + ".pem");
    return folder;
}

QString recipe(const QString& name)
{
    return "PATH=$(dirname \"$S\"):$PATH " + scratchFile(name, testData("packaging/recipes/" + name), true);
}

} // namespace

/// The gate with several keys, and what a team's CI reads.
class TestTeam : public QObject {
    Q_OBJECT

private slots:
    /// Each run of four decisions by three keys, in the history and as receipts.
    void eachKeyHasItsLatestDecision()
    {
        QList<PublicKey> keys;
        for (const QString name : {"0", "1", "2"}) {
            const Person person(name);
            keys += SigningKey::loadOrMake()->publicKey();
        }
        int checked = 0;
        const std::function<void(const QList<int>&)> tryAll = [&](const QList<int>& steps) {
            // Which key is which does not matter, so each new one is the next.
            const int used = steps.isEmpty() ? 0 : *std::max_element(steps.begin(), steps.end()) / 3 + 1;
            for (int step = 0; steps.size() < 4 && step < 3 * std::min(used + 1, 3); ++step)
                tryAll(steps + QList{step});
            if (steps.size() < 4)
                return;
            qputenv("XDG_STATE_HOME", (scratchFolder() + "/state" + QString::number(++checked)).toUtf8());
            const RunRecord evidence = recordOf(requestOf("print(1)"));
            const Candidate candidate{{{{}, evidence.request.program.sha256()}},
                                      evidence.request.program.sha256()};
            QMap<int, Choice> latest;
            Files receipts;
            for (const int step : steps) {
                const Person person(QString::number(step / 3));
                Decision decision = decide(Review::of(evidence), Choice::Hold, "same",
                                           QDateTime::fromSecsSinceEpoch(receipts.size()))
                                        .value();
                latest[step / 3] = decision.choice = static_cast<Choice>(step % 3);
                receipts.insert(QString::number(9 - receipts.size()),
                                receiptText(recordDecision(decision, evidence).value()));
                const qsizetype accepts = latest.values().count(Choice::Accept);
                for (const auto& votes :
                     {votesInHistory(candidate, keys), votesInReceipts(candidate, receipts, keys)}) {
                    for (const qsizetype needed : {1, 2, 3})
                        QCOMPARE(Gate(votes, {.reviewers = needed}).isOpen(),
                                 accepts == latest.size() && accepts >= needed);
                    for (const int key : latest.keys())
                        QCOMPARE(Gate(votes).refusal.english().contains(keys[key].fingerprint()),
                                 latest[key] != Choice::Accept);
                }
            }
        };
        const QByteArray state = qgetenv("XDG_STATE_HOME");
        tryAll({});
        qputenv("XDG_STATE_HOME", state);
        QCOMPARE(checked, 14 * 81);
    }

    void theEvidenceIsStatedAndCanBeRequired()
    {
        const QString red = scratchFile("red.py", "assert 0\n");
        const QString green = scratchFile("green.py", "print(1)\n");
        QCOMPARE(sandbox({"decide", red, "accept", "--anyway"}).status, 0);
        QCOMPARE(sandbox({"decide", green, "accept", "--policy", "compute"}).status, 0);
        VERIFY_CONTAINS(sandbox({"verify", red}).out,
                        "on red (run-failed), under Supermax, overriding the evidence");
        const QJsonObject stated = sandbox({"verify", red, "--json"}).record();
        QCOMPARE(only(stated, {"colour", "override"}), (QJsonObject{{"colour", "red"}, {"override", true}}));
        QCOMPARE(stated["reviewers"].toArray(), QJsonArray{ownKeys().first().fingerprint()});
        QCOMPARE(sandbox({"verify", red, "--require", "green"}).status, 1);
        VERIFY_CONTAINS(sandbox({"verify", green, "--require", "green"}).out, "looser than Supermax");
        QCOMPARE(sandbox({"verify", green, "--require", "amber"}).status, 125);
        QCOMPARE(sandbox({"verify", green, "--reviewers", "0"}).status, 125);
        QVERIFY(!Gate(QList<Vote>{{"key",
                                   {.choice = Choice::Accept,
                                    .programSha256 = {},
                                    .codeSha256 = {},
                                    .reviewer = {},
                                    .time = {},
                                    .source = {},
                                    .comment = {},
                                    .cases = {},
                                    .runs = {}}}},
                      {.needsGreen = true})
                     .isOpen());
    }

    void receiptsLiveBesideTheCode()
    {
        const TestRepository repository(shop::files());
        repository.write(shop::fix());
        repository.run("mkdir receipts");
        const QString deploy = recipe("deploy") + ' ' + keysOf({"a", "b", "c"}) + " ../live";
        const auto decides = [&](const QString& name, const QString& choice) {
            repository.run(as(name) + "$S decide . " + choice +
                           " --base $(git rev-list --max-parents=0 HEAD) --receipt receipts");
            repository.commit();
            return repository.run(deploy);
        };
        VERIFY_CONTAINS(decides("a", "accept").err, "1 of the 2");
        VERIFY_CONTAINS(decides("a", "accept").err, "1 of the 2");
        VERIFY_CONTAINS(decides("stranger", "accept").err, "1 of the 2");
        QVERIFY(!QFileInfo::exists(scratchFolder() + "/live"));
        QCOMPARE(decides("b", "accept").status, 0);
        QVERIFY(QFileInfo::exists(scratchFolder() + "/live/shop.py"));
        QCOMPARE(decides("stranger", "hold").status, 0);
        VERIFY_CONTAINS(decides("c", "reject").err, "Rejected by");
        // To spoil a Reject does not take it back.
        repository.run(R"(sed -i 's/"sig": "..../"sig": "AAAA/' receipts/*-reject-*)");
        VERIFY_CONTAINS(repository.run(deploy).err, "The signature does not hold");
    }

    void noKeyAndNoHoldIsPassedOver()
    {
        scratchFile("held.py", "print(1)\n");
        shell(as("a") + "$S decide held.py accept --receipt held/; " + as("b") +
              "$S decide held.py accept --receipt held/; " + as("b") +
              "$S decide held.py hold --receipt held/");
        const QString keys = keysOf({"a", "b"});
        const auto closesAfter = [&](const QString& step, const QString& key) {
            return shell(step + "; $S verify held.py --receipt held --key " + key).status == 1;
        };
        QCOMPARE(shell("$S verify held.py --receipt held --key " + keys + "/a.pem").status, 0);
        QVERIFY(closesAfter("cat " + keys + "/* > both.pem", "both.pem"));
        QVERIFY(closesAfter("cp -r " + keys + " mixed; mv mixed/b.pem mixed/b.pub; touch mixed/README.md",
                            "mixed"));
        QVERIFY(closesAfter("name=$(echo held/*-hold-*); cp $name kept; : > $name", keys));
        QVERIFY(closesAfter("rm held/*-hold-*; mv kept held/no", keys));
    }

    void aFileInTheShapeOfAReceiptIsNoWayIn()
    {
        const TestRepository repository(shop::files());
        repository.write({{"shop.py", shop::kCode + "# More.\n"}});
        repository.run("mkdir reviews; $S decide . accept --base HEAD --receipt reviews/mine.json");
        repository.commit();
        const QString verify = "$S verify . --rev HEAD --receipt reviews";
        QCOMPARE(repository.run(verify).status, 0);
        repository.run("cp reviews/mine.json config.json");
        repository.commit();
        VERIFY_CONTAINS(repository.run(verify).err, "config.json was added");
    }

    void theHookAndTheJobRun()
    {
        const TestRepository repository(shop::files());
        repository.run("cp " + recipe("pre-commit").section(' ', -1) +
                       " .git/hooks/pre-commit && git checkout -qb work");
        repository.write(shop::fix());
        const QString commit = "git add -A && PATH=$(dirname \"$S\"):$PATH git commit -qm change";
        QCOMPARE(repository.run(commit).status, 1);
        QCOMPARE(repository.run("$S decide . accept --base HEAD && " + commit).status, 0);
        QCOMPARE(
            repository.run(recipe("review-change") + " main ../out && test -s ../out/review.sarif").status,
            0);
        repository.write({{"shop.py", QByteArray(shop::kFixed).replace("* 10", "* 11")}});
        QCOMPARE(repository.run(recipe("review-change") + " main ../out").status, 1);
        VERIFY_CONTAINS(repository.read("../out/review.sarif"), "\"uri\": \"tests/test_shop.py\"");
    }

    void anotherPersonRepeatsTheReview()
    {
        scratchFile("twice.py", "import os\ndef twice(n):\n    return 2 * n\n");
        scratchFile("twice.jsonl", "{\"call\": \"twice(3)\", \"expected_value\": \"6\"}\n");
        QCOMPARE(
            shell(as("a") + "$S decide twice.py accept --cases twice.jsonl --timeout 7 --receipt twice.json")
                .status,
            0);
        const QString rerun = as("b") + "$S rerun twice.py --receipt twice.json --key " + keysOf({"a"});
        VERIFY_CONTAINS(shell(rerun + " --cases twice.jsonl").out, "It comes out the same: green");
        const Finished bare = shell(rerun);
        QCOMPARE(bare.status, 1);
        VERIFY_CONTAINS(bare.out, "The cases or the input are not those");
        VERIFY_CONTAINS(bare.out, "The colour: green then, amber now");
        VERIFY_CONTAINS(shell(rerun + " --cases twice.jsonl --policy supermax").out,
                        "The policy is not the one");
        VERIFY_CONTAINS(shell("echo >> twice.py; " + rerun + " --cases twice.jsonl").out, "The program: ");
        QCOMPARE(shell(as("b") + "$S rerun twice.py --receipt twice.json").status, 125);

        scratchFile("pair/main.py", "import other\nprint(1)\n");
        scratchFile("pair/other.py", "");
        VERIFY_CONTAINS(shell("$S decide pair accept --receipt pair.json; echo >> pair/other.py; $S rerun "
                              "pair --receipt pair.json")
                            .out,
                        "other.py was changed");

        const QString shows = scratchFile("shows.json", "{\"mounts\": [\"/usr/share\"]}");
        shell(as("a") + "$S decide twice.py hold --receipt twice.json --policy " + shows);
        VERIFY_CONTAINS(shell(rerun).err, "Give your own with --policy");

        const TestRepository repository(shop::files());
        repository.write(shop::fix());
        repository.run(as("a") + "$S decide . accept --base HEAD --receipt ../change.json");
        repository.commit();
        QCOMPARE(
            repository.run(as("b") + "$S rerun . --receipt ../change.json --key " + keysOf({"a"})).status, 0);
    }

    void aProgramsTextStaysText()
    {
        const TestRepository repository(
            {{"src/a b.py", "def test_x():\n    assert 0, '<b>&\\x00\\ufffe\\ud800 {0} "
                            "[here](http://example.test) ]]>'\n"}});
        QCOMPARE(repository.run("cd src && $S review 'a b.py' --sarif ../../out.sarif --junit ../../out.xml")
                     .status,
                 1);
        const QJsonValue result =
            QJsonDocument::fromJson(repository.read("../out.sarif"))["runs"][0]["results"][0];
        QCOMPARE(result["ruleId"], "test-failed");
        VERIFY_CONTAINS(result["message"]["text"].toString(), R"({{0}} \[here\](http)");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "src/a%20b.py");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"], 2);
        QString failure;
        QXmlStreamReader xml(repository.read("../out.xml"));
        while (!xml.atEnd())
            failure += xml.readNext() == QXmlStreamReader::StartElement
                           ? xml.attributes().value("message").toString()
                           : QString();
        QVERIFY(!xml.hasError());
        VERIFY_CONTAINS(failure, "<b>&");
    }

    void whatIsBlockedFailsInJunitToo()
    {
        VERIFY_CONTAINS(sandbox({"review", scratchFile("blocked.py", "import socket\n"), "--junit", "-"}).out,
                        "<failure");
        QVERIFY(!sandbox({"test", "blocked.py", "--json"}).out.contains("(edited)"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestTeam)
#include "test_team.moc"
