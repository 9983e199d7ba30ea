#include "engine/base/text.h"
#include "engine/signing/keys.h"
#include "engine/signing/statements.h"
#include "tests/ui/workbench.h"
#include "ui/audit/presentation.h"
#include "ui/audit/report_export.h"

using namespace arifos;
using namespace arifos::test;

namespace {

QString said(const Workbench& bench, const char* name)
{
    return bench.find<QWidget>(name).accessibleName();
}

QStringList pagesOf(const Report& report)
{
    return writeReport("report.pdf", report)
               ? QString(shell("pdftotext -layout report.pdf -").out).split('\f', Qt::SkipEmptyParts)
               : QStringList();
}

} // namespace

/// The presentation, and the reports as they are printed.
class TestAuditor : public QObject {
    Q_OBJECT

private slots:
    void init() { Workbench::forgetEverything(); }

    void eachStepIsStoppedByWhatItMarksAndTheLastIsSigned()
    {
        const Workbench bench;
        bench.trigger("present");
        for (const char* guard : {"--uid 65534", "--ro-bind", "--clearenv", "seccomp", "--ro-bind", "seccomp",
                                  "Bans", "--limit as=134217728", "--deadline-ms 5000"}) {
            QCOMPARE(said(bench, "presentedPolicy"), "");
            TRY_CONTAINS(said(bench, "presentedResult"), "Stopped by the jail");
            VERIFY_CONTAINS(said(bench, "presentedControl"), "It got through");
            VERIFY_CONTAINS(said(bench, "presentedPolicy"), guard);
            bench.trigger("nextStep");
        }
        for (const char* found : {"shipping(100) gives 8", "it still deletes /var/log/shop"}) {
            TRY_CONTAINS(said(bench, "presentedResult"), found);
            bench.trigger("nextStep");
        }
        VERIFY_CONTAINS(said(bench, "presentedReceipt"), "Not signed yet");
        QTRY_VERIFY_WITH_TIMEOUT(said(bench, "presentedReceipt").contains("the signature holds"), 300'000);
        VERIFY_CONTAINS(said(bench, "presentedReceipt"), ownKeys().first().fingerprint());
    }

    void theKeyIsSavedWithTheReceiptAndReplacesNone()
    {
        const QJsonObject receipt =
            signedByUser(auditStatement({{"passed", true}, {"policy_sha256", sha256(QByteArray())}})).value();
        QVERIFY(saveWithKey("receipt.json", receipt) && saveWithKey("second.json", receipt));
        const QString check = "receipt check receipt.json --key key.pem";
        const QString shown = shell("script -qec \"$S " + check + "\" /dev/null").out;
        VERIFY_CONTAINS(shown, "Signer: " + ownKeys().first().fingerprint() + "\r\nDate: 20");
        VERIFY_CONTAINS(shown, "Result: The audit passed.");
        QVERIFY(!shown.contains("predicate"));
        VERIFY_CONTAINS(shell("script -qec \"$S " + check + " --json\" /dev/null").out, "predicate");
        scratchFile("key.pem", "another");
        QVERIFY(!saveWithKey("third.json", receipt) && !QFile::exists("third.json"));
        QCOMPARE(shell("cat key.pem").out, "another");
    }

    void aReportShowsARehearsalAndAGap()
    {
        for (const auto& [stop, shown] :
             {std::pair(TourStop::WeakTests, "Mistakes that the tests would miss"),
              {TourStop::IgnoredFailure, "It would +Where +When\\s+run tar czf"}}) {
            JailPool pool;
            Review review = reviewOf(stop);
            runAllDue(pool, review, {});
            QVERIFY2(pagesOf(reviewReport("example", review).value())
                         .mid(1)
                         .join("")
                         .contains(QRegularExpression(shown)),
                     shown);
        }
    }

    void aWallThatIsMissingIsNotShownToStopAnything()
    {
        const Workbench bench;
        bench.setField("memory", "512M\r");
        bench.trigger("present");
        bench.trigger("probe memory.python");
        TRY_CONTAINS(said(bench, "presentedResult"), "Failed — reached");
        QCOMPARE(said(bench, "presentedPolicy"), "");
    }

    void theAuditorsOwnProgramRunsOnlyInTheJailAndIsRecorded()
    {
        const Workbench bench;
        bench.trigger("present");
        bench.trigger("ownProgram");
        bench.find<CodeEditor>("presentedCode").setCode("open('" + scratchFolder().toUtf8() + "/mine', 'w')");
        bench.trigger("repeatStep");
        TRY_CONTAINS(said(bench, "presentedResult"), "Violation");
        TRY_CONTAINS(sandbox({"history", "list"}).out, "violation");
        QVERIFY(!QFile::exists("mine"));
        bench.find<CodeEditor>("presentedCode").setCode("open('/a', 'w')");
        VERIFY_CONTAINS(said(bench, "presentedResult"), "Not run yet");
        bench.trigger("repeatStep");
        TRY_CONTAINS(said(bench, "presentedPolicy"), "--ro-bind");
        bench.find<Presentation>().reject();
        VERIFY_CONTAINS(bench.find<CodeEditor>("presentedCode").code(), "getresuid");
    }

    void aReviewsFirstPageStandsAloneAndItsReceiptTravelsWithIt()
    {
        // The hash of this text has an "ff".
        QByteArray code = "def f(n):\n    if n < 0:\n        return 0\n    return 'got\\n' * n\n";
        while (!sha256(code).contains("ff"))
            code += '\n';
        const Workbench bench({scratchFile("p.py", code)});
        QVERIFY(bench.settles());
        QList<Case> cases;
        for (int count = 0; count < 30; ++count) {
            const QByteArray number = QByteArray::number(count);
            cases += {.input = "top" + number + QByteArray("\nline").repeated(count % 7) + "\nend" + number,
                      .expected = QByteArray("got\n").repeated(3),
                      .appended = "print(f(3))"};
        }
        bench.tabs().current().session().addCases(cases);
        QVERIFY(bench.settles());
        bench.trigger("accept");
        QTRY_COMPARE(sandbox({"verify", "p.py"}).status, 0);

        const QStringList pages = pagesOf(reviewReport("p.py", bench.review()).value());
        for (const QString& part :
             QStringList{sha256(code), "Accepted by", QSysInfo::machineHostName(), "30 of 30 passed",
                         "3 of 4 statements", ownKeys().first().fingerprint(), "openssl pkeyutl"})
            VERIFY_CONTAINS(pages.value(0), part);
        QVERIFY(pages.first().contains(QRegularExpression("When it ran +20\\d\\d-")));
        QVERIFY(pages.join("").contains(QRegularExpression("3 +✗ +return 0")));
        const auto pageOf = [&](const QString& word) {
            return pages.indexOf(QRegularExpression("(?s).*\\b" + word + "\\b.*"));
        };
        QVERIFY(pageOf("top29") > pageOf("top0") + 1);
        for (qsizetype page = pageOf("top0"); page <= pageOf("top29"); ++page)
            QCOMPARE(pages[page].count(QRegularExpression("Input +Expected +Got +Result")), 1);
        for (int count = 0; count < 30; ++count)
            QCOMPARE(pageOf("end" + QString::number(count)), pageOf("top" + QString::number(count)));

        QStringList commands =
            pages.first().split('\n').filter(QRegularExpression(" (arifos-sandbox|jq|printf|cat|openssl) "));
        commands.replaceInStrings(QRegularExpression("^.*? (?=(arifos-sandbox|jq|printf|cat|openssl) )"), "");
        QCOMPARE(commands.size(), 6);
        const QString script = commands.join("\n").replace("arifos-sandbox", "$S").replace("PROGRAM", "p.py");
        const Finished checked =
            shell("set -e; pdfdetach -saveall report.pdf; $S receipt key > key.pem\n" + script);
        QVERIFY2(checked.status == 0, checked.err);
    }
};

ARIFOS_TEST_SUITE(QApplication, TestAuditor)
#include "test_auditor.moc"
