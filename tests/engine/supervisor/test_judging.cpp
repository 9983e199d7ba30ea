#include "engine/explain/run_notes.h"
#include "engine/supervisor/call_judge.h"
#include "engine/supervisor/verdict.h"
#include "tests/support/support.h"

#include <QDir>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>

using namespace arifos;
using namespace arifos::test;

namespace {

using Cause = Ending::Cause;

/// A jail in which /usr/share and /data/pipe exist, and /tmp/link leads to /etc/x.
struct FakeView : PathResolver {
    [[nodiscard]] tl::expected<QByteArray, int> readPath(quint64 address) const override
    {
        const QByteArray path = paths.value(static_cast<qsizetype>(address) - 1);
        if (path == "unreadable")
            return tl::unexpected(EFAULT);
        return path;
    }

    [[nodiscard]] tl::expected<ResolvedPath, int> resolve(int /*folder*/, const QByteArray& path,
                                                          bool followLastLink) const override
    {
        const QByteArray whole = QDir::cleanPath(QDir("/tmp").absoluteFilePath(path)).toUtf8();
        if (whole == "/tmp/link")
            return followLastLink ? ResolvedPath{"/etc/x"} : ResolvedPath{whole, S_IFLNK};
        const QMap<QByteArray, mode_t> existing{{"/usr/share", S_IFDIR}, {"/data/pipe", S_IFIFO}};
        return ResolvedPath{whole, existing[whole]};
    }

    QList<QByteArray> paths;
};

/// The verdict on a run that began and exited with 0, but for `facts`, each of which is one word.
QString verdictAfter(const QString& facts)
{
    RunRecord record;
    record.ran = true;
    Ending ending{.checked = true};
    RunObserver nobody;
    RunNotes notes(record, nobody);
    const auto found = [&](Finding::Rule rule, Finding::Severity severity = Finding::Severity::Error) {
        record.findings += {.rule = rule, .severity = severity, .message = "found"};
    };
    const auto claim = [&](const QByteArray& cause) {
        notes.heard(GuestLine("uncaught\t" + cause + "\t1\tE"));
    };
    const QMap<QString, Cause> causes{{"deadline", Cause::Deadline}, {"memory", Cause::Memory},
                                      {"output", Cause::Output},     {"entries", Cause::TmpEntries},
                                      {"stop", Cause::Stop},         {"lost", Cause::JailLost}};
    const QMap<QString, std::function<void()>> others{
        {"unstarted", [&] { record.ran = false; }},
        {"unchecked", [&] { ending.checked = false; }},
        {"check", [&] { record.request.task = Task::Check; }},
        {"exit1", [&] { ending.waitStatus = W_EXITCODE(1, 0); }},
        {"segv", [&] { ending.waitStatus = SIGSEGV; }},
        {"full", [&] { record.peakMemory = mebibytes(120); }},
        {"denied", [&] { ending.wasDenied = true; }},
        {"/dev/full",
         [&] {
             notes.opened({"/dev/full", true});
         }},
        {"syntax", [&] { found(Finding::Rule::Syntax); }},
        {"complex", [&] { found(Finding::Rule::TooComplex); }},
        {"ban", [&] { found(Finding::Rule::Ban); }},
        {"warning", [&] { found(Finding::Rule::Thread, Finding::Severity::Warning); }},
    };
    for (const QString& fact : facts.split(' ')) {
        if (causes.contains(fact))
            ending.cause = causes[fact];
        else if (fact.startsWith("says-"))
            claim(fact.sliced(5).toUtf8());
        else
            others.value(fact, [&] { qFatal("No fact %s", qPrintable(fact)); })();
    }
    conclude(record, ending);
    notes.finish(ending);
    return nameOf(record.verdict);
}

} // namespace

