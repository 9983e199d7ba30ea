#include "engine/change/changes.h"
#include "tests/support/repository.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace arifos;
using namespace arifos::test;

class TestEdits : public QObject {
    Q_OBJECT

private slots:
    void areApplied_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("end");
        for (const QString& each :
             QString('\n' + testData("edits/edits.cases").chopped(1)).split("\n=== ", Qt::SkipEmptyParts)) {
            QTest::newRow(qPrintable(each.section('\n', 0, 0))) << each << QByteArray("\n");
            QTest::newRow(qPrintable(each.section('\n', 0, 0) + ", CRLF")) << each << QByteArray("\r\n");
        }
    }

    void areApplied()
    {
        QFETCH(const QString, text);
        QFETCH(const QByteArray, end);
        Tree before;
        Tree after;
        QString reply;
        QString refusal;
        for (const QString& part : text.split("\n### ").mid(1)) {
            const QString word = part.section('\n', 0, 0).section(' ', 0, 0);
            const QString path = part.section('\n', 0, 0).section(' ', 1);
            const QByteArray body = (part.section('\n', 1) + '\n').toUtf8();
            const QByteArray asSaved = QByteArray(body).replace("\n", end);
            if (word == "before")
                before[path] = after[path] = {asSaved};
            else if (word == "after" && body == "\n")
                after.remove(path);
            else if (word == "after")
                after[path] = {
                    before.contains(path) || reply.contains("ove to") || reply.contains("rename to") ? asSaved
                                                                                                     : body};
            else
                (word == "reply" ? reply : refusal) = word == "reply" ? asSaved : body.trimmed();
        }
        const auto applied = applyReply(reply, before);
        QVERIFY2(applied.has_value() == refusal.isEmpty(),
                 applied ? "It was applied." : qPrintable(applied.error().feedback()));
        if (!applied) {
            VERIFY_CONTAINS(applied.error().message, refusal);
            return;
        }
        QCOMPARE(applied->first.keys(), after.keys());
        for (const QString& path : after.keys())
            QCOMPARE(QString(applied->first[path].content), QString(after[path].content));
    }

    /// Either it gives the file that git made it of, or it is refused as one that fits twice.
    void aRealDiffWithWrongNumbersNeverLandsElsewhere()
    {
        QRandomGenerator random(32);
        int placed = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArrayList lines;
            for (int count = random.bounded(1, 60); count > 0; --count)
                lines += QByteArrayList{"", "    x", "-- y", "++ z", "}", "@@"}.value(
                    random.bounded(round % 2 == 0 ? 6 : 30), QByteArray::number(count));
            QByteArrayList other = lines;
            for (int count = random.bounded(1, 4); count > 0 && !other.isEmpty(); --count) {
                const auto at = random.bounded(other.size());
                random.bounded(2) == 0 ? other.removeAt(at) : void(other.insert(at, "new"));
            }
            const Tree before{{"f.txt", {lines.join('\n') + (round % 5 == 0 ? "." : "\n")}}};
            const Tree after{{"f.txt", {other.join('\n') + (round % 7 == 0 ? "." : "\n")}}};
            const QString exact = patchBetween(before, after).value();
            const QString wrong = QString(exact)
                                      .remove(QRegularExpression("index .*\n"))
                                      .replace(QRegularExpression("(?m)^@@ -.*"), "@@ -3,2 +9,9 @@");
            for (const QString& reply : before == after ? QStringList() : QStringList{exact, wrong}) {
                const auto applied = applyReply(reply, before);
                QVERIFY2(applied ? applied->first == after
                                 : reply == wrong && applied.error().message.english().contains("twice"),
                         qPrintable(reply));
                placed += applied ? 1 : 0;
            }
        }
        QVERIFY(placed > 700);
    }

    void codeThatHasNoPlaceIsNamed()
    {
        const auto applied = applyReply("```diff\n-a\n+b\n```\nAlso:\n```python\nsetup()\n```\n",
                                        treeOfFiles({{"f.py", "a\n"}}));
        QCOMPARE(applied->second.leftOut.size(), 1);
    }

    void aWholeProgramIsNoEdit()
    {
        const Program program(shop::kCode);
        QVERIFY(!isEditOf(program, "```python\n" + shop::kFixed + "```\n"));
        QVERIFY(isEditOf(
            program,
            "```python\ndef label(name):\n    return name\n# ... rest of the code unchanged\n```\n"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestEdits)
#include "test_edits.moc"
