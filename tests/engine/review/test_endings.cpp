#include "engine/model/case_file.h"
#include "engine/model/record_codec.h"
#include "engine/review/naming.h"
#include "engine/review/typed_case.h"
#include "tests/support/support.h"

#include <QJsonDocument>

using namespace arifos;
using namespace arifos::test;

class TestEndings : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsExpectedPasses_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("trial");
        QTest::addColumn<bool>("passes");
        const char* language = "python";
        const auto row = [&](const char* name, const QByteArray& code, const QByteArray& trial, bool passes) {
            QTest::addRow("%s: %s", language, name) << QString(language) << code << trial << passes;
        };
        QByteArray guard =
            "def f(x):\n    if not x:\n        raise ValueError('not zero, please')\n    return {}[x]\n";
        row("the type", guard, R"j("call": "f(0)", "expected_error": "ValueError")j", true);
        row("its text", guard, R"j("call": "f(0)", "expected_error": "ValueError: zero")j", true);
        row("another text", guard, R"j("call": "f(0)", "expected_error": "ValueError: one")j", false);
        row("its type as the text", guard, R"j("call": "f(0)", "expected_error": "ValueError: Value")j",
            false);
        row("another type", guard, R"j("call": "f(1)", "expected_error": "ValueError")j", false);
        row("a kind of it", guard, R"j("call": "f(1)", "expected_error": "LookupError")j", true);
        row("any error at all", guard, R"j("call": "g(1)", "expected_error": "Exception")j", false);
        row("before the call", guard + "f(0)\n", R"j("call": "f(0)", "expected_error": "ValueError")j",
            false);
        row("before the call, in lines that end in CR", QByteArray(guard + "f(0)\n").replace('\n', '\r'),
            R"j("call": "f(0)", "expected_error": "ValueError")j", false);
        row("a message of two lines", "raise ValueError('a\\n\\tb é')",
            R"j("expected_error": "ValueError: a\n\tb é")j", true);
        row("in the set-up", guard, R"j("append": "f(0)", "call": "1", "expected_error": "ValueError")j",
            false);
        row("after the set-up", guard,
            R"j("append": "y = 0\n", "call": "f(y)", "expected_error": "ValueError")j", true);
        row("in added lines", guard, R"j("append": "f(0)", "expected_error": "ValueError")j", true);
        row("of the program", "int(input())", R"j("stdin": "x", "expected_error": "ValueError")j", true);
        row("only printed", "import sys\nsys.exit('ValueError: x')", R"j("expected_error": "ValueError")j",
            false);
        row("only claimed",
            "import os\nos.write(3, b'uncaught\\tother\\t1\\tValueError\\t0\\tValueError\\n')",
            R"j("expected_error": "ValueError")j", false);
        row("a syntax error", "def", R"j("expected_error": "SyntaxError")j", false);
        row("a denial", "open('/etc/x', 'w')", R"j("expected_error": "OSError")j", false);
        row("a denial before it", "import os\ntry: os.fork()\nexcept OSError: exit(2)",
            R"j("expected_exit": 2)j", false);
        row("a limit", "x = bytearray(1 << 30)", R"j("expected_error": "MemoryError")j", false);
        row("the status of a limit", "x = bytearray(1 << 30)", R"j("expected_exit": 1)j", false);
        row("a status", "print('usage')\nexit(2)", R"j("expected_exit": 2, "expected_stdout": "usage")j",
            true);
        row("with other output", "print('x')\nexit(2)", R"j("expected_exit": 2, "expected_stdout": "usage")j",
            false);
        row("another status", "exit(3)", R"j("expected_exit": 2)j", false);
        row("no status", "pass", R"j("expected_exit": 2)j", false);
        row("the status of a crash", "undefined", R"j("expected_exit": 1)j", false);
        row("the call's exit", "def f(): exit(2)", R"j("call": "f()", "expected_exit": 2)j", true);
        row("an exit before the call", "exit(2)", R"j("call": "f()", "expected_exit": 2)j", false);
        row("0 before the lines", "exit(0)", R"j("append": "assert False\npass", "expected_exit": 0)j",
            false);

        language = "javascript";
        guard = "class Empty extends RangeError {}\nfunction f(x) { if (!x) throw new Empty('not zero'); "
                "return x.a.b; }\n";
        row("the class", guard, R"j("call": "f(0)", "expected_error": "Empty: zero")j", true);
        row("a kind of it", guard, R"j("call": "f(0)", "expected_error": "RangeError")j", true);
        row("any error at all", guard, R"j("call": "f(1)", "expected_error": "Error")j", false);
        row("before the call", guard + "f(0);", R"j("call": "f(0)", "expected_error": "Empty")j", false);
        row("in the set-up", guard, R"j("append": "f(0);", "call": "1", "expected_error": "Empty")j", false);
        row("in added lines", guard, R"j("append": "f(0);", "expected_error": "Empty")j", true);
        const QByteArray later =
            "const f = (ms) => new Promise((_, no) => setTimeout(() => no(new Error('late')), ms));\n";
        row("a rejection", later, R"j("call": "f(1)", "expected_error": "Error: late")j", true);
        row("another's rejection", later + "f(1);", R"j("call": "f(3000)", "expected_error": "Error")j",
            false);
        row("the call's exit", "const f = () => process.exit(2);", R"j("call": "f()", "expected_exit": 2)j",
            true);
        row("an exit before the call", "process.exit(2);", R"j("call": "f()", "expected_exit": 2)j", false);
        row("a status for later", "process.exitCode = 2;", R"j("append": "1;", "expected_exit": 2)j", true);
    }

    void onlyWhatIsExpectedPasses()
    {
        QFETCH(const QString, language);
        QFETCH(const QByteArray, code);
        QFETCH(const QByteArray, trial);
        QFETCH(const bool, passes);
        RunRequest request = requestOf(code, {}, **languageNamed(language));
        request.trial = Case::fromJson(QJsonDocument::fromJson('{' + trial + '}').object()).value();
        QVERIFY(!request.trial.ending.isEmpty());
        const RunRecord record = execute(request);
        QVERIFY2(record.passed() == passes, qPrintable(whyFailed(record).english()));
        QCOMPARE(recordFromJson(toJson(record, Form::Whole))->passed(), passes);
    }

    void aDenialOrALimitCannotBeKept()
    {
        QVERIFY(!expectingResult(run("open('/etc/x', 'w')")));
        QVERIFY(!expectingResult(run("x = bytearray(1 << 30)")));
        QCOMPARE(expectationOf(expectingResult(run("print('bye')\nexit(3)")).value_or(Case())),
                 "bye\nexit 3");
        QCOMPARE(expectationOf(expectingResult(run("raise KeyError('a')")).value_or(Case())),
                 "raises KeyError: 'a'");
    }

    void whatIsTypedComesBack()
    {
        for (const char* typed :
             {"raises ValueError", "raises a.Bad: x: y", "exit 2", "usage\nexit 2", "raises E\nexit 1"}) {
            const Case trial = withExpectation({}, typed, nullptr);
            QVERIFY2(!trial.ending.isEmpty(), typed);
            QCOMPARE(expectationOf(trial), typed);
        }
        QCOMPARE(withExpectation({.call = "f(0)"}, "ValueError", nullptr).ending.error, "ValueError");
        QCOMPARE(withExpectation({}, "Error: no file", nullptr).expected, "Error: no file");
        const auto printed = std::make_shared<RunRecord>(recordOf({}, Verdict::Ok, "exit 2\n"));
        QCOMPARE(withExpectation({}, "exit 2", printed).expected, "exit 2");
    }

    void whatCannotBeExpectedIsRefused()
    {
        for (const char* line :
             {R"({"expected_error": true})", R"({"expected_error": "it must fail"})",
              R"({"expected_exit": "2"})", R"({"expected_exit": 256})", R"({"expected_exit": 1.5})",
              R"({"call": "1", "expected_value": "1", "expected_error": "E"})"})
            VERIFY_CONTAINS(CaseFile::fromText(line).error().message, "\"expected_e");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestEndings)
#include "test_endings.moc"
