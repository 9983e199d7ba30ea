#include "tests/support/support.h"

#include <QDir>
#include <QRegularExpression>

using namespace arifos;
using namespace arifos::test;

namespace {

QStringList matches(const QString& text, const QString& pattern)
{
    QStringList found;
    for (auto match = QRegularExpression(pattern).globalMatch(text); match.hasNext();)
        found += match.next().captured(1);
    return found;
}

QString optionsIn(const QString& text)
{
    QStringList names = matches(text, "(--[a-z]+)");
    names.removeDuplicates();
    names.sort();
    return names.join(' ');
}

QStringList pages()
{
    return QDir(":/tests/docs").entryList().replaceInStrings(QRegularExpression("^"), "docs/") << "README.md";
}

QString completed(const QString& words)
{
    const QString script = scratchFile("completion.bash", testData("packaging/share/completion.bash"));
    return shell("source " + script + "; COMP_WORDS=(arifos-sandbox " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _arifos_sandbox; echo -n \"${COMPREPLY[*]}\"")
        .out;
}

} // namespace

/// What the manual shows is what the command line does.
class TestManual : public QObject {
    Q_OBJECT

private slots:
    void examples_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString& page : pages()) {
            if (const QString text = testData(page); text.contains("```console"))
                QTest::newRow(qPrintable(page)) << text;
        }
    }

    /// In a console block, a command starts with "$ ". In its output, … stands for anything.
    void examples()
    {
        QFETCH(const QString, page);
        const QString blocks = '\n' + matches(page, "(?s)```console\n(.*?)```").join("");
        const QStringList examples = blocks.split("\n$ ", Qt::SkipEmptyParts);
        QVERIFY(!examples.isEmpty());
        int status = 0;
        for (const QString& example : examples) {
            QStringList lines = example.trimmed().split('\n');
            const QString command = lines.takeFirst();
            const Finished finished =
                shell(QString("exec 2>&1; PATH=$(dirname \"$S\"):$PATH; (exit %1)\n").arg(status) + command);
            status = finished.status;
            const QString shown = QRegularExpression::escape(lines.join('\n')).replace("\\…", ".*");
            const QRegularExpression pattern(QRegularExpression::anchoredPattern(shown),
                                             QRegularExpression::DotMatchesEverythingOption);
            QVERIFY2(pattern.match(QString(finished.out).trimmed()).hasMatch(),
                     qPrintable(command + '\n' + finished.out.left(1500)));
        }
    }

    void itIsShortAndEachPageBeginsWithACommandOrAPicture()
    {
        qsizetype words = 0;
        for (const QString& page : pages()) {
            const QString text = testData(page);
            words += page.endsWith("reference.md") ? 0 : text.simplified().count(' ') + 1;
            QVERIFY2(page == "README.md" || text.contains(QRegularExpression("^# .*\n\n(```|    |!\\[)")),
                     qPrintable(page));
        }
        QVERIFY2(words <= 12'000, qPrintable(QString::number(words)));
    }

    void everyLinkLeadsSomewhere()
    {
        QStringList places = pages() << "CHANGELOG.md";
        for (const QString& page : pages()) {
            for (const QString& heading : matches(testData(page), "\n#+ (.*)"))
                places +=
                    page + '#' + heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
        }
        for (const QString& page : pages() + QStringList("CHANGELOG.md")) {
            for (const QString& link : matches(testData(page), R"(\]\(((?:[\w/-]+\.md|#)[^)]*)\))")) {
                const QString place = (link.startsWith('#')       ? page
                                       : page.startsWith("docs/") ? "docs/"
                                                                  : "") +
                                      link;
                QVERIFY2(places.contains(place), qPrintable(page + ": " + link));
            }
        }
    }

    void everyOptionIsInTheSynopsisTheHelpTheManPageAndTheCompletion()
    {
        const QStringList synopses =
            matches(testData("docs/reference.md"), "\n    arifos-sandbox ([a-z]+ [A-Z ].*)");
        QStringList verbs = completed("''").split(' ');
        const QString manPage = testData("packaging/share/arifos-sandbox.1").replace("\\-", "-");
        QString all;
        for (const QString& synopsis : synopses) {
            const QString verb = synopsis.section(' ', 0, 0);
            QVERIFY2(verbs.removeOne(verb), qPrintable(verb));
            const QString taken = optionsIn(QString(sandbox({verb, "--x"}).err).section("here are", 1));
            QCOMPARE(optionsIn(synopsis + (QStringList{"history", "verify", "receipt"}.contains(verb)
                                               ? ""
                                               : " --policy --timeout --memory")),
                     taken);
            QCOMPARE(optionsIn(completed(verb + " --")), optionsIn(taken + " --help"));
            const QString help = sandbox({verb, "--help"}).out;
            QVERIFY2(help.startsWith("Usage: arifos-sandbox " + verb), qPrintable(help));
            QCOMPARE(optionsIn(help), optionsIn(taken + " --help"));
            // In the man page, a verb's entry ends with its options.
            QCOMPARE(
                optionsIn(matches(manPage, "(?s)\n\\.TP\n\\.B[IR]? " + verb + "\\b.*?Options:(.*?)\n\\.[TS]")
                              .value(0)),
                taken);
            all += taken;
        }
        QCOMPARE(verbs, {});
        all = optionsIn(all + " --help --version");
        QCOMPARE(optionsIn(sandbox({"--help"}).out), all);
        QCOMPARE(optionsIn(manPage), all);
    }

    void completionOffersPoliciesAndRunsNothingInTheirNames()
    {
        scratchFile("config/arifos-sandbox/policies/team.json", "{}");
        scratchFile("config/arifos-sandbox/policies/$(touch ran).json", "{}");
        QCOMPARE(completed("run --policy t"), "team tight");
        VERIFY_CONTAINS(completed("run --policy ''"), "touch");
        QVERIFY(!QFile::exists("ran"));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestManual)
#include "test_manual.moc"
