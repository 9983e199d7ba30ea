#include "engine/model/world.h"
#include "tests/support/case_files.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace arifos;
using namespace arifos::test;

/// The scripts of tests/rehearsals, through the command line and in real jails.
class TestRehearsals : public QObject {
    Q_OBJECT

private slots:
    void comesOut_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        for (const QString language : {"python", "javascript"}) {
            for (const QJsonObject& entry : readHeaded(testData("rehearsals/" + language + ".cases")))
                QTest::newRow(qPrintable(language + ": " + entry["id"].toString())) << entry;
        }
    }

    void comesOut()
    {
        QFETCH(const QJsonObject, entry);
        const QString file =
            scratchFile(entry.contains("language") ? "s.js" : "s.py", entry["code"].toString().toUtf8());
        const Finished finished = sandbox({"rehearse", file, "--budget", "5m"});
        const QString text = finished.out + finished.err;
        QStringList lines;
        QStringList found;
        for (const QByteArray& line : finished.out.split('\n'))
            lines += line.mid(10).simplified();
        for (const auto& each : QRegularExpression(R"( s\.\w+:(\d+): ([a-z-]+): )").globalMatch(text))
            found += each.captured(2) + ':' + each.captured(1);
        QVERIFY2(found.join(' ') == entry["found"].toString(), qPrintable(text));
        QCOMPARE(finished.status, found.isEmpty() ? 0 : 1);
        for (const QJsonValue pattern : QJsonArray::fromVariantList(entry["would"].toVariant().toList() +
                                                                    entry["not"].toVariant().toList())) {
            const auto fits = [&](const QString& line) { return matchesPattern(pattern.toString(), line); };
            QVERIFY2(std::any_of(lines.cbegin(), lines.cend(), fits) ==
                         entry["would"].toArray().contains(pattern),
                     qPrintable(pattern.toString() + '\n' + text));
        }
        const auto counts = QRegularExpression(R"((\d+) of (\d+) statement)").match(text);
        QVERIFY2(counts.hasMatch() &&
                     counts.captured(2).toInt() - counts.captured(1).toInt() == entry["missed"].toInt(),
                 qPrintable(text));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestRehearsals)
#include "test_rehearsals.moc"
