#include "engine/base/json.h"
#include "tests/support/agent.h"
#include "tests/support/reviews.h"

#include <QJsonArray>
#include <QStringEncoder>

using namespace arifos;
using namespace arifos::test;

namespace {

QJsonObject argumentsOf(const SmallReview& review)
{
    QJsonArray cases;
    for (const QByteArray& line : review.cases)
        cases += QJsonDocument::fromJson(line).object();
    return {{"code", QString(review.code)}, {"language", review.language}, {"cases", cases}};
}

} // namespace

/// One judgement, whoever asks for it. tests/ui/test_one_judgement.cpp puts the same table through the
/// window.
class TestReview : public QObject {
    Q_OBJECT

private slots:
    void everyFrontEndAgrees_data()
    {
        QTest::addColumn<qsizetype>("index");
        for (qsizetype index = 0; index < smallReviews().size(); ++index)
            QTest::newRow(qPrintable(smallReviews()[index].name)) << index;
    }

    void everyFrontEndAgrees()
    {
        QFETCH(const qsizetype, index);
        const SmallReview& small = smallReviews()[index];
        QStringList given{scratchFile("answer.md", small.reply()), "--json"};
        if (!small.cases.isEmpty())
            given << "--cases" << scratchFile("cases.jsonl", small.cases.join('\n'));
        const QString colour = small.expected.section(' ', 0, 0);
        const QString ofTest = small.ofTest.isEmpty() ? small.expected : small.ofTest;

        const Finished reviewed = sandbox(QStringList("review") + given);
        QCOMPARE(outline(reviewed.record()["assessment"]), small.expected);
        QCOMPARE(reviewed.status, QStringList({"green", "red", "amber"}).indexOf(colour));
        const QJsonObject tested = sandbox(QStringList("test") + given).record();
        QCOMPARE(outline(tested["assessment"]), ofTest);
        QVERIFY(!tested["passed"].toBool() ||
                (!ofTest.startsWith("red") && !ofTest.contains("nothing-checked")));

        const Finished decided = sandbox(QStringList("decide") + given << "accept");
        QCOMPARE(outline(decided.record()["assessment"]), small.expected);
        QCOMPARE(decided.status, colour == "red" ? 1 : 0);
        QCOMPARE(decided.record()["colour"].toString("red"), colour);

        Agent agent;
        const QJsonValue ofAgent = agent.call("review_code", argumentsOf(small));
        QCOMPARE(outline(ofAgent["assessment"]), small.expected);
        QCOMPARE(ofAgent["program_sha256"], reviewed.record().value("program_sha256"));
        QCOMPARE(ofAgent["feedback"].toString().contains("Reply with"), colour != "green");
        const QJsonValue testedByAgent = agent.call("test_code", argumentsOf(small));
        QCOMPARE(outline(testedByAgent["assessment"]), ofTest);
        QCOMPARE(testedByAgent["passed"], tested["passed"]);

        // A line of a batch is one run, which is all that these have.
        if (small.cases.size() == 1 || (small.cases.isEmpty() && tested["tests"].toArray().isEmpty())) {
            QJsonObject line = QJsonDocument::fromJson(small.cases.value(0)).object();
            addAll(line, only(argumentsOf(small), {"code", "language"}));
            QCOMPARE(sandbox({"batch", "-"}, QJsonDocument(line).toJson(QJsonDocument::Compact)).status,
                     colour == "red" ? 1 : 0);
        }
    }

    void aBatchOfReviewsAgrees()
    {
        QByteArray lines;
        for (const SmallReview& small : smallReviews())
            lines += QJsonDocument(argumentsOf(small)).toJson(QJsonDocument::Compact) + '\n';
        const Finished finished = sandbox({"batch", scratchFile("all.jsonl", lines), "--review"});
        const QList<QJsonObject> records = finished.records();
        QCOMPARE(records.size(), smallReviews().size());
        for (qsizetype index = 0; index < records.size(); ++index)
            QCOMPARE(outline(records[index]["assessment"]), smallReviews()[index].expected);
        QCOMPARE(finished.status, 1);
    }

