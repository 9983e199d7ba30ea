#include "engine/base/text.h"
#include "engine/model/case_file.h"
#include "engine/model/decision.h"
#include "engine/model/record_codec.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace arifos;
using namespace arifos::test;

namespace {

/// Made of what codecs tend to lose.
QByteArray awkwardBytes(QRandomGenerator& random)
{
    static const QList<QByteArray> pieces{"\n", "\r\n", "\r",  {1, '\0'},      "\xff", "\xef\xbb\xbf",
                                          "é",  "\xc3", "f()", "\xed\xa0\x80", " ",    "\"\\",
                                          "%1"};
    QByteArray bytes;
    for (int count = random.bounded(5); count > 0; --count)
        bytes += pieces[random.bounded(pieces.size())];
    return bytes;
}

RunRequest awkwardRequest(QRandomGenerator& random)
{
    const auto maybe = [&] { return random.bounded(2) == 0; };
    RunRequest request{.program = {awkwardBytes(random), maybe() ? python() : javascript()},
                       .trial = {.name = maybe() ? "" : "é\n",
                                 .input = awkwardBytes(random),
                                 .expected = maybe() ? std::optional(awkwardBytes(random)) : std::nullopt,
                                 .appended = awkwardBytes(random),
                                 .call = maybe() ? "" : "f('%1')",
                                 .compare = Comparison::fromJson(QJsonArray{"lines", "exact", "tokens",
                                                                            1e-9}[random.bounded(4)])
                                                .value()},
                       .policy = maybe() ? Policy() : policyFrom(R"({"name": "a", "timeout": "1500ms"})"),
                       .task = QList{Task::Run, Task::Check, Task::Trace, Task::Test}[random.bounded(4)]};
    if (maybe()) {
        request.trial.arguments = {"", "a 'b'\n"};
        request.trial.files = {{"in/é.bin", awkwardBytes(random)}};
        request.trial.expectedFiles = {{"out", awkwardBytes(random)}};
        request.trial.world = World::parse(R"({"env": {"A": {"value": "é", "made_up": true}}})").value();
        request.trial.expectedActions = maybe() ? QStringList{"tar *"} : QStringList();
    }
    if (maybe())
        request.program = request.program.withModules({{"lib/a.py", awkwardBytes(random)}}).value();
    return request;
}

QJsonObject throughText(const QJsonObject& object)
{
    return QJsonDocument::fromJson(QJsonDocument(object).toJson()).object();
}

} // namespace

/// The model's values, and their codecs.
class TestValues : public QObject {
    Q_OBJECT

private slots:
    void everyByteComesBack()
    {
        QRandomGenerator random(13);
        for (int i = 0; i < 2000; ++i) {
            const RunRequest request = awkwardRequest(random);
            const QByteArray text = QJsonDocument(request.toJson()).toJson();
            QVERIFY2(RunRequest::fromJson(throughText(request.toJson())) == request, text);
            QVERIFY2(Program::fromJson(throughText(request.program.toJson())) == request.program, text);
            QVERIFY2(Case::fromJson(throughText(request.trial.toJson())) == request.trial, text);
            const RunRecord record = recordOf(request, Verdict::Ok, awkwardBytes(random));
            QVERIFY2(recordFromJson(throughText(toJson(record, Form::Whole))) == record, text);
        }
    }

    void realRecordsComeBackWhole()
    {
        for (const char* code :
             {"import sys; sys.stdout.buffer.write(b'\\xff'); open('a', 'w'); open('/x', 'w')",
              "import socket # \u202E", "import os; os.abort()"}) {
            RunRecord record = run(code);
            // Records give sizes in whole KiB.
            record.peakMemory = kibibytes(record.peakMemory.inKiB());
            const RunRecord read = recordFromJson(throughText(toJson(record, Form::Whole))).value();
            QCOMPARE(toJson(read), toJson(record));
            QVERIFY2(read == record, code);
        }
    }

