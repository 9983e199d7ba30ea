#include "engine/report/feedback.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

QString feedbackOn(const QByteArray& code, const QList<Case>& cases = {}, const QString& comment = {})
{
    Review review = cases.isEmpty() ? Review::of(run(code)) : Review(code);
    review.setComment(comment);
    for (const Case& trial : cases) {
        review.addCase(trial);
        review.addCaseResult(std::make_shared<RunRecord>(execute(review.requestFor(trial))));
    }
    return feedbackFor(review);
}

} // namespace

class TestFeedback : public QObject {
    Q_OBJECT

private slots:
    void itSaysWhatToRespect()
    {
        VERIFY_CONTAINS(feedbackOn("import socket"), "Do not use: subprocess, os.system");
        VERIFY_CONTAINS(feedbackOn("bytes(1 << 30)"), "Stay under 128 MiB");
        const QString denied = feedbackOn("open('/x', 'w')", {}, "No files, please.");
        for (const char* part :
             {"violation", "tried to write to /x", "Traceback", "only below /tmp", "No files, please."})
            VERIFY_CONTAINS(denied, part);
        const QString cases = feedbackOn("print(8)", {{"fine", {}, "8"}, {"sum", "3 4", "7"}});
        VERIFY_CONTAINS(cases, "- 7\n    + 8");
        VERIFY_CONTAINS(cases, "1 of 2 cases passed");
    }

    void itCoversEveryFailingCaseBriefly()
    {
        QList<Case> cases;
        for (int i = 0; i < 12; ++i)
            cases += {.expected = "12", .call = QString("share(%1)").arg(i)};
        const QString text = feedbackOn("def share(n): return 12 // n", cases);
        for (int i = 0; i < 12; ++i)
            QCOMPARE(text.count(QString("Failing case: share(%1)").arg(i)), i == 1 ? 0 : 1);
        VERIFY_CONTAINS(text, "ZeroDivisionError");
        VERIFY_CONTAINS(text, "share(11): expected 12, got 1\n");
        QVERIFY2(text.count('\n') < 60, qPrintable(text));
    }

    void aProgramThatDoesNotParseIsToldOnce()
    {
        const QString text =
            feedbackOn("def f(:", {{.expected = "1", .call = "f(1)"}, {.expected = "2", .call = "f(2)"}});
        VERIFY_CONTAINS(text, "0 of 2 cases passed");
        QCOMPARE(text.count("syntax_error"), 1);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestFeedback)
#include "test_feedback.moc"
