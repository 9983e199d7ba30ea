#include "engine/base/files.h"
#include "engine/policy/policy_keys.h"
#include "engine/policy/policy_library.h"
#include "engine/prompt/prompt.h"
#include "tests/support/support.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

QString observedState(const RunRecord& result)
{
    QString state;
    for (const Check& check : result.checks)
        state += check.name.english() + ": " + check.observed.english() + '\n';
    return state;
}

/// A virtual environment in which `wanted` requires `needed`, and `other` is only installed.
QString makeVenv()
{
    const QString real = QFileInfo(Policy().interpreters["python"]).canonicalFilePath();
    const QString site = "venv/lib/" + QFileInfo(real).fileName() + "/site-packages/";
    scratchFile("venv/pyvenv.cfg", "");
    scratchFile(site + "wanted/__init__.py", "from needed import VALUE");
    scratchFile(site + "Wanted_Thing-1.0.dist-info/RECORD", "wanted/__init__.py,,\n../../../bin/tool,,\n");
    scratchFile(site + "Wanted_Thing-1.0.dist-info/METADATA",
                "Requires-Dist: Needed (>=1)\nRequires-Dist: other; extra == 'all'\n");
    scratchFile(site + "needed.py", "VALUE = 42");
    scratchFile(site + "needed-1.0.egg-info/top_level.txt", "needed\n");
    scratchFile(site + "other.py", "");
    scratchFile(site + "other-1.0.dist-info/RECORD", "other.py,,\n");
    QDir().mkpath("venv/bin");
    QFile::link(real, "venv/bin/python");
    return scratchFolder() + "/venv/bin/python";
}

} // namespace

