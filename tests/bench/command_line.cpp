#include "engine/base/files.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

#include <QStandardPaths>

namespace arifos::bench {
namespace {

using namespace test;

const QStringList kBarePython{"/usr/bin/python3", "-I", "-S", "-c"};

/// The product's own bwrap flags, without the launcher, the filter, the read-back or the guest.
QStringList bareInTheSameJail()
{
    const JailPlan plan = planJail({}, python()).value();
    QStringList command;
    for (const Flag& flag : plan.bwrap) {
        if (!flag.words.contains("--file"))
            command += flag.words;
    }
    return command + kBarePython;
}

/// The harness's flags, with a bare Python.
QStringList bwrapAlone()
{
    return QString(
               "bwrap --ro-bind /usr /usr --ro-bind /lib /lib --ro-bind /lib64 /lib64 --proc /proc --dev "
               "/dev "
               "--size 67108864 --tmpfs /tmp --unshare-all --die-with-parent --new-session --cap-drop ALL "
               "--uid 65534 --gid 65534 --dir /run/user")
               .split(' ') +
           kBarePython;
}

void coldStart()
{
    const QString code = "print(1)";
    QList<Contender> contenders{process({}, {commandLine(), code}),
                                process("the shell harness", {ARIFOS_HARNESS, code}),
                                process("bwrap alone", bwrapAlone() << code),
                                process("bare python3 -I -S", kBarePython + QStringList(code))};
    if (!QStandardPaths::findExecutable("firejail").isEmpty())
        contenders +=
            process("firejail",
                    QStringList{"firejail", "--quiet", "--noprofile", "--net=none", "--seccomp"} + kBarePython
                        << code);
    else
        report("firejail", "skipped: it is not installed");
    // What a cold start cannot go below is the sum of these two.
    contenders += {process("the same flags, with bare Python", bareInTheSameJail() << code),
                   process("arifos-sandbox --version", {commandLine(), "--version"})};
    compare("Cold arifos-sandbox 'print(1)'", 101, contenders);
}

void corpusBatch()
{
    const QString path = qEnvironmentVariable("ARIFOS_CORPUS") + "/humaneval-py.jsonl";
    const auto lines = readFile(path, mebibytes(16).count);
    if (!lines)
        return report("batch on HumanEval", "skipped: ARIFOS_CORPUS is not set");
    // Without the one program that Supermax rejects, so that both sides do the same work with the bans on.
    QByteArray cases;
    QByteArray programs;
    for (const QByteArray& line : lines->trimmed().split('\n')) {
        if (const QJsonObject entry = jsonLines(line).first(); entry["id"] != "HumanEval/160") {
            cases += line + '\n';
            programs += entry["code"].toString().toUtf8() + '\0';
        }
    }
    const QString file = scratchFile("programs", programs);
    const QStringList twoAtATime{"xargs", "-0", "-n1", "-P2", "-a", file};
    compare("batch on HumanEval, 2 jobs", 7,
            {process({}, {commandLine(), "batch", scratchFile("cases.jsonl", cases), "--jobs", "2"}),
             process("bwrap alone", twoAtATime + bwrapAlone()),
             process("the harness, two at a time", twoAtATime + QStringList(ARIFOS_HARNESS)),
             process("the same flags, with bare Python", twoAtATime + bareInTheSameJail())});
    compare("Planning one program's jail", 101,
            {{{}, [] { return millisecondsOf([] { planJail({}, python()).value(); }); }}});
}

void againstBare(const QString& work, const QString& code, int rounds)
{
    compare(work, rounds,
            {process({}, {commandLine(), code, "60"}),
             process("bare, into a pipe", kBarePython + QStringList(code)),
             // What it takes to lose nothing to a kill.
             process("bare and unbuffered", {"/usr/bin/python3", "-u", "-I", "-S", "-c", code})});
}

void longBatches(const QStringList& options)
{
    for (const int count : {1000, 10'000}) {
        const QString file =
            scratchFile("long.jsonl", QByteArray("{\"code\": \"print(1)\"}\n").repeated(count));
        const double time = process({}, QStringList{commandLine(), "batch", file} + options).once();
        report(QString("batch of %1 ").arg(count) + options.join(' '),
               QString::asprintf("%9.1f ms a case, peak %lld MiB", time / count, lastPeakKiB() / 1024));
    }
}

} // namespace

void benchCommandLine(const QStringList& wanted)
{
    if (wanted.contains("start"))
        coldStart();
    if (wanted.contains("batch"))
        corpusBatch();
    if (wanted.contains("cpu"))
        againstBare("A CPU-bound program", "def f():\n x = 0\n for i in range(55_000_000): x += i % 7\nf()",
                    5);
    if (wanted.contains("print")) {
        againstBare("A million print calls", "for i in range(1_000_000): print(i)", 11);
        againstBare("100,000 of them to stderr",
                    "import sys\nfor i in range(100_000): print(i, file=sys.stderr)", 5);
        againstBare("20,000 to each stream in turn",
                    "import sys\nfor i in range(20_000): print(i); print(i, file=sys.stderr)", 5);
    }
    if (wanted.contains("scale"))
        longBatches({});
    if (wanted.contains("reviews"))
        longBatches({"--review"});
}

} // namespace arifos::bench
