#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/explain/run_notes.h"
#include "engine/intake/test_outline.h"
#include "engine/model/case_file.h"
#include "engine/model/record_codec.h"
#include "engine/report/feedback.h"
#include "engine/report/review_json.h"
#include "engine/signing/gate.h"
#include "tests/support/agent.h"
#include "tests/support/fuzzer.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArrayList jsonWords()
{
    return {"{", "}", "[", "]", "null", "true", ",", ":", "\\u", "\\ud800", "\\u0000", "{}", "[]", "\"\""};
}

bool isInert(const QString& text)
{
    return inert(text) == text;
}

} // namespace

/// What the product parses from a hostile source. Under the sanitizers, a bad read fails these too.
class TestFuzzing : public QObject {
    Q_OBJECT

private slots:
    void theGuestsMessages()
    {
        Fuzzer fuzzer({"effect\tdelete\t0\t2\t2\tos.remove", "statements\t0\t1\t2\t3", "ran\t0\t2",
                       "asserted", "action\tread\t1\t1\tpath", "caught\t0\t1\tValueError\tno",
                       "step\t0\t1\t0\treturn\tx\t1", "cut\tcaught",
                       "test\t1\tpassed\tfunction\t0\t1\ttest_a\tfine",
                       "test\t2\trunning\tdoctest\t1\t9\tb\t", "tests-ended", "answer\tvalue\t0\t1\t42",
                       "uncaught\tmemory\t2\tMemoryError\t0\tMemoryError", "uncaught\ttmp\t1\tE\t1\tE",
                       "assert\t1\tno\t0", "case-ended", "left\t3", "abort"},
                      {"passed", "failed", "internal", "missing-file"});
        const Program program = Program("a = 1\nb = 2\nc = 3\n").withModules({{"m.py", "d = 4\n"}}).value();
        for (int round = 0; round < 1500 * Fuzzer::scale(); ++round) {
            RunRecord record;
            record.request = {.program = program,
                              .trial = {.call = fuzzer.below(2) == 0 ? "f()" : ""},
                              .task =
                                  QList{Task::Run, Task::Trace, Task::Test, Task::Explore}[fuzzer.below(4)],
                              .calls = "a\nb\n"};
            RunObserver nobody;
            RunNotes notes(record, nobody);
            for (int line = 0; line < 16; ++line) {
                record.ran = line >= 4;
                notes.heard(GuestLine(fuzzer.next()));
            }
            const Ending ending{.cause =
                                    QList{Ending::Cause::ByItself, Ending::Cause::Deadline}[fuzzer.below(2)],
                                .waitStatus = QList{1 << 8, 6, 9}[fuzzer.below(3)]};
            conclude(record, ending);
            notes.finish(ending);
            record.settle();
            QVERIFY(record.verdict != Verdict::Ok && !record.passed() && isInert(record.summary.english()));
            QCOMPARE(recordFromJson(toJson(record, Form::Whole))->trace.coverage, record.trace.coverage);
            Review review = Review::of(record);
            review.addTrace(record.id, std::make_shared<RunRecord>(record));
            QVERIFY(reviewJson(review, assess(review)).value("assessment")["colour"] != "green");
            QVERIFY(isInert(feedbackFor(review)));
        }
    }

    void intake()
    {
        QByteArrayList samples{R"json({"arguments": {"code": "a = 1\nprint(a)"}})json",
                               R"(# a\nb = "\n"\nprint(b))", "```js\n-f(1)\n+f(2)\n```",
                               "So <code_payload>print(1)</code_payload> it is.\n<code>\nf()\n</co"};
        for (const QString folder : {"replies/", "pastes/"}) {
            for (const QString& name : QDir(":/tests/" + folder).entryList())
                samples += testData(folder + name);
        }
        Fuzzer fuzzer(samples, {"```", "\n```python\n", "~~~", "<code>", "</code>", "<think>", "</think>",
                                "\n>>> ", "\"\"\"", "\n------\n", "Copy code", "\\n", "“", "\n# a.py\n", "/*",
                                "`", "\ndef test_a():\n", "\n    ", "<"});
        for (int round = 0; round < 2500 * Fuzzer::scale(); ++round) {
            const QString text = decodeUtf8(fuzzer.next());
            const Intake found = takeIn(text, {round % 5 == 0 ? "a.py" : ""},
                                        [&](auto&, auto&) { return fuzzer.below(3) == 0; });
            QVERIFY(found.programs.isEmpty() ? isInert(found.whyNone().english())
                                             : isInert(preview(found.programs.first()).english()));
            for (const Block& block : found.programs) {
                QVERIFY2(block.firstLine() >= 1 && block.code.size() <= 2 * text.size() + 9,
                         qPrintable(text));
                QVERIFY(found.notesOn(block).leftOut.size() <= kMaxBlocksListed);
                QVERIFY(outlineTests({block.code.toUtf8(), *block.language}).size() <= block.code.size());
            }
        }
    }

