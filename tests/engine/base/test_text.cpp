#include "engine/base/text.h"
#include "tests/support/support.h"

#include <QRandomGenerator>

using namespace arifos;

class TestText : public QObject {
    Q_OBJECT

private slots:
    void controlsAreSpelledOut()
    {
        QCOMPARE(inert(u"a\x1b[2J\tb\r\nc\rd\u009b\u202e"), "a␛[2J\tb\nc␍d<U+009B><U+202E>");
        QCOMPARE(inertLine(u"a\nb"), "a␊b");
        QCOMPARE(inertLine(u"a😀b", 2), "a…");
    }

    void aStreamDecodesTheSameWhereverItIsSplit()
    {
        const QByteArray bytes = QString("é😀\r\n\x1b世界\r").toUtf8();
        for (qsizetype at = 0; at <= bytes.size(); ++at) {
            InertDecoder decoder;
            QString text = decoder.decode(bytes.first(at));
            text += decoder.decode(bytes.sliced(at));
            QCOMPARE(text + decoder.finish(), "é😀\n␛世界␍");
        }
    }

    void noBytesGetAControlThrough()
    {
        QRandomGenerator random(7);
        InertDecoder decoder;
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes;
            while (bytes.size() < 16)
                bytes += static_cast<char>(random.bounded(256));
            for (const QChar unit : decoder.decode(bytes))
                QVERIFY(unit.category() != QChar::Other_Control || unit == '\n' || unit == '\t');
        }
    }

    void withinMeansWholeNames()
    {
        QVERIFY(isWithin(u"/tmp", u"/tmp") && isWithin(u"/tmp/a", u"/tmp") && isWithin(u"/tmp", u"/"));
        QVERIFY(!isWithin(u"/tmpfile", u"/tmp"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestText)
#include "test_text.moc"
