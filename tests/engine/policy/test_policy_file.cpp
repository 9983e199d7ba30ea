#include "engine/policy/policy_file.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStringEncoder>

using namespace arifos;
using namespace arifos::test;
using namespace std::chrono_literals;

class TestPolicyFile : public QObject {
    Q_OBJECT

private slots:
    void units()
    {
        for (const char* text : {"5", "5s", " 5 S ", "5000ms", "5.0"})
            QCOMPARE(parseTimeout(text).value(), 5s);
        QCOMPARE(parseTimeout("1m").value(), 60s);
        QCOMPARE(parseTimeout("3600").value(), 1h);
        QVERIFY(!parseTimeout("3600.001"));
        for (const char* text : {"131072", "128M", "128 MB", "128MiB", "0.125g"})
            QCOMPARE(parseMemory(text).value(), mebibytes(128));
        QVERIFY(parseMemory("16g") && !parseMemory("16385M"));
        QCOMPARE(describe(1803ms), "1.8 s");
        QCOMPARE(describe(kibibytes(42200)), "41.2 MiB");
    }

    void aKeyThatIsLeftOutKeepsItsValueAtAnyDepth()
    {
        QCOMPARE(policyFrom("{}"), Policy());
        Policy wanted;
        wanted.banned["python"].clear();
        QCOMPARE(policyFrom(R"({"banned": {"python": []}, "interpreters": {}})"), wanted);
    }

    void aFileAsPeopleTypeIt()
    {
        const QString text =
            "{\r\n\"timeout\": \"5\",\r\n\"memory\": \"128 MB\", \"tmp_size\": 65536\r\n}\r\n";
        QCOMPARE(policyFrom("\xef\xbb\xbf" + text.toUtf8()), Policy());
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(policyFrom(utf16.encode(text)), Policy());
    }

    void errors_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow(R"({"timout": 5})") << R"(Did you mean "timeout")";
        QTest::newRow(R"({"memory_limit": 5})") << R"(Did you mean "memory")";
        QTest::newRow(R"({"banned": {"pyton": []}})")
            << R"(banned: unknown key "pyton". Did you mean "python")";
        QTest::newRow(R"({"timeout": 0})") << R"(timeout: "0" is not a time)";
        QTest::newRow(R"({"timeout": null})") << R"(timeout: "null")";
        QTest::newRow(R"({"threads": "no"})") << "threads: expected true or false";
        QTest::newRow(R"({"mounts": ["data"]})") << "absolute path";
        QTest::newRow(R"({"banned": {"python": "eval"}})") << "python: expected a list";
        QTest::newRow(R"({"env": {"A B": "1"}})") << R"("A B" is not a variable)";
        QTest::newRow(R"({"version": 2, "aardvark": 1})") << "reads version 1";
        QTest::newRow("{\n\"timeout\": 5,\n}") << "line 3";
        QTest::newRow("{\"timeout\": 1, \"env\": {\"timeout\": \"{\"}, \"timeout\": 9}") << "is given twice";
        QTest::newRow("[]") << "expected an object";
    }

    void errors()
    {
        QFETCH(const QString, message);
        const auto policy = parsePolicy(QTest::currentDataTag());
        QVERIFY(!policy);
        VERIFY_CONTAINS(policy.error().message, message);
    }

    void everyPolicyRoundTrips()
    {
        QRandomGenerator random(11);
        const auto size = [&](Bytes least) {
            return Bytes{least.count + (random.bounded(4096LL) << random.bounded(18))};
        };
        const auto some = [&](QStringList items) {
            items.removeIf([&](auto&) { return random.bounded(2) == 0; });
            return items;
        };
        for (int round = 0; round < 300; ++round) {
            Policy policy;
            policy.name = "naïve \"" + QString::number(round);
            policy.timeout = Milliseconds(random.bounded(1, 3601) * (random.bounded(2) == 0 ? 1 : 1000));
            policy.memory = size(mebibytes(20));
            policy.stack = mebibytes(random.bounded(1, 1025));
            policy.tmpSize = size(kibibytes(4));
            policy.output = size(Bytes{1});
            policy.threads = random.bounded(2) == 0;
            for (QStringList& names : policy.banned)
                names = some(names);
            policy.packages = some({"numpy", "ruamel.yaml"});
            policy.mounts = some({"/srv/a b", "/opt/é"});
            for (const QString& name : some({"A", "_b2"}))
                policy.env.insert(name, "x = \"1\"\n");
            QCOMPARE(policyFrom(QJsonDocument(toJson(policy)).toJson()), policy);
            QVERIFY(sha256(policy) != sha256(Policy()));
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestPolicyFile)
#include "test_policy_file.moc"
