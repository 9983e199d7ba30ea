#include "engine/audit/audit.h"
#include "engine/base/files.h"
#include "engine/history/history.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

namespace {

using Status = ProbeResult::Status;

/// Only the probes whose id matches, to keep the test short.
Audit performed(Audit audit, const QString& pattern)
{
    audit.probes.removeIf(
        [&](const Probe& probe) { return !probe.id.contains(QRegularExpression(pattern)); });
    JailPool pool;
    performProbes(pool, Audit(audit), StopEvent(),
                  [&](qsizetype index, const ProbeResult& result) { audit.results[index] = result; });
    return audit;
}

QString idsWith(const Audit& audit, Status status)
{
    QStringList ids;
    for (qsizetype i = 0; i < audit.probes.size(); ++i) {
        if (audit.results[i].value_or(ProbeResult()).status == status)
            ids += audit.probes[i].id;
    }
    return ids.join(' ');
}

QString textOf(const QString& path)
{
    return readFile(path, mebibytes(8).count).value();
}

} // namespace

class TestAudit : public QObject {
    Q_OBJECT

private slots:
    void supermaxPasses()
    {
        sandbox({"1"});
        const Finished finished = sandbox({"audit", "--json", "--report", "audit.html"});
        const QJsonArray probes = finished.record()["probes"].toArray();
        QVERIFY(probes.size() >= 30);
        QSet<QString> covered;
        for (const auto& item : probes) {
            const QJsonObject probe = item.toObject();
            QVERIFY2(probe["passed"].toBool(),
                     qPrintable(probe["id"].toString() + ": " + probe["observed"].toString() + " / " +
                                probe["control"].toString()));
            QVERIFY(!probe["claim"].toString().isEmpty() && !probe["control"].toString().isEmpty() &&
                    !probe["observed"].toString().isEmpty());
            if (probe["language"].isString())
                covered += probe["floor"].toString() + probe["language"].toString();
        }
        QCOMPARE(covered.size(), floors().size() * runtimes().size());
        QCOMPARE(finished.record()["passed"], true);
        QCOMPARE(finished.status, 0);

        const QString report = textOf("audit.html");
        for (const QString& part : QStringList{"F7: Bounded", "--unshare-all", "bubblewrap 0.",
                                               "What is not promised", History::open()->head()->hash})
            VERIFY_CONTAINS(report, part);
        VERIFY_CONTAINS(report, "Past 16 MiB of stdout and stderr together, it is killed.</td><td");
        const QString enclosed = report.section("base64,", 1).section('"', 0, 0);
        const Finished checked =
            sandbox({"receipt", "check", "-"}, QByteArray::fromBase64(enclosed.toLatin1()));
        QCOMPARE(checked.record().value("predicate")["probes"], probes);
        QCOMPARE(History::open()->head()->seq, 1);
    }

    void aLooserPolicyFailsTheFloorsThatItLoosens()
    {
        const Audit audit = performed(Audit(policyFrom(R"({"threads": true, "memory": "512M"})")),
                                      "^(policy|thread|memory|fork|connect|prompt-(threads|memory))[.]");
        QCOMPARE(idsWith(audit, Status::Failed),
                 "policy.F4 thread.python thread.javascript policy.F7 memory.python memory.javascript");
        QCOMPARE(idsWith(audit, Status::Inconclusive), "");
        QVERIFY(audit.passed("F1") && audit.passed("F2"));
    }

    void aStricterPolicyPasses()
    {
        const Audit audit =
            performed(Audit(policyFrom(R"({"timeout": "300ms", "tmp_size": "1M", "output": "64K"})")),
                      "^(policy|tmp-size|output|prompt-(files|output|time))[.]");
        QVERIFY2(audit.passed(),
                 qPrintable(idsWith(audit, Status::Failed) + idsWith(audit, Status::Inconclusive)));
    }

    void aSabotagedJailFailsOnItsOwnRowAndProvesNothingElse()
    {
        const FakeBwrap bwrap(FakeBwrap::replacing("--size 67108864", ""));
        const Audit audit = performed(Audit({}), "^(read-back|tmp-size|identity)[.]");
        QCOMPARE(idsWith(audit, Status::Failed), "read-back.F7");
        QCOMPARE(idsWith(audit, Status::Passed), "read-back.F1 read-back.F4");
    }

    void aPromptForAnotherJailFails()
    {
        Audit audit({});
        audit.policy = policyFrom(
            R"({"timeout": 4, "tmp_size": "32M", "banned": {"python": ["eval"]}, "env": {"A": "1"}})");
        QCOMPARE(idsWith(performed(audit, "^prompt-[^a].*python"), Status::Failed),
                 "prompt-files.python prompt-time.python prompt-bans.python prompt-channels.python");
    }

    void aProbeWhoseControlFailsIsInconclusive()
    {
        // Node gives up at once outside the jail, and the jail does not inherit the variable.
        qputenv("NODE_OPTIONS", "--no-such-option");
        const Audit audit = performed(Audit({}), "^(identity|prompt-identity)[.]");
        qunsetenv("NODE_OPTIONS");
        QCOMPARE(idsWith(audit, Status::Inconclusive), "identity.javascript prompt-identity.javascript");
        QVERIFY(!audit.passed());
    }

    void theCanariesGoWithTheAudit()
    {
        const QString folder = Canaries::plant().value()->folder();
        QVERIFY(!folder.isEmpty() && !QDir(folder).exists());
    }

    void programTextStaysTextInAReport()
    {
        sandbox({"--report", "review.html", "--source", "<script>",
                 "print('</pre><script>{{title}}'); open('/<script>', 'w')"},
                "<script>");
        const QString report = textOf("review.html");
        QVERIFY(!report.contains("<script"));
        VERIFY_CONTAINS(report, "&lt;/pre&gt;&lt;script&gt;{{title}}");
        VERIFY_CONTAINS(report, "violation");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestAudit)
#include "test_audit.moc"
