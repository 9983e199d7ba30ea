#pragma once

#include "engine/intake/intake.h"
#include "engine/pool/jail_pool.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace arifos::test {

/// Gives the test a private home and, when ARIFOS_TEST_AS_USER is set, an ordinary user's ids.
void enterTestWorld();
/// False when a process that the test started is still there, even as a zombie.
bool leftNothingBehind();

/// A folder that lasts as long as the test, which the jail's user may enter.
QString scratchFolder();
QString scratchFile(const QString& name, const QByteArray& content, bool executable = false);
/// A file below tests/.
QByteArray testData(const QString& path);

Policy policyFrom(const QByteArray& json);
Policy withoutBans();
RunRequest requestOf(const QByteArray& code, const Policy& policy = {}, const Language& language = python());

// Each of these has a pool of its own, so no jail is left when it returns.
RunRecord execute(const RunRequest& request);
RunRecord run(const QByteArray& code, const Policy& policy = {}, const Language& language = python());
Intake takeInJailed(const QString& text, const Language* known = nullptr);

/// A record that no jail made, for rules that need none. Each has a new id.
RunRecord recordOf(const RunRequest& request, Verdict verdict = Verdict::Ok, const QByteArray& out = {});

/// Every process below this one. Orphans count: the test is their subreaper.
QList<pid_t> descendants(pid_t of);
/// Reaps orphans that have ended, as init would, until none is left or a few seconds have passed.
bool orphansEnd();

/// While it lives, "bwrap" on PATH is this shell script.
class FakeBwrap {
public:
    explicit FakeBwrap(const QByteArray& script);
    Q_DISABLE_COPY_MOVE(FakeBwrap)
    ~FakeBwrap();

    /// A script that runs the real bwrap with the words `from` replaced by the words `to`.
    static QByteArray replacing(const QByteArray& from, const QByteArray& to);

private:
    QByteArray m_path = qgetenv("PATH");
};

QList<QJsonObject> jsonLines(const QByteArray& text);

struct Finished {
    int status = -1;
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QJsonObject record() const;
    [[nodiscard]] QList<QJsonObject> records() const;
};

/// arifos-sandbox, at a path that the test's user can reach.
QString commandLine();
Finished runProcess(const QString& program, const QStringList& arguments, const QByteArray& input = {});
Finished sandbox(const QStringList& arguments, const QByteArray& input = {});
/// A bash script in which $S is arifos-sandbox.
Finished shell(const QString& script);

using Suite = int (*)(int argc, char** argv);
/// Always true.
bool addSuite(const char* file, Suite suite);

template <class Application, class Test>
int runSuite(int argc, char** argv)
{
    enterTestWorld();
    const Application application(argc, argv);
    const int failures = [&] {
        Test test;
        return QTest::qExec(&test, argc, argv);
    }();
    return leftNothingBehind() ? failures : 1;
}

inline QString asText(const Phrase& phrase)
{
    return phrase.english();
}

template <class Text>
QString asText(const Text& text)
{
    return QString(text);
}

} // namespace arifos::test

/// Fails with the summary, which names the cause on a host that cannot build a jail.
#define VERIFY_VERDICT(result, expected)                                                                     \
    do {                                                                                                     \
        const ::arifos::RunRecord& outcome = (result);                                                       \
        QVERIFY2(nameOf(outcome.verdict) == (expected),                                                      \
                 qPrintable(nameOf(outcome.verdict) + ": " + outcome.summary.english() + '\n' +              \
                            outcome.err.right(600)));                                                        \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const auto whole = ::arifos::test::asText(text);                                                     \
        QVERIFY2(whole.contains(part), qPrintable(whole.left(1500)));                                        \
    } while (false)

/// Makes the class `Test` the suite that is named as its file.
#define ARIFOS_TEST_SUITE(Application, Test)                                                                 \
    static const bool registered##Test =                                                                     \
        ::arifos::test::addSuite(__FILE__, ::arifos::test::runSuite<Application, Test>);