class TestPolicyKeys : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_base.interpreters["python"] = makeVenv();
        scratchFile("data/a b/file", "shown");
        // An installation outside /usr: its own binary, and the system's library.
        const QString real = QFileInfo(m_base.interpreters["python"]).canonicalFilePath();
        scratchFile("prefix/bin/python3", readFile(real, mebibytes(64).count).value(), true);
        scratchFile("prefix/bin/node", "#!/usr/bin/false", true);
    }

    void eachKey_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("code");
        // Where the change has to show, besides the program's behaviour: command, read-back, prompt.
        QTest::addColumn<QString>("shows");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* key, const QString& text, const QByteArray& code, const char* shows,
                            const char* before, const char* after) {
            QTest::newRow(key) << text << code << shows << before << after;
        };
        const QByteArray data = scratchFolder().toUtf8() + "/data/a b";
        row("timeout", "200ms", "import time; time.sleep(0.4)", "crp", "ok", "timeout");
        row("memory", "256 MB", "bytes(200 << 20)", "crp", "memory_limit", "ok");
        row("stack", "1M",
            "import sys; sys.setrecursionlimit(9999); f = lambda n: n and sum(map(f, [n - 1])); f(3000)",
            "cr", "ok", "crashed");
        row("tmp_size", "1M", "open('a', 'wb').write(bytes(2 << 20))", "crp", "ok", "tmp_limit");
        row("output", "1K", "print('x' * 2000)", "p", "ok", "output_limit");
        row("threads", "true", "import threading; threading.Thread().start()", "crp", "violation", "ok");
        row("files", "true", "import os; assert os.path.dirname(__file__) == os.getcwd()", "p", "error",
            "ok");
        row("stand_ins", "true", "import os; assert os.system('true')", "p", "rejected", "ok");
        row("banned.python", "math", "import math", "p", "ok", "rejected");
        row("banned.javascript", "", "require('net')", "p", "rejected", "ok");
        row("packages", "wanted-thing", "import wanted; assert wanted.VALUE == 42", "crp", "rejected", "ok");
        row("mounts", '"' + data + '"', "assert open('" + data + "/file').read() == 'shown'", "crp", "error",
            "ok");
        row("env", "\"GREETING=a b\"", "import os; assert os.environ['GREETING'] == 'a b'", "crp", "error",
            "ok");
        row("interpreters.python", scratchFolder() + "/prefix/bin/python3",
            "import sys; assert '/prefix/' in sys.executable", "cr", "error", "ok");
        row("interpreters.javascript", scratchFolder() + "/prefix/bin/node", "1", "cr", "ok", "jail_failure");
    }

    void eachKey()
    {
        QFETCH(const QString, text);
        QFETCH(const QByteArray, code);
        QFETCH(const QString, shows);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const QList<PolicyKey> keys = policyKeys();
        const PolicyKey key =
            *std::find_if(keys.begin(), keys.end(), [](auto& k) { return k.id == QTest::currentDataTag(); });
        m_covered += key.id;
        const Language& language = *languageNamed(key.language()).value_or(&python());
        const Policy changed = key.applied(m_base, text).value();
        QCOMPARE(key.applied(m_base, key.textIn(changed)).value(), changed);
        QVERIFY(key.leaningIn(changed) != Leaning::Same);

        const RunRecord was = run(code, m_base, language);
        const RunRecord is = run(code, changed, language);
        VERIFY_VERDICT(was, before);
        VERIFY_VERDICT(is, after);
        QCOMPARE(is.command != was.command, shows.contains('c'));
        QCOMPARE(observedState(is) != observedState(was), shows.contains('r'));
        QCOMPARE(systemPrompt(*planJail(changed, language)) != systemPrompt(*planJail(m_base, language)),
                 shows.contains('p'));
    }

    void noKeyIsLeftOut() { QCOMPARE(m_covered.size(), policyKeys().size()); }

    void aPackageBringsOnlyWhatItRequires()
    {
        Policy policy = m_base;
        policy.packages = {"wanted"};
        VERIFY_VERDICT(run("import needed", policy), "ok");
        VERIFY_VERDICT(run("import other", policy), "rejected");
        VERIFY_CONTAINS(run("import importlib; importlib.import_module('oth' + 'er')", policy).summary,
                        "ModuleNotFoundError");
        policy.packages = {"absent"};
        VERIFY_CONTAINS(run("", policy).summary, "\"absent\" is not installed");
    }

    void aMountIsReadOnlyEvenBelowTmp()
    {
        const QTemporaryDir folder("/tmp/arifos-test-XXXXXX");
        QFile::setPermissions(folder.path(), QFile::Permissions(0x7777));
        Policy policy;
        policy.mounts = {folder.path()};
        VERIFY_VERDICT(run("open('" + folder.path().toUtf8() + "/x', 'w')", policy), "violation");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aMountThatWouldUndoTheJailIsRefused()
    {
        QVERIFY(QFile::link("/proc", "to-proc") && QFile::link(QDir::homePath(), "to-home"));
        for (const QString& path :
             QStringList{"/", "/tmp", "/home", "/home/anyone", "/root", "/proc", "/sys/kernel", "/dev",
                         "/dev/shm", "/run", "/var/run", QDir::homePath(), scratchFolder(),
                         scratchFolder() + "/to-proc", scratchFolder() + "/to-home"}) {
            Policy policy;
            policy.mounts = {path};
            const auto plan = planJail(policy, python());
            QVERIFY2(!plan && plan.error().message.english().contains("would undo the jail"),
                     qPrintable(path));
        }
    }

    void leaning()
    {
        QCOMPARE(leaningOf(policyFrom(R"({"name": "other"})")), Leaning::Same);
        QCOMPARE(leaningOf(*policyNamed("tight")), Leaning::Stricter);
        const Policy mixed =
            policyFrom(R"({"timeout": 1, "memory": "1g", "banned": {"python": ["random"]}})");
        QCOMPARE(keysThatLean(mixed, Leaning::Looser), QStringList({"memory", "banned.python"}));
        QCOMPARE(keysThatLean(mixed, Leaning::Stricter), QStringList{"timeout"});
    }

    void namedPoliciesAreSharedWithTheCommandLine()
    {
        Policy policy = policyFrom(R"({"name": "my own", "memory": "300M"})");
        QVERIFY(savePolicy(policy));
        const QJsonObject shown = sandbox({"policy", "--policy", "my own", "--json"}).record();
        QCOMPARE(shown["policy"]["memory"], "300M");
        for (const QString& name : policyNames()) {
            for (const Language* language : languages())
                VERIFY_VERDICT(run("1", *policyNamed(name), *language), "ok");
        }
        for (const char* name : {"Supermax", "tight", "../up", ""}) {
            policy.name = name;
            QVERIFY2(!savePolicy(policy), name);
        }
        // A file in the working folder cannot stand in for Supermax.
        scratchFile("supermax", R"({"timeout": "1h"})");
        QCOMPARE(loadPolicy("supermax").value(), Policy());
    }

private:
    Policy m_base;
    QSet<QString> m_covered;
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPolicyKeys)
#include "test_policy_keys.moc"
