#include "engine/rehearse/world_file.h"
#include "tests/support/reviews.h"
#include "tests/support/support.h"

#include <QJsonArray>

using namespace arifos;
using namespace arifos::test;

namespace {

const QByteArray kRestarting =
    "import subprocess\nsubprocess.run(['systemctl', 'restart', 'app'], check=True)\n";

QByteArray jsonOf(QByteArray withApostrophes)
{
    return withApostrophes.replace('\'', '"');
}

QJsonValue runIn(const QByteArray& world, const QByteArray& code)
{
    return sandbox({"run", scratchFile("in." + languageOfText(code).extensions.first(), code), "--world",
                    scratchFile("world.json", jsonOf(world)), "--json"})
        .record();
}

QString reviewOf(const QByteArray& code, const QByteArray& cases = {})
{
    return outline(
        sandbox(QStringList{"review", scratchFile("reviewed.py", code), "--policy", "automation", "--json"} +
                (cases.isEmpty() ? QStringList()
                                 : QStringList{"--cases", scratchFile("cases.jsonl", jsonOf(cases))}))
            .record()
            .value("assessment"));
}

} // namespace

/// Worlds: their files, a run in one, and a case with one.
class TestWorlds : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsNamedByItsPlace_data()
    {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* place, const char* world) { QTest::newRow(place) << world << place; };
        row("line 2", "{\n'http': }");
        row("world.version", "{'version': 2}");
        row("world.htp", "{'htp': []}");
        row("world.http[0].match", "{'http': [{'match': 'users', 'replies': [{}]}]}");
        row("world.http[0].replies[1].status", "{'http': [{'match': '*', 'replies': [{}, {'status': 7}]}]}");
        row("world.http[0].replies[0]: give only one",
            "{'http': [{'match': '*', 'replies': [{'json': 1, 'text': ''}]}]}");
        row("world.commands[0].exit", "{'commands': [{'match': '*', 'exit': '1'}]}");
        row("world.env.A=B", "{'env': {'A=B': {}}}");
        row("world.files./usr/bin/a", "{'files': {'/usr/bin/a': {}}}");
        row("world.files./var/../proc", "{'files': {'/var/../proc': {}}}");
        row("world.files./etc/ld.so.preload", "{'files': {'/etc/ld.so.preload': {}}}");
        row("world.files.a.age", "{'files': {'a': {'age': 'old'}}}");
        row("line 3", "interactions:\n- request: [\n");
    }

    void aFaultIsNamedByItsPlace()
    {
        QFETCH(const QString, world);
        QFETCH(const QString, place);
        const Finished finished = sandbox({"rehearse", scratchFile("a.py", "1"), "--world",
                                           scratchFile("bad.json", jsonOf(world.toUtf8()))});
        QCOMPARE(finished.status, 125);
        VERIFY_CONTAINS(finished.err, "bad.json: " + place);
    }

    void recordingsLoseTheirCredentials()
    {
        const QByteArray har = jsonOf(
            "{'log': {'entries': [{'request': {'method': 'GET', 'url': "
            "'https://a.example.test/me?api_key=hidden-1',"
            "'headers': [{'name': 'Authorization', 'value': 'Bearer hidden-2'}]}, 'response': {'status': 200,"
            "'headers': [{'name': 'Set-Cookie', 'value': 'hidden-3'}, {'name': 'Link', 'value': "
            "'</me?access_token=hidden-4>'}], 'content': {'text': 'you sent "
            "hidden-2'}}}]}}");
        const QByteArray cassette =
            "interactions:\n- request:\n    method: GET\n    uri: "
            "https://a.example.test/me?api_key=hidden-1\n"
            "    headers: {Cookie: [a=hidden-2]}\n  response:\n    status: {code: 200}\n    headers: {}\n"
            "    body: {string: '{\"you sent\": \"hidden-2\", \"access_token\": \"hidden-3\"}'}\n";
        const QString file = scratchFile(
            "me.py",
            "import urllib.request as u\nprint(u.urlopen('https://a.example.test/me?api_key=x').read())");
        for (const QByteArray& text : {har, cassette}) {
            const Finished finished =
                sandbox({"run", file, "--world", scratchFile("recording", text), "--json"});
            VERIFY_CONTAINS(finished.record().value("stdout").toString(), "you sent");
            QVERIFY(!worldFromText(text).value().toText().contains("hidden"));
        }
    }

    void repliesComeInOrderAndTheLastRepeats()
    {
        const QByteArray world =
            "{'http': [{'match': 'GET http://a.example.test/*?x=1', 'replies': [{'text': 'query'}]},"
            "{'match': 'GET http://a.example.test/*', 'replies': [{'text': 'one'}, {'text': 'two'}]}]}";
        for (const QByteArray code :
             {"from urllib.request import urlopen\nfor end in ('', '?x=1', '?x=2', ''):\n"
              "    print(urlopen('http://a.example.test/b' + end).read().decode())\n",
              "for (const end of ['', '?x=1', '?x=2', ''])\n"
              "  console.log(await (await fetch('http://a.example.test/b' + end)).text());\n"}) {
            const QJsonValue record = runIn(world, code);
            QCOMPARE(record["stdout"], "one\nquery\ntwo\ntwo\n");
            QCOMPARE(record["transcript"][1]["target"], "http://a.example.test/b?x=1");
        }
    }

    void whatNothingMatchesFailsAndIsNamed()
    {
        const QJsonValue record = runIn("{}", kRestarting);
        QCOMPARE(record["verdict"], "error");
        VERIFY_CONTAINS(record["summary"].toString(), "systemctl");
    }

    void nothingOfTheHostEnters()
    {
        qputenv("ARIFOS_TEST_TOKEN", "real");
        const QJsonValue record =
            runIn("{'files': {'/etc/passwd': {'text': 'of the world'}}, 'env': {'ARIFOS_TEST_TOKEN': "
                  "{'secret': true}}}",
                  "import os\nprint(open('/etc/passwd').read(), os.environ['ARIFOS_TEST_TOKEN'])");
        VERIFY_CONTAINS(record["stdout"].toString(), "of the world made-up");
    }

    void theWallsStay()
    {
        for (const QByteArray code :
             {"import _socket\n_socket.socket()", "import os\nos.fork()", "open('/usr/a', 'w')"})
            QCOMPARE(runIn("{'files': {'/var/a/': {}}}", code)["verdict"], "violation");
    }

    void aWorldNeedsItsPolicy()
    {
        const Finished finished = sandbox(
            {"batch", "-"}, jsonOf("{'code': 'print(1)', 'world': {'env': {'A': {'value': 'b'}}}}\n"));
        VERIFY_CONTAINS(finished.out, "stand_ins");
        QVERIFY(finished.record().value("verdict") != "ok");
    }

    void onlyAWorldThatIsVouchedForIsGreen()
    {
        QCOMPARE(reviewOf(kRestarting), "amber made-up:2");
        const QByteArray marked = "{'world': {'commands': [{'match': 'systemctl *', 'made_up': true}]}, "
                                  "'expected_actions': ['systemctl restart *']}";
        QCOMPARE(reviewOf(kRestarting, marked), "amber made-up:2");
        const QByteArray vouched = QByteArray(marked).replace(", 'made_up': true", "");
        QCOMPARE(reviewOf(kRestarting, vouched), "green");
        VERIFY_CONTAINS(reviewOf(QByteArray(kRestarting).replace("restart", "stop"), vouched),
                        "red case-failed");
        VERIFY_CONTAINS(reviewOf(kRestarting + kRestarting, vouched), "red case-failed");
        VERIFY_CONTAINS(reviewOf("print(1)\n", vouched), "red case-failed");
    }

    void aSavedWorldReplaysItsRun()
    {
        const QString file = scratchFile(
            "named.py",
            "import json, urllib.request as u\nprint(json.load(u.urlopen('https://a.example.test', "
            "timeout=1))['a'][0]['name'])");
        const QJsonValue rehearsal =
            sandbox({"rehearse", file, "--save-world", "saved.json", "--json"}).record();
        QCOMPARE(rehearsal["runs"][0]["stdout"], "made-up-name\n");
        QCOMPARE(sandbox({"run", file, "--world", "saved.json"}).out, "made-up-name\n");
        QCOMPARE(sandbox({"rehearse", file, "--save-world", file}).status, 125);
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestWorlds)
#include "test_worlds.moc"
