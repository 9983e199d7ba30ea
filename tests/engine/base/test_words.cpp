#include "engine/base/csv.h"
#include "engine/base/words.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

using namespace arifos;
using namespace arifos::test;

/// Text that is split: a command line into words, and a table into cells.
class TestWords : public QObject {
    Q_OBJECT

private slots:
    void quotedWordsAreSplitAsTheShellSplitsThem()
    {
        const QStringList pieces{" ", "'", "\"", "\\", "$x", "*", "é", "\n", "a", "#", "`", "~", ";"};
        QRandomGenerator random(17);
        QStringList words;
        for (int i = 0; i < 300; ++i) {
            words.emplaceBack();
            for (int count = random.bounded(4); count > 0; --count)
                words.last() += pieces[random.bounded(pieces.size())];
        }
        QCOMPARE(shellWords(shellQuoted(words)), words);
        QCOMPARE(QString(shell("printf '%s|' " + shellQuoted(words)).out), words.join('|') + '|');
    }

    void typedWordsAreNotExpanded()
    {
        QCOMPARE(shellWords(" a\\ b \"c \\\" d\"  '' $HOME *"),
                 QStringList({"a b", "c \" d", "", "$HOME", "*"}));
        QVERIFY(!shellWords("a 'b"));
    }

    void aTableIsReadAsFarAsItIsWanted()
    {
        using Rows = QList<QStringList>;
        QCOMPARE(readCsv(u"a,\"b,\"\"c\"\"\nd\"\r\n,e", ',', 9, 9), Rows({{"a", "b,\"c\"\nd"}, {"", "e"}}));
        QCOMPARE(readCsv(u"1\t2\t3\n4\t5\t6\n7", '\t', 2, 2), Rows({{"1", "2"}, {"4", "5"}}));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestWords)
#include "test_words.moc"