    void aTraceAndChangedFilesComeBackWhole()
    {
        const QByteArray code =
            "import os\ndef test_a():\n    try: os.remove('b')\n    except OSError: x = 1\n"
            "    open('c', 'wb').write(b'\\xff')\n    if not x: os.fork()\n";
        RunRecord record = execute({.program = {code}, .policy = withFiles({}), .task = Task::Test});
        record.peakMemory = kibibytes(record.peakMemory.inKiB());
        const Trace& trace = record.trace;
        QVERIFY(!trace.effects.isEmpty() && !trace.actions.isEmpty() && !trace.caught.isEmpty() &&
                !trace.steps.isEmpty() && !trace.tests.isEmpty() && trace.coverage.isKnown);
        QCOMPARE(contentsOf(record.changes), Files({{"c", "\xff"}}));
        QVERIFY(recordFromJson(throughText(toJson(record, Form::Whole))) == record);
    }

    void aStoredRecordCannotClaimToHavePassed()
    {
        QJsonObject stored = toJson(recordOf({.trial = {.expected = "1"}}, Verdict::Ok, "2"), Form::Whole);
        stored.insert("passed", true);
        QVERIFY(!recordFromJson(stored)->passed());
    }

    void aDecisionComesBack()
    {
        const Decision decision{Decision::Choice::Accept,
                                &javascript(),
                                "ab",
                                "cd",
                                "aisha",
                                QDateTime::fromMSecsSinceEpoch(1'700'000'000'123),
                                "Copilot",
                                "é\n",
                                {1, 2, 3, 4},
                                {{"0123456789ab", Verdict::Timeout, false}},
                                true,
                                {5, 6, 0, 7},
                                Decision::Counts{9, 8},
                                {{Effect::Kind::Delete, 3, true}}};
        QVERIFY(Decision::fromJson(throughText(decision.toJson())) == decision);
    }

