#include "engine/archive/reopening.h"
#include "engine/archive/replaying.h"
#include "engine/base/files.h"
#include "engine/base/secret.h"
#include "engine/base/text.h"
#include "engine/drafts/draft_store.h"
#include "engine/inbox/inbox.h"
#include "engine/policy/policy_file.h"
#include "tests/support/agent.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

constexpr const char* kSecret = "swordfish-1";

/// The files of the product's that hold `word`.
QByteArray holdersOf(const QString& word)
{
    return shell("grep -rlsF -- " + word + " state config").out;
}

Policy withSecret()
{
    Policy policy;
    policy.env.insert("TOKEN", kSecret);
    return policy;
}

/// A window that has quit, with one tab that has these rounds. Each has run.
void leaveDraft(const QList<QByteArray>& rounds, const Policy& policy = {})
{
    TabDraft tab;
    tab.review.policy = policy;
    for (const QByteArray& code : rounds) {
        tab.review.beginRound({code}, {}, {});
        tab.review.addRun(std::make_shared<RunRecord>(recordOf(requestOf(code, policy), Verdict::Ok, code)));
    }
    QVERIFY(DraftStore().save({{tab}}));
}

} // namespace

/// What is forgotten is gone from every store, and a policy's variables enter none of them.
class TestSecrets : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        shell("rm -rf state config");
        QVERIFY(writePolicy("p.json", withSecret()));
    }

    void forgettingARunTakesItsProgramFromDraftsAndTheInbox()
    {
        const QString id = sandbox({"--keep", "--json", "print('marlin')"}).record()["id"].toString();
        sandbox({"--keep", "print('turbot')"});
        leaveDraft({"print('marlin')", "print('bream')"});
        leaveDraft({"print('marlin')"});
        QVERIFY(submit({{"print('marlin')"}}) && submit({{"print('haddock')"}}));

        const Finished finished = sandbox({"history", "forget", id});
        QCOMPARE(finished.status, 0);
        VERIFY_CONTAINS(finished.err, "tabs: 2.\narifos-sandbox: Also removed from the inbox: 1.");
        QCOMPARE(holdersOf("marlin"), "");
        QVERIFY(!holdersOf("turbot").isEmpty() && !holdersOf("haddock").isEmpty());
        QList<TabDraft> tabs;
        for (const WindowDraft& window : DraftStore().adopt())
            tabs += window.tabs;
        QCOMPARE(tabs.size(), 1);
        QCOMPARE(tabs.first().review.rounds().size(), 1);
        QCOMPARE(tabs.first().review.currentRun()->out, "print('bream')");
    }

    void anotherRecordOfTheProgramIsNamed()
    {
        sandbox({"--keep", "print(1)"});
        const QString other = sandbox({"--keep", "--json", "print(1)"}).record()["id"].toString();
        VERIFY_CONTAINS(sandbox({"history", "forget", "1"}).err, "forget them too: " + other);
    }

    void forgettingAllLeavesNothing()
    {
        sandbox({"--keep", "print('marlin')", "--policy", "p.json"});
        leaveDraft({"print('marlin', 2)"});
        QVERIFY(submit({{"print('marlin', 3)"}}));
        scratchFile("state/arifos-sandbox/drafts/damaged.json", "{marlin");
        scratchFile("state/arifos-sandbox/drafts/gone.json.records/a.json", "marlin");
        scratchFile("state/arifos-sandbox/drafts/cut.json.Xy12Zq", "marlin");
        scratchFile("state/arifos-sandbox/inbox/damaged.json", "{marlin");
        QCOMPARE(sandbox({"history", "forget", "--all"}).status, 0);
        QCOMPARE(holdersOf("marlin"), "");
        QVERIFY(!QFileInfo::exists(stateFolder() + "/variables"));
        QCOMPARE(sandbox({"history", "verify"}).status, 0);
    }

    void aWindowThatIsKilledBeforeItHearsBringsNothingBack()
    {
        const WindowDraft window{{{Review({"print('marlin')"})}}};
        {
            DraftStore open;
            QVERIFY(open.save(window));
            QCOMPARE(sandbox({"history", "forget", "--all"}).status, 0);
            QVERIFY(open.hasNotices() && open.save(window));
        }
        QVERIFY(DraftStore().adopt().value(0).tabs.isEmpty());
    }

    void aVariableIsStoredAndSharedAsItsHash()
    {
        scratchFile("a.py", "import os\nprint(len(os.environ['TOKEN']))\n");
        leaveDraft({"1"}, withSecret());
        QCOMPARE(Agent({"mcp", "--policy", "p.json", "--keep"})
                     .call("submit_for_review", {{"code", "2"}})["status"],
                 "hold");
        const Finished finished =
            shell("set -e; P='--policy p.json --keep'; $S run a.py $P --json --receipt r1 --report r.html; "
                  "$S decide a.py accept $P --receipt r2; $S history export; $S history show 1; $S receipt "
                  "show 1 > r3; "
                  "for r in r1 r2 r3; do $S receipt check $r; done; cat r.html");
        QVERIFY2(finished.status == 0, finished.err);
        VERIFY_CONTAINS(finished.out, "\"stdout\":\"11\\n\"");
        VERIFY_CONTAINS(finished.out, "\"TOKEN\":\"hidden:sha256:" + sha256(kSecret));
        QVERIFY(!(finished.out + finished.err).contains(kSecret));
        QCOMPARE(holdersOf(kSecret), "");
        const auto history = History::open();
        const Entry decision = history->find(QString::number(history->head()->seq)).value();
        QVERIFY(!qUncompress(decision.content->input).contains(kSecret));

        // On this host it all comes back.
        QCOMPARE(trialIn(history->find("1").value())->request.policy, withSecret());
        QCOMPARE(reopen(*history, decision)->review.policy, withSecret());
        QVERIFY(reopen(*history, decision)->review.currentRun());
        QCOMPARE(readInbox()->submissions.first().policy, withSecret());
        QCOMPARE(DraftStore().adopt().first().tabs.first().review.policy, withSecret());

        // On another, it does not run with the hash for a value.
        QVERIFY(QFile::remove(signingKeyPath()));
        const RunRecord elsewhere = execute(trialIn(history->find("1").value())->request);
        VERIFY_VERDICT(elsewhere, "jail_failure");
        VERIFY_CONTAINS(elsewhere.summary, "value of TOKEN");
    }

    void aVariableIsInNoCommandLine()
    {
        QProcess process;
        process.start(commandLine(),
                      {"--policy", "p.json", "import os; print(os.environ['TOKEN']); input()", "60"});
        QVERIFY(process.waitForReadyRead(60'000));
        QByteArray commands;
        for (const pid_t pid : descendants(static_cast<pid_t>(process.processId())))
            commands += readFile(QString("/proc/%1/cmdline").arg(pid), 1 << 20).value_or("");
        process.write("\n");
        QVERIFY(process.waitForFinished());
        VERIFY_CONTAINS(process.readAllStandardOutput(), kSecret);
        QVERIFY(commands.contains("TOKEN") && !commands.contains(kSecret));
    }

    void aValueThatAnEarlierReleaseStoredIsNotPassedOn()
    {
        Entry old = runEntry(recordOf(requestOf("1")), {}, true);
        old.setting = {{"policy", toJson(withSecret())},
                       {"command", QJsonArray{"bwrap", "--setenv", "TOKEN", kSecret}},
                       {"checks", QJsonArray{QJsonObject{{"declared", QString("A=b, TOKEN=") + kSecret}}}}};
        QVERIFY(History::open()->append(old));
        const Finished finished = shell("$S history export; $S receipt show 1 > r; $S receipt check r");
        VERIFY_CONTAINS(finished.out, "TOKEN=hidden:");
        QVERIFY(!finished.out.contains(kSecret));
        QCOMPARE(trialIn(History::open()->find("1").value())->request.policy, withSecret());
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestSecrets)
#include "test_secrets.moc"
