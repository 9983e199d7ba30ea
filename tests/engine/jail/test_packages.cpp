#include "engine/policy/policy_keys.h"
#include "engine/tuning/remedy.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::test;

/// What a policy lets a Python program have beyond Supermax.
class TestPackages : public QObject {
    Q_OBJECT

private slots:
    void debiansPackageWorksWithWhatItNeeds_data()
    {
        QTest::addColumn<QByteArray>("use");
        const auto row = [](const char* name, const QByteArray& use) { QTest::newRow(name) << use; };
        row("requests", "requests.Session().prepare_request(requests.Request('GET', 'http://a.test/é'))");
        row("httpx", "httpx.Client().build_request('GET', 'https://a.test')");
        row("aiohttp", "aiohttp.ClientTimeout(1)");
        row("bs4", "assert bs4.BeautifulSoup('<a>b</a>', 'html.parser').select('a')");
        row("yaml", "assert yaml.safe_load('a: 1') == {'a': 1}");
        row("dotenv", "dotenv.load_dotenv()");
        row("lxml", "import lxml.html; lxml.html.fromstring('<a/>')");
        row("PIL", "import PIL.Image; PIL.Image.new('RGB', (2, 2)).save('a.png')");
        row("openpyxl", "openpyxl.Workbook().save('a.xlsx'); openpyxl.load_workbook('a.xlsx')");
    }

    void debiansPackageWorksWithWhatItNeeds()
    {
        QFETCH(const QByteArray, use);
        Policy policy = policyFrom(R"({"timeout": 30})");
        policy.packages = {QTest::currentDataTag()};
        VERIFY_VERDICT(run("import " + QByteArray(QTest::currentDataTag()) + '\n' + use, policy), "ok");
        VERIFY_VERDICT(run("import coverage", policy), "rejected");
    }

    void aPackageStillMeetsTheKernel()
    {
        const Policy policy = policyFrom(R"({"timeout": 30, "packages": ["requests"]})");
        // The jail's own loopback.
        VERIFY_VERDICT(run("import requests\nrequests.get('http://127.0.0.1:9')", policy), "violation");
    }

    void oneStepAllowsJustTheHarmlessModule()
    {
        const QByteArray code = "from urllib.parse import urlparse\nprint(urlparse('a://b/c').path)";
        const RunRecord blocked = run(code);
        VERIFY_VERDICT(blocked, "rejected");
        const Policy policy = remedyFor(blocked, {}).value().policy;
        QCOMPARE(leaningOf(policy), Leaning::Looser);
        QCOMPARE(run(code, policy).out, "/c\n");
        VERIFY_VERDICT(run("from urllib import request", policy), "rejected");
        VERIFY_VERDICT(
            run("import importlib\nimportlib.import_module('urllib.' + 'request'.lower())", policy),
            "violation");
        VERIFY_CONTAINS(remedyFor(run("from urllib import parse, request"), {}).value().title, "Rehearse");

        const QString file = scratchFile("u.py", code);
        VERIFY_CONTAINS(sandbox({"run", file}).err, "try: --allow urllib.parse");
        QCOMPARE(sandbox({"run", file, "--allow", "urllib.parse"}).out, "/c\n");
        QCOMPARE(sandbox({"run", file, "--allow", "urlib"}).status, 125);
    }

    void pythonHeedsThePolicysVariables()
    {
        const QByteArray code =
            "import os, sys\nprint(hash('a'), os.getenv('PYTHONHASHSEED'), sys.flags.optimize)";
        const QList<QByteArray> usual = run(code).out.simplified().split(' ');
        const QList<QByteArray> given =
            run(code, policyFrom(R"({"env": {"PYTHONHASHSEED": 7, "PYTHONOPTIMIZE": 1}})"))
                .out.simplified()
                .split(' ');
        QCOMPARE(usual.mid(1).join(' '), "None 0");
        QCOMPARE(given.mid(1).join(' '), "7 1");
        QVERIFY(usual.first() != given.first());
    }

    void aSearchPathDoesNotLiftTheBans()
    {
        const Policy policy = policyFrom(R"({"files": true, "env": {"PYTHONPATH": "/tmp:/"}})");
        VERIFY_VERDICT(run("import builtins\ngetattr(builtins, 'EVAL'.lower())('1')", policy), "violation");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPackages)
#include "test_packages.moc"
