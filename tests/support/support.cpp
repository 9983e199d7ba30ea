#include "tests/support/support.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/jail/process_setup.h"
#include "engine/policy/policy_file.h"
#include "engine/running/jailed_intake.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arifos::test {
namespace {

// An id that no account has, so that the test owns nothing on the host.
constexpr uid_t kOrdinaryUser = 64321;

constexpr auto kOpenToAll = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup |
                            QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;

void becomeOrdinaryUser()
{
    // The build folder may be closed to that user.
    const QString copy = scratchFolder() + "/arifos-sandbox";
    const gid_t extraGroup = kOrdinaryUser + 1;
    if (!QFile::copy(ARIFOS_COMMAND_LINE, copy) || !QFile::setPermissions(copy, kOpenToAll) ||
        chown(qPrintable(scratchFolder()), kOrdinaryUser, kOrdinaryUser) != 0 ||
        setgroups(1, &extraGroup) != 0 || setgid(kOrdinaryUser) != 0 || setuid(kOrdinaryUser) != 0 ||
        prctl(PR_SET_DUMPABLE, 1) != 0)
        qFatal("Cannot become an ordinary user");
}

} // namespace

void enterTestWorld()
{
    prepareProcess();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (qEnvironmentVariableIsSet("ARIFOS_TEST_AS_USER"))
        becomeOrdinaryUser();
    QDir::setCurrent(scratchFolder());
    QDir().mkdir("home", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    qputenv("HOME", QFile::encodeName(scratchFolder() + "/home"));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(scratchFolder() + "/config"));
    qputenv("XDG_STATE_HOME", QFile::encodeName(scratchFolder() + "/state"));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(scratchFolder() + "/home"));
    qputenv("PATH", "/usr/local/bin:/usr/bin:/bin");
    qputenv("LC_ALL", "C.UTF-8");
    // From git 2.47 on, a commit leaves that running in the background.
    qputenv("GIT_CONFIG_PARAMETERS", "'maintenance.auto=false'");
    qunsetenv("LANGUAGE");
}

bool leftNothingBehind()
{
    const QList<pid_t> left = descendants(getpid());
    if (!left.isEmpty())
        qCritical() << "FAIL: processes were left behind:" << left;
    return left.isEmpty();
}

QString scratchFolder()
{
    // Not TMPDIR, which may lie in a folder that the jail's user cannot enter.
    static const QTemporaryDir folder("/var/tmp/arifos-test-XXXXXX");
    static const bool opened = QFile::setPermissions(folder.path(), kOpenToAll);
    if (!opened)
        qFatal("Cannot make a scratch folder");
    return folder.path();
}

QString scratchFile(const QString& name, const QByteArray& content, bool executable)
{
    QString path = scratchFolder() + '/' + name;
    QDir().mkpath(QFileInfo(path).path());
    if (!writeFile(path, content) || (executable && !QFile::setPermissions(path, kOpenToAll)))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray testData(const QString& path)
{
    return resourceBytes("tests/" + path);
}

Policy policyFrom(const QByteArray& json)
{
    const auto policy = parsePolicy(json);
    if (!policy)
        qFatal("%s", qPrintable(policy.error().message.english()));
    return *policy;
}

Policy withoutBans()
{
    return policyFrom(testData("cases/no-bans.json"));
}

RunRequest requestOf(const QByteArray& code, const Policy& policy, const Language& language)
{
    return {.program = {code, language}, .policy = policy};
}

RunRecord execute(const RunRequest& request)
{
    return JailPool().run(request);
}

RunRecord run(const QByteArray& code, const Policy& policy, const Language& language)
{
    return execute(requestOf(code, policy, language));
}

Intake takeInJailed(const QString& text, const Language* known)
{
    JailPool pool;
    return takeInWithJail(pool, text, {.named = known}, {}, StopEvent());
}

RunRecord recordOf(const RunRequest& request, Verdict verdict, const QByteArray& out)
{
    static int made = 0;
    RunRecord record;
    record.request = request;
    record.id = QString::number(++made).rightJustified(12, 'a');
    record.verdict = verdict;
    record.ran =
        verdict != Verdict::SyntaxError && verdict != Verdict::Rejected && verdict != Verdict::JailFailure;
    record.out = out;
    record.settle();
    return record;
}

QList<pid_t> descendants(pid_t of)
{
    QList<pid_t> found;
    const QByteArray tasks = "/proc/" + QByteArray::number(of) + "/task/";
    for (const QByteArray& task : listFolderAt(AT_FDCWD, tasks.constData())) {
        const QByteArray children =
            readFileAt(AT_FDCWD, (tasks + task + "/children").constData()).value_or("");
        for (const QByteArray& child : children.split(' ')) {
            if (!child.isEmpty())
                found << child.toInt() << descendants(child.toInt());
        }
    }
    return found;
}

bool orphansEnd()
{
    for (int tries = 0; tries < 500; ++tries) {
        while (waitpid(-1, nullptr, WNOHANG) > 0) {
        }
        if (descendants(getpid()).isEmpty())
            return true;
        QThread::msleep(10);
    }
    return false;
}

FakeBwrap::FakeBwrap(const QByteArray& script)
{
    const QByteArray real = QStandardPaths::findExecutable("bwrap").toUtf8();
    const QString path = scratchFile("fake/bwrap", "#!/bin/bash\nREAL=" + real + '\n' + script + '\n', true);
    qputenv("PATH", QFile::encodeName(QFileInfo(path).path()) + ':' + m_path);
}

FakeBwrap::~FakeBwrap()
{
    qputenv("PATH", m_path);
}

QByteArray FakeBwrap::replacing(const QByteArray& from, const QByteArray& to)
{
    // No word of a Supermax command holds a space.
    return "set -f; words=\" $* \"; exec $REAL ${words/' " + from + " '/' " + to + " '}";
}

QList<QJsonObject> jsonLines(const QByteArray& text)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : text.trimmed().split('\n'))
        objects += QJsonDocument::fromJson(line).object();
    return objects;
}

QList<QJsonObject> Finished::records() const
{
    return jsonLines(out);
}

QJsonObject Finished::record() const
{
    return QJsonDocument::fromJson(out).object();
}

QString commandLine()
{
    return qEnvironmentVariableIsSet("ARIFOS_TEST_AS_USER") ? scratchFolder() + "/arifos-sandbox"
                                                            : ARIFOS_COMMAND_LINE;
}

Finished runProcess(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000))
        return {};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Finished sandbox(const QStringList& arguments, const QByteArray& input)
{
    return runProcess(commandLine(), arguments, input);
}

Finished shell(const QString& script)
{
    return runProcess("/bin/bash", {"-c", "S=$1; " + script, "bash", commandLine()});
}

} // namespace arifos::test