    void theHashOfAFileIsWhatSha256sumPrints_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("print(1)");
        QTest::newRow("CRLF") << QByteArray("print(1)\r\nprint(2)\r\n");
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbfprint(1)\n");
        QTest::newRow("UTF-16") << QByteArray("\xff\xfe"
                                              "1\0\n\0",
                                              6);
    }

    void theHashOfAFileIsWhatSha256sumPrints()
    {
        QFETCH(const QByteArray, bytes);
        const QJsonObject record = sandbox({"run", scratchFile("hashed.py", bytes), "--json"}).record();
        const QString printed = shell("sha256sum hashed.py").out.left(64);
        QCOMPARE(record["verdict"], "ok");
        QCOMPARE(record["program_sha256"], printed);
        QCOMPARE(record["program_files"],
                 QJsonArray({QJsonObject{{"path", "hashed.py"}, {"sha256", printed}}}));
    }

    void theHashOfSeveralFilesIsThatOfTheirListing()
    {
        const Files modules{{"B.py", "b"}, {"a/é.py", "\xff"}, {"a.py", ""}};
        const Program program = Program::fromFile("main.py", "1", python())->withModules(modules).value();
        for (const auto& [path, bytes] : program.files())
            scratchFile("several/" + path, bytes);
        QCOMPARE(
            program.sha256(),
            shell("cd several; find * -type f | LC_ALL=C sort | xargs sha256sum | sha256sum").out.left(64));
        for (const char* path : {"../a", "/a", "a//b", "a\nb", "main.py"})
            QVERIFY2(!program.withModules({{path, ""}}), path);
    }

    void aHashNeverVouchesForOtherBytesThanThoseThatRun()
    {
        QVERIFY(!parseBatchLine(R"json({"code": "print(2)", "program_base64": "cHJpbnQoMSk="})json"));
        QVERIFY(!parseBatchLine(R"json({"code": "print(2)", "code_base64": "cHJpbnQoMSk="})json"));
    }

    void comparisons_data()
    {
        QTest::addColumn<QByteArray>("expected");
        QTest::addColumn<QByteArray>("got");
        QTest::addColumn<QString>("passing");
        const auto row = [](const char* expected, const char* got, const char* passing) {
            QTest::addRow("%s", QByteArray(got).toPercentEncoding(" ").constData())
                << QByteArray(expected) << QByteArray(got) << passing;
        };
        row("a 1\n", "a 1\n", "exact lines tokens 0.01");
        row("a 1", "a 1 \r\n\n", "lines tokens 0.01");
        row("a 1", " a\n1", "tokens 0.01");
        row("a 1", "a 1.005", "0.01");
        row("a 1", "a 1.02", "");
        row("a 1", "b 1", "");
        row("a 1", "a 1 1", "");
        row("1", "nan", "");
        row("inf", "-inf", "");
        row("1", "", "");
        row("1", "1\xc3", "");
        row("\xfe", "\xff", "");
    }

    void comparisons()
    {
        QFETCH(const QByteArray, expected);
        QFETCH(const QByteArray, got);
        QStringList passing;
        for (const QJsonValue way : QJsonArray{"exact", "lines", "tokens", 0.01}) {
            if (Comparison::fromJson(way)->matches(expected, got))
                passing += way.toVariant().toString();
        }
        QTEST(passing.join(' '), "passing");
    }

    void aBatchComparesAsItIsTold()
    {
        const QList<QJsonObject> records =
            sandbox({"batch", "-"},
                    R"json({"code": "print(0.1 + 0.2)", "expected_stdout": "0.3", "compare": 1e-9}
                                           {"code": "print(1)", "expected_stdout": "1", "compare": "exact"}
                                           {"code": "print(1)", "compare": "roughly"}
                                           {"code": "print(1)", "compare": -1})json")
                .records();
        QCOMPARE(records.at(0)["passed"], true);
        QCOMPARE(records.at(1)["passed"], false);
        for (const QJsonObject& refused : records.sliced(2))
            VERIFY_CONTAINS(refused["error"].toString(), "compare");
    }

    void casesAreBatchInputAndComeBackWhole()
    {
        const CaseFile file{{"def f(x):\n    return x * 2"},
                            {{"first", "21\n", "42", "print(f(int(input())))"},
                             {"silent", {}, QByteArray(""), {}},
                             {"free", "é\r\n\xff"},
                             {.expected = "'aa'", .call = "f('a')"}}};
        const Finished batch = sandbox({"batch", "-"}, file.toText());
        QCOMPARE(batch.err, "arifos-sandbox: 4 passed, 0 failed\n");
        QCOMPARE(batch.records().first()["program_sha256"], sha256(file.program.text()));
        QVERIFY(batch.records().first()["code_sha256"] != sha256(file.program.text()));
        const CaseFile loaded = CaseFile::fromText(file.toText()).value();
        QVERIFY(loaded.program == file.program && loaded.cases == file.cases);
    }

    void casesOfDifferentProgramsLoseNothing()
    {
        const CaseFile loaded = CaseFile::fromText("{\"code\": \"a\"}\n{\"code\": \"b\", \"id\": 7}").value();
        QCOMPARE(RunRequest({loaded.program, loaded.cases.at(1)}).code(), "b");
        QCOMPARE(loaded.cases.at(1).name, "7");
        VERIFY_CONTAINS(CaseFile::fromText("{\"code\": \"a\"}\nnonsense").error().message, "line 2");
    }

    void aDiffShowsTheChangeWithItsContext()
    {
        QStringList shown;
        for (const DiffLine& line :
             diffLines(QString("1 2 3 4 5 6 7 8").split(' '), QString("1 2 3 4 x 6 7 8").split(' ')))
            shown += marked(line);
        QCOMPARE(shown.join('|'), "  …|  3|  4|- 5|+ x|  6|  7|  …");
    }

    void aDiffShowsChangesThatAreFarApart()
    {
        QStringList before;
        for (int line = 0; line < 30'000; ++line)
            before += QString::number(line);
        QStringList after = before;
        after[3] = after[1003] = after[29'000] = "changed";
        const QList<DiffLine> lines = diffLines(before, after);
        QCOMPARE(std::ranges::count(lines, DiffLine::Kind::Added, &DiffLine::kind), 3);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestValues)
#include "test_values.moc"
