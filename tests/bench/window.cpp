#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/history/history.h"
#include "tests/bench/measure.h"
#include "tests/ui/workbench.h"
#include "ui/workspace/program_source.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <fcntl.h>
#include <unistd.h>

namespace arifos::bench {
namespace {

using test::Workbench;

void runToVerdict(const Workbench& bench)
{
    bench.trigger("run");
    while (bench.tabs().current().isRunning())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Has the window paint what is waiting.
void paint()
{
    for (const auto kind : {QEvent::LayoutRequest, QEvent::UpdateRequest})
        QCoreApplication::sendPostedEvents(nullptr, kind);
}

void pressingRun(const Language& language, const QString& code, const QStringList& bare)
{
    const Workbench bench;
    bench.editor().setLanguage(language);
    bench.editor().setCode(code.toUtf8());
    // The check that follows typing has translated a text by then.
    idle(1500);
    const Contender outside = process("bare " + bare.first().section('/', -1),
                                      bare + QStringList(QString(code).remove(": number")));
    // The pauses are a person's, and in them the next jail is prepared.
    const auto paused = [&](const std::function<double()>& once) {
        return [&bench, once] { return bench.settles() ? (idle(150), once()) : qInf(); };
    };
    compare("Run to verdict, " + language.title, 31,
            {{{}, paused([&] { return millisecondsOf([&] { runToVerdict(bench); }); })},
             {outside.name, paused(outside.once)}});
    compare("The same, until it is painted", 31,
            {{{}, paused([&] { return millisecondsOf([&] { runToVerdict(bench), paint(); }); })},
             {outside.name, paused(outside.once)}});
}

void coverageAfterTheVerdict(const QString& name)
{
    QList<QJsonObject> entries = corpusTasks(name);
    if (entries.isEmpty())
        return report("Coverage of " + name, "skipped: ARIFOS_CORPUS is not set");
    const Workbench bench;
    const auto once = [&] {
        const Program program = Program::fromJson(entries.takeFirst()).value();
        bench.editor().setLanguage(program.language());
        bench.editor().setCode(program.text());
        idle(700);
        runToVerdict(bench);
        return millisecondsOf([&] {
            const ReviewSession& session = bench.tabs().current().session();
            while (session.scheduler().isBusy() && session.assessment().traces.isIncomplete)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            paint();
        });
    };
    compare("From the verdict to painted coverage, " + name, 31, {{{}, once}});
}

/// The longest that the event loop goes without turning, during `act` and a moment after it.
void longestStall(const QString& work, const std::function<void()>& act)
{
    QElapsedTimer gap;
    qint64 longest = 0;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] { longest = std::max(longest, gap.restart()); });
    pulse.start(1);
    gap.start();
    act();
    idle(1500);
    report("Longest stall: " + work, QString::asprintf("%9lld ms", longest));
}

void stalls()
{
    const Workbench bench;
    idle(500);
    for (const auto& [work, code] :
         {std::pair("an output flood", "while True: print('x' * 70)"),
          {"a flood of forged values",
           "import os\nfor i in range(9000): os.write(3, b'step\\t0\\t2\\t0\\treturn\\ta\\tb\\n' * 99)"},
          {"one 16 MiB line", "print('x' * (16 << 20))"}}) {
        bench.editor().setCode(code);
        longestStall(work, [&] { runToVerdict(bench); });
    }
    bench.editor().setCode(
        QByteArray("total = sum(len(word) for word in 'a b c'.split())  # a comment\n").repeated(10'000));
    bench.editor().goTo(5000);
    idle(1500);
    longestStall("typing in 10,000 lines", [&] {
        for (const char key : QByteArray("text = '''an open string ").repeated(2)) {
            QTest::keyClick(&bench.editor(), key);
            idle(60);
        }
    });
    bench.trigger("new");
    const QString large =
        QString("total = sum(len(word) for word in 'a b c'.split())  # a comment\n").repeated(65'000);
    longestStall("a 4 MiB paste", [&] { bench.paste("```python\n" + large + "```"); });
    bench.trigger("new");
    bench.editor().setCode("def twice(x): return 2 * x");
    QList<Case> cases;
    for (int i = 0; i < 500; ++i)
        cases += {.expected = QByteArray::number(2 * i), .call = QString("twice(%1)").arg(i)};
    bench.tabs().current().session().addCases(cases, false);
    longestStall("500 cases", [&] {
        bench.trigger("runAgain");
        while (bench.tabs().current().isRunning())
            idle(10);
    });
}

void stallsWithARepository()
{
    const QString folder = clonedChange("sqlparse");
    if (folder.isEmpty())
        return report("Stalls with a repository", "skipped: ARIFOS_CORPUS is not set");
    const Workbench bench;
    bench.trigger("new");
    idle(500);
    longestStall("opening a repository", [&] {
        bench.tabs().current().source().openChange({folder, "HEAD~1"});
    });
    longestStall("its whole review", [&] {
        bench.trigger("run");
        while (bench.tabs().current().isBusy())
            idle(10);
    });
}

void memory()
{
    const Workbench bench;
    bench.editor().setCode("print(1)");
    int runs = 0;
    for (const int target : {0, 100, 1000}) {
        for (; runs < target; ++runs)
            runToVerdict(bench);
        idle(1000);
        const qint64 pages = readFileAt(AT_FDCWD, "/proc/self/statm")->split(' ').at(1).toLongLong();
        report(QString("The window's memory after %1 runs").arg(runs),
               QString::asprintf("%9lld MiB", Bytes{pages * getpagesize()}.inMiB()));
    }
}

void largeHistory()
{
    Entry entry =
        runEntry(test::run(QByteArray("print('a line of a program')\n").repeated(20)), "copilot", true);
    History history = History::open().value();
    for (int i = 0; i < 100'000; ++i) {
        entry.id = QString::number(i).rightJustified(12, '0');
        entry.body["program_sha256"] = sha256(QByteArray::number(i / 5));
        history.append(entry);
    }
    const Workbench bench;
    const auto until = [&](const QString& work, const std::function<void()>& act,
                           const std::function<bool()>& done) {
        const double time = millisecondsOf([&] {
            act();
            while (!done())
                idle(1);
        });
        report("100,000 runs: " + work, QString::asprintf("%9.1f ms", time));
    };
    const auto rows = [&] { return bench.find<QAbstractItemView>("history").model()->rowCount(); };
    until(
        "opening History", [&] { bench.trigger("historyPage"); }, [&] { return rows() > 0; });
    until(
        "a search that reads them all", [&] { bench.setField("historySearch", "nowhere"); },
        [&] { return rows() == 0; });
    until(
        "verify", [&] { bench.trigger("verifyHistory"); },
        [&] { return bench.banner("historyStatus").contains("whole"); });
}

} // namespace

void benchWindow(const QStringList& wanted)
{
    const auto group = [&](const char* name, const std::function<void()>& act) {
        Workbench::forgetEverything();
        if (wanted.contains(name))
            act();
    };
    group("memory", memory);
    group("window", [] { pressingRun(python(), "print(1)", {"/usr/bin/python3", "-I", "-S", "-c"}); });
    group("window", [] { pressingRun(javascript(), "console.log(1)", {"/usr/bin/node", "-e"}); });
    group("window", [] {
        pressingRun(typescript(), "let n: number = 1; console.log(n)", {"/usr/bin/node", "-e"});
    });
    group("trace", [] { coverageAfterTheVerdict("humaneval-py"); });
    group("trace", [] { coverageAfterTheVerdict("humaneval-js"); });
    group("stalls", stalls);
    group("stalls", stallsWithARepository);
    group("history", largeHistory);
}

} // namespace arifos::bench