/// The verdict, held calls and the guest's messages, with no jail.
class TestJudging : public QObject {
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("verdict");
        QTest::newRow("warning") << "ok";
        QTest::newRow("exit1") << "error";
        QTest::newRow("denied") << "violation";
        QTest::newRow("denied deadline") << "violation";
        QTest::newRow("denied stop") << "violation";
        QTest::newRow("deadline") << "timeout";
        QTest::newRow("memory") << "memory_limit";
        QTest::newRow("output") << "output_limit";
        QTest::newRow("entries") << "tmp_limit";
        QTest::newRow("stop") << "stopped";
        QTest::newRow("lost") << "crashed";
        QTest::newRow("segv") << "crashed";
        QTest::newRow("segv full") << "memory_limit";
        QTest::newRow("exit1 says-memory") << "memory_limit";
        QTest::newRow("exit1 says-internal") << "error";
        QTest::newRow("exit1 says-internal full") << "memory_limit";
        QTest::newRow("exit1 says-tmp") << "tmp_limit";
        QTest::newRow("exit1 says-tmp /dev/full") << "error";
        QTest::newRow("exit1 says-nonsense") << "error";
        QTest::newRow("unstarted") << "jail_failure";
        QTest::newRow("unstarted lost") << "jail_failure";
        QTest::newRow("unstarted check") << "ok";
        QTest::newRow("unstarted check unchecked") << "jail_failure";
        QTest::newRow("unstarted syntax") << "syntax_error";
        QTest::newRow("unstarted complex") << "syntax_error";
        QTest::newRow("unstarted complex full") << "memory_limit";
        QTest::newRow("unstarted ban") << "rejected";
        QTest::newRow("unstarted check ban") << "rejected";
    }

    void verdicts()
    {
        QFETCH(const QString, verdict);
        const QString facts = QTest::currentDataTag();
        QCOMPARE(verdictAfter(facts), verdict);
        for (const char* claim : {" says-memory", " says-tmp", " says-other", " says-input-ended"})
            QVERIFY2(verdict == "ok" || verdictAfter(facts + claim) != "ok", claim);
    }

    void heldCalls_data()
    {
        QTest::addColumn<QByteArray>("call");
        QTest::addColumn<QByteArray>("paths");
        QTest::addColumn<int>("flags");
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("logged");
        const auto row = [](const char* call, const char* paths, int flags, int answer, const char* logged) {
            QTest::addRow("%s %s %o", call, paths, flags)
                << QByteArray(call) << QByteArray(paths) << flags << answer << logged;
        };
        row("openat", "/etc/ld.so.cache", O_RDONLY, 0, "");
        row("openat", "/etc/passwd", O_RDONLY, 0, "read /etc/passwd");
        row("openat", "/usr/lib/x.so/../../../etc/a.so", O_RDONLY, 0, "read /etc/a.so");
        row("openat", "a", O_WRONLY | O_CREAT, 0, "write /tmp/a");
        row("openat", "/dev/null", O_WRONLY, 0, "write /dev/null");
        row("openat", "../tmpx", O_WRONLY, EROFS, "write /tmpx; tried to write to /tmpx");
        row("openat", "/a", O_RDONLY | O_TRUNC, EROFS, "write /a; tried to write to /a");
        row("openat", "/a", O_RDONLY | O_CREAT, EROFS, "write /a; tried to write to /a");
        row("openat", "link", O_RDWR, EROFS, "write /etc/x; tried to write to /etc/x");
        row("openat", "link", O_RDWR | O_NOFOLLOW, 0, "write /tmp/link");
        row("openat", "/data/pipe", O_WRONLY, EROFS, "write /data/pipe; tried to write to /data/pipe");
        row("openat", "unreadable", O_WRONLY, EFAULT, "");
        row("mkdirat", "/usr/share", 0, 0, "");
        row("mkdirat", "/usr/new", 0, EROFS, "tried to make the folder /usr/new");
        row("unlinkat", "link", 0, 0, "");
        row("unlinkat", "/usr/share", 0, EROFS, "tried to remove /usr/share");
        row("renameat2", "a b", 0, 0, "");
        row("renameat2", "a /b", 0, EROFS, "tried to rename a file to or from /b");
        row("ptrace", "", 0, EPERM, "ptrace");
    }

    void heldCalls()
    {
        QFETCH(const QByteArray, call);
        QFETCH(const QByteArray, paths);
        QFETCH(const int, flags);
        const JailPlan plan = planJail({}, python()).value();
        FakeView view;
        view.paths = paths.split(' ');
        RunRecord record;
        RunObserver nobody;
        RunNotes notes(record, nobody);
        CallJudge judge(plan, view, notes);
        HeldCall held;
        held.name = call;
        // Each of these calls has its paths in the second and the fourth argument.
        held.arguments = {0, 1, static_cast<quint64>(flags), 2};
        QTEST(judge.judge(held, {}), "answer");
        notes.finish({});
        QCOMPARE(judge.hasDenied(), !record.activity.denials.isEmpty());

        QStringList logged;
        for (const FileAccess& file : record.activity.files)
            logged += (file.forWriting ? "write " : "read ") + file.path;
        for (const Denial& denial : record.activity.denials)
            logged += denial.kind == Denial::Kind::Write ? denial.detail.english() : denial.subject;
        QTEST(logged.join("; "), "logged");
    }

    void whatTheGuestSaysIsTypedAndInert()
    {
        QVERIFY(!GuestLine("").is("start") && !GuestLine("started").is("start"));
        const GuestLine line("finding\tnew\t?\t-3\tx\t\t\x1b[2J");
        QCOMPARE(std::tuple(line.number(3, 1), line.number(4, 1), line.number(5, 1), line.number(99)),
                 std::tuple(1, 1, 1, 0));
        QCOMPARE(line.text(6, 300), "␛[2J");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestJudging)
#include "test_judging.moc"
