#include "engine/base/files.h"
#include "engine/model/record_codec.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

namespace {

QByteArray countingTo(int end)
{
    QByteArray lines;
    for (int number = 0; number < end; ++number)
        lines += QByteArray::number(number) + '\n';
    return lines;
}

QString storedInput()
{
    return sandbox({"history", "export"}).records().constLast()["stdin"].toString();
}

} // namespace

/// A program's stdin, stdout and stderr behave as they would outside.
class TestStreams : public QObject {
    Q_OBJECT

private slots:
    void stdoutAndStderrKeepTheirOrder_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<int>("count");
        const auto row = [](const char* name, const QString& file, const QByteArray& code, int count) {
            QTest::newRow(name) << file << code << count;
        };
        row("print", "a.py",
            "import sys\nfor i in range(2000): print(i, file=sys.stderr if i % 2 else sys.stdout)", 2000);
        row("descriptors", "a.py", "import os\nfor i in range(2000): os.write(1 + i % 2, b'%d\\n' % i)",
            2000);
        row("a flood on stderr", "a.py",
            "import sys\nfor i in range(40000): print(i, file=sys.stderr if i % 50 else sys.stdout)", 40000);
        row("a flood on stdout", "a.py",
            "import sys\nfor i in range(90000): print(i, file=sys.stdout if i % 999 else sys.stderr)", 90000);
        row("console", "a.js", "for (let i = 0; i < 2000; i++) console[i % 2 ? 'error' : 'log']('' + i)",
            2000);
        row("a flood on the console", "a.js",
            "for (let i = 0; i < 30000; i++) console[i % 50 ? 'error' : 'log']('' + i)", 30000);
    }

    void stdoutAndStderrKeepTheirOrder()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, code);
        QFETCH(const int, count);
        scratchFile(file, code);
        QVERIFY(shell("$S run " + file + " --timeout 60 2>&1").out == countingTo(count));
    }

    void aRecordKeepsThatOrder()
    {
        const RunRecord record =
            run("import sys\nfor i in range(6): print(i, file=sys.stdout if i % 2 else sys.stderr)");
        QByteArray all;
        for (const auto& [stream, bytes] : recordFromJson(toJson(record, Form::Whole))->output())
            all += bytes;
        QCOMPARE(all, countingTo(6));
    }

    void inputThatIsAllThereIsAFile()
    {
        const QByteArray input = countingTo(40'000);
        const QByteArray size = QByteArray::number(input.size()) + '\n';
        const QByteArray measures = "import os\nprint(len(os.read(0, os.fstat(0).st_size)))";
        const QByteArray reads = "console.log(require('fs').readFileSync(process.stdin.fd).length)";
        QCOMPARE(execute({measures, {.input = input}}).out, size);
        QCOMPARE(execute({{reads, javascript()}, {.input = input}}).out, size);
        scratchFile("input", input);
        scratchFile("measures.py", measures);
        scratchFile("reads.js", reads);
        QCOMPARE(shell("$S run measures.py < input; $S run reads.js < input; { sleep .3; cat input; } | $S "
                       "run reads.js")
                     .out,
                 size.repeated(3));
    }

    void theCallersFileStaysOutside()
    {
        const QString path = scratchFile("own", "abc");
        const Finished finished = shell("$S 'import os\nprint(os.readlink(\"/proc/self/fd/0\"))\n"
                                        "os.write(os.open(\"/dev/stdin\", os.O_WRONLY), b\"x\")' <> own");
        QCOMPARE(finished.out, "/memfd:stdin (deleted)\n");
        VERIFY_CONTAINS(finished.err, "PermissionError");
        QCOMPARE(readFile(path, 10).value(), "abc");
    }

    void inputThatWasNotReadIsLeft_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::newRow("pipe") << "cat abc | { %1; }";
        QTest::newRow("file") << "{ %1; } < abc";
        QTest::newRow("socket") << "python3 -c 'import socket, os, sys\na, b = "
                                   "socket.socketpair()\na.sendall(open(\"abc\", \"rb\").read())\n"
                                   "a.close()\nos.dup2(b.fileno(), 0)\nos.execvp(\"bash\", [\"bash\", "
                                   "\"-c\", sys.argv[1]])' '%1'";
    }

    void inputThatWasNotReadIsLeft()
    {
        QFETCH(const QString, shape);
        scratchFile("abc", "a\nb\nc\n");
        scratchFile("two.py", "import os\nprint(os.read(0, 2))");
        scratchFile("all.py", "print(open('/dev/stdin').read().split())");
        const auto with = [&](const QString& commands) {
            return shell("export S; " + shape.arg(commands)).out;
        };
        QCOMPARE(with("while read x; do $S --keep pass; echo $x; done"), "a\nb\nc\n");
        QCOMPARE(with("$S --keep pass; cat"), "a\nb\nc\n");
        QCOMPARE(storedInput(), "");
        QCOMPARE(with("$S run two.py; cat"), "b'a\\n'\nb\nc\n");
        QCOMPARE(with("$S run --no-stdin all.py; cat"), "[]\na\nb\nc\n");
        QCOMPARE(with("$S run --keep all.py"), "['a', 'b', 'c']\n");
        QCOMPARE(storedInput(), "a\nb\nc\n");
    }

    void aLongStreamArrivesWhole()
    {
        const Finished finished =
            shell("seq 400000 | sha256sum; seq 400000 | $S 'import hashlib, sys\n"
                  "print(hashlib.sha256(sys.stdin.buffer.read()).hexdigest() + \"  -\")'");
        QCOMPARE(finished.out.split('\n').value(1), finished.out.split('\n').value(0));
    }

    void timersRunWhileAFullPipeIsAwaited()
    {
        scratchFile(
            "waits.js",
            "process.stdin.on('data', () => setTimeout(() => { console.log('tick'); process.exit() }, 50))");
        // The shell holds the writing end open.
        QCOMPARE(
            shell("rm -f open; mkfifo open; exec 3<>open; head -c 65536 /dev/zero >&3; $S run waits.js <&3")
                .out,
            "tick\n");
    }

    void carriageReturnsInTheInputAreShown()
    {
        const QJsonObject line =
            sandbox({"batch", "-"},
                    R"j({"code": "print(input() + '!')", "stdin": "a\r\n", "expected_stdout": "a!"})j")
                .record();
        QCOMPARE(line["passed"], false);
        VERIFY_CONTAINS(line["mismatch"][1].toString(), "a␍!");
        VERIFY_CONTAINS(line["hint"].toString(), "CR LF");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestStreams)
#include "test_streams.moc"