    void aLineOfSuchABatchIsInputOrACase()
    {
        const QByteArray given = R"j({"id": 4, "code": "print(int(input()) + 1)", "stdin": "1")j";
        const auto review = [&](const QByteArray& more) {
            return sandbox({"batch", "-", "--review"}, given + more);
        };
        QCOMPARE(review("}").err, "arifos-sandbox: 1 green, 0 amber, 0 red\n");
        QCOMPARE(review("}").record()["case"], 4);
        QCOMPARE(outline(review(R"(, "expected_stdout": "3"})").record()["assessment"]), "red case-failed");
        QCOMPARE(review(R"j(, "call": "abs(1)"})j").status, 2);
        VERIFY_CONTAINS(review(R"(, "cases": [1]})").record()["error"].toString(), "a list of objects");
        VERIFY_CONTAINS(review(R"(, "cases": [{"expected_stdot": "2"}]})").out, "Did you mean");
        VERIFY_CONTAINS(review(R"(, "case": []})").err, "Did you mean");
        VERIFY_CONTAINS(sandbox({"batch", "-"}, given + R"(, "cases": []})").err, "without --review");
        QCOMPARE(sandbox({"batch", "-", "--budget", "1"}, given + '}').status, 125);
    }

    void theCardNamesEachPlaceAndWhatToDo()
    {
        scratchFile(
            "tidy.md",
            "Try this:\n```python\nimport os\nif os.cpu_count() == 0:\n    os.remove('x')\nprint(1)\n```\n");
        QCOMPARE(sandbox({"review", "tidy.md"}).out,
                 "amber: OK, but code that never ran can delete files\n"
                 "  tidy.md:5: effect-not-reached: os.remove can delete files, and never ran.\n"
                 "  tidy.md:5: not-covered: This statement never ran.\n"
                 "    → Add a test, or a case that gets there: --cases FILE.\n"
                 "Jail: as the policy declares. 3 of 4 statements ran, as reported from inside.\n");
        QCOMPARE(sandbox({"review", "tidy.md", "--report", "tidy.html"}).status, 2);
        VERIFY_CONTAINS(shell("cat tidy.html").out, "effect-not-reached");
        VERIFY_CONTAINS(sandbox({"review", "-"}, "bytearray(1 << 30)").out,
                        "loosen the policy: Allow 256 MiB");
        QVERIFY(!sandbox({"review", "-"}, "raise Exception('\\x1b[2J')").out.contains('\x1b'));
    }

    void manyReasonsStayAFewLines()
    {
        QByteArray code = "print(1)\n";
        for (int count = 0; count < 60; ++count)
            code += "def f" + QByteArray::number(count) + "():\n    return 1\n";
        const QString path = scratchFile("many.py", code);
        QVERIFY(sandbox({"review", path}).out.count('\n') < 15);
        const QJsonArray reasons =
            sandbox({"review", path, "--json"}).record()["assessment"].toObject()["reasons"].toArray();
        QCOMPARE(reasons.size(), 50);
        VERIFY_CONTAINS(reasons.last()["message"].toString(), "and 10 more");
    }