    void receipts()
    {
        QCOMPARE(sandbox({"decide", scratchFile("a.py", "print(1)"), "accept", "--receipt", "r.json"}).status,
                 0);
        const QByteArray text = readFile("r.json", 1 << 20).value();
        const SigningKey key = SigningKey::load().value();
        const Statement stated = openReceipt(text, {key.publicKey()})->statement;
        Fuzzer envelopes({text}, jsonWords());
        for (int round = 0; round < 1500 * Fuzzer::scale(); ++round) {
            const auto opened = openReceipt(envelopes.next(), {key.publicKey()});
            QVERIFY(opened ? opened->statement.toJson() == stated.toJson()
                           : isInert(opened.error().message.english()));
        }
        // A trusted key may sign anything. Other bytes stay outside the gate all the same.
        QJsonObject brief = stated.predicate;
        for (const char* bulk : {"checks", "policy"})
            brief.remove(bulk);
        Fuzzer statements({QJsonDocument(brief).toJson(QJsonDocument::Compact)}, jsonWords());
        const Candidate other = Candidate::at(scratchFile("b.py", "print(2)")).value();
        const Candidate same = Candidate::at("a.py").value();
        for (int round = 0; round < 1500 * Fuzzer::scale(); ++round) {
            const Statement bent{stated.kind, stated.subject,
                                 QJsonDocument::fromJson(statements.next()).object()};
            QVERIFY(!decisionOn(other, bent));
            QVERIFY(isInert(Gate(decisionOn(same, bent).map([](const Decision& read) {
                                return QList<Vote>{{"key", read}};
                            })).describe()));
        }
    }

    void batchLines()
    {
        Fuzzer fuzzer(
            {R"json({"id": 1, "code": "a\n\u00e9", "call": "f()", "expected_value": "1", "compare": 0.1, "args": ["x"]})json",
             R"json({"code": "", "files": {"a/b": {"base64": "AA=="}, "c/": ""}, "expected_error": "E: x", "expected_exit": 2})json"},
            jsonWords());
        for (int round = 0; round < 8000 * Fuzzer::scale(); ++round) {
            const auto line = parseBatchLine(fuzzer.next());
            QVERIFY(line ? RunRequest::fromBatchJson(line->request.toBatchJson())->code() ==
                               line->request.code()
                         : isInert(line.error().message.english()));
        }
    }

    void linesToTheServer()
    {
        const QByteArray call =
            R"json({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"_meta": {"progressToken": 1}, "name": )json";
        Fuzzer fuzzer(
            {R"({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-03-26", "clientInfo": {"name": "a"}}})",
             R"([{"jsonrpc": "2.0", "id": 2, "method": "ping"}, {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}])",
             R"({"jsonrpc": "2.0", "id": "x", "method": "prompts/get", "params": {"name": "synthesizer", "arguments": {"language": "js"}}})",
             call + R"("review_status", "arguments": {"program_sha256": "../a"}}})",
             call +
                 R"json("submit_for_review", "arguments": {"code": "f()", "modules": {"a/b.py": ""}, "cases": [{"call": "f()", "compare": "1"}]}}})json",
             call + R"("check_code", "arguments": {"code": "1", "language": "python"}}})"},
            jsonWords());
        Agent agent;
        QByteArray lines;
        for (int round = 0; round < 4000 * Fuzzer::scale(); ++round)
            lines += fuzzer.next() + '\n';
        agent.write(lines);
        agent.send("ping", {}, "the last");
        for (QJsonValue message; std::as_const(message)["id"] != "the last";) {
            message = agent.next();
            QVERIFY2((message.isArray() ? message[0] : message)["jsonrpc"] == "2.0",
                     agent.process.readAllStandardError());
        }
        QCOMPARE(agent.leave(), 0);
        QCOMPARE(agent.process.readAllStandardError(), "");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestFuzzing)
#include "test_fuzzing.moc"
