#include "engine/base/files.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace arifos;
using namespace arifos::test;

namespace {

Finished inLocale(const QString& setting, const QStringList& arguments, const QByteArray& input = {})
{
    return runProcess("/usr/bin/env",
                      QStringList{"-u", "LC_ALL", "LANG=C.UTF-8", setting, commandLine()} + arguments, input);
}

Finished inMalay(const QStringList& arguments, const QByteArray& input = {})
{
    return inLocale("LANG=ms_MY.UTF-8", arguments, input);
}

/// Without what differs from one run to the next.
QString steady(const QByteArray& json)
{
    return QString(json).remove(QRegularExpression("\"id\":\"\\w+\"|[0-9.]+"));
}

} // namespace

/// People get their language, and programs always get the same.
class TestLocale : public QObject {
    Q_OBJECT

private slots:
    void theLocaleChoosesTheLanguage()
    {
        const auto said = [](const QString& setting) { return inLocale(setting, {"import socket"}).err; };
        for (const QString malay : {"LANG=ms_MY.UTF-8", "LC_MESSAGES=ms_BN", "LANGUAGE=de:ms"})
            VERIFY_CONTAINS(said(malay), "arifos-sandbox: rejected: Tidak dijalankan: socket dilarang");
        for (const QString english : {"LANG=de_DE.UTF-8", "LANGUAGE=en:ms", "LANG=C"})
            VERIFY_CONTAINS(said(english), "arifos-sandbox: rejected: Did not run: socket is banned");
    }

    void jsonAndStatusAreTheSame_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("input");
        const auto row = [](const QString& words, const QByteArray& input = {}) {
            QTest::newRow(qPrintable(words + ' ' + input)) << words.split(' ') << input;
        };
        for (const QByteArray code :
             {"1 / 0", "(", "import socket, numpy", "open('/x', 'w')", "import os; os.fork()",
              "bytearray(1 << 30)", "import os; os.abort()", "while True: pass",
              "Run `pip install a`:\n```python\n  exit(“\u200B”)\n```"})
            row("run - --json --lang python --timeout 1", code);
        row("batch -", "nonsense\n{\"code\": \"eval\"}\n{\"code\": \"1\", \"language\": \"ruby\"}");
        row("policy --json");
        row("doctor --json --memory 32M");
        row("prompt");
        row("history verify --json --head " + QString(64, 'a'));
    }

    void jsonAndStatusAreTheSame()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, input);
        const Finished english = sandbox(arguments, input);
        const Finished malay = inMalay(arguments, input);
        QVERIFY(!english.out.isEmpty());
        QCOMPARE(steady(malay.out), steady(english.out));
        QCOMPARE(malay.status, english.status);
    }

    void theHistoryIsKeptInEnglishAndReadInEither()
    {
        const QString id = inMalay({"--json", "--keep", "open('/%2', 'w')"}).record()["id"].toString();
        const QByteArray stored = sandbox({"history", "export"}).out;
        QCOMPARE(inMalay({"history", "export"}).out, stored);
        VERIFY_CONTAINS(stored, "Denied: it tried to write to /%2.");
        QVERIFY(!stored.contains("cuba") && !stored.contains("phrases"));
        VERIFY_CONTAINS(sandbox({"history", "show", id}).out, "violation: Denied: it tried to write to /%2.");
        const QString shown = inMalay({"history", "show", id}).out;
        VERIFY_CONTAINS(shown, "violation: Dihalang: ia cuba menulis ke /%2.");
        QVERIFY2(!shown.contains("tried"), qPrintable(shown));
    }

    void aReportIsInMalayBesideEnglishJson()
    {
        // A jail that cannot be built makes the audit quick.
        const FakeBwrap bwrap(FakeBwrap::replacing("--size 67108864", ""));
        const QByteArray json = inMalay({"audit", "--json", "--report", "audit.html"}).out;
        const QString report = readFile("audit.html", mebibytes(8).count).value();
        for (const auto& [english, malay] :
             {std::pair("It cannot start a thread.", "Ia tidak boleh memulakan bebenang."),
              {"Outside the jail", "Di luar penjara"},
              {"The jail is not what", "Penjara tidak seperti"}}) {
            QVERIFY2(json.contains(english) && !json.contains(malay), english);
            QVERIFY2(report.contains(malay) && !report.contains(english), malay);
        }
        VERIFY_CONTAINS(report, "<html lang=\"ms\">");
        VERIFY_CONTAINS(report, "Perkara yang tidak dijanjikan");
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestLocale)
#include "test_locale.moc"