    void whatTheBudgetCutsIsNotKnown_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("the run") << QByteArray("import time\ntime.sleep(50)");
        QTest::newRow("a test") << QByteArray("import time\ndef test_it():\n    assert not time.sleep(50)");
        QTest::newRow("the search") << QByteArray(
            "import time\ndef f(n): time.sleep(50 * (n != 1))\ndef test_f(): assert not f(1)");
    }

    void whatTheBudgetCutsIsNotKnown()
    {
        QFETCH(const QByteArray, code);
        const Finished finished =
            sandbox({"review", "-", "--json", "--timeout", "1m", "--budget", "3s"}, code);
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(outline(finished.record()["assessment"]), "amber not-known");
    }

    void aTestThatFailedBeforeTheBudgetEndedStaysRed()
    {
        const QByteArray code = "import time\ndef test_a(): assert 1 == 2\ndef test_b(): time.sleep(50)";
        VERIFY_CONTAINS(outline(sandbox({"review", "-", "--json", "--timeout", "1m", "--budget", "3s"}, code)
                                    .record()["assessment"]),
                        "red test-failed:2 not-known");
    }

    void badUsageAndAFailedJailAreNoColour()
    {
        QCOMPARE(sandbox({"review", "-", "--budget", "soon"}, "print(1)").status, 125);
        QCOMPARE(sandbox({"review", "absent.py"}).status, 125);
        const FakeBwrap bwrap("exit 1");
        const Finished finished = sandbox({"review", scratchFile("one.py", "print(1)"), "--json"});
        QCOMPARE(finished.status, 125);
        QCOMPARE(outline(finished.record()["assessment"]), "red run-failed");
        QCOMPARE(sandbox({"decide", "one.py", "accept", "--anyway"}).status, 125);
    }

    void aFileThatItsInterpreterWouldRefuseIsRed()
    {
        const QByteArray wide = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                                    .encode(u"console.log(1)\n");
        const QMap<QString, QByteArray> files{
            {"wide.js", wide},
            {"wide.py", QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)
                            .encode(u"print(1)\n")},
            {"marked.py", "\xef\xbb\xbf# coding: latin-1\nprint(1)\n"}};
        for (const QString& name : files.keys()) {
            const Finished decided = sandbox({"decide", scratchFile(name, files[name]), "accept", "--json"});
            QCOMPARE(outline(decided.record()["assessment"]), "red misread:1");
            QCOMPARE(sandbox({"verify", name}).status, 1);
        }
        for (const char* bytes : {"\xef\xbb\xbfprint(1)\r\n", "# coding: latin-1\nprint('\xe9')\n"})
            QCOMPARE(sandbox({"review", scratchFile("fine.py", bytes)}).status, 0);
        QCOMPARE(sandbox({"batch", "-"}, R"_({"code": "# coding: latin-1\nprint('é')"})_").status, 1);
    }

    void aDecisionSignsItsColourAndCodes()
    {
        const QString path = scratchFile("f.py", "def f():\n    return 1\n");
        const Finished decided = sandbox({"decide", path, "accept", "--receipt", "r.json"});
        VERIFY_CONTAINS(decided.err, "f.py:2: not-covered");
        const QJsonValue stated = sandbox({"receipt", "check", "r.json"}).record()["predicate"];
        QCOMPARE(stated["colour"], "amber");
        QCOMPARE(stated["reasons"], QJsonArray({"not-covered", "nothing-checked"}));
        QCOMPARE(stated["overridden"], false);
    }

    void anAgentCanGiveSeveralFiles()
    {
        Agent agent;
        const QJsonObject program{{"code", "import two\nprint(two.TWO)"},
                                  {"modules", QJsonObject{{"two.py", "TWO = 2"}}}};
        QCOMPARE(agent.call("run_code", program)["stdout"], "2\n");
        QCOMPARE(outline(agent.call("review_code", program)["assessment"]), "green");
        const QJsonValue hash = agent.call("submit_for_review", program)["program_sha256"];
        scratchFile("both/program.py", "import two\nprint(two.TWO)");
        scratchFile("both/two.py", "TWO = 2");
        QCOMPARE(sandbox({"decide", "both", "accept", "--entry", "program.py"}).status, 0);
        QCOMPARE(agent.call("review_status", {{"program_sha256", hash}})["status"], "accept");
        QCOMPARE(
            agent.resultOf("run_code", {{"code", "1"}, {"modules", QJsonObject{{"../x.py", ""}}}})["isError"],
            true);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestReview)
#include "test_review.moc"
