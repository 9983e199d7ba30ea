#include "tests/support/support.h"

using namespace arifos;

class TestLanguage : public QObject {
    Q_OBJECT

private slots:
    void byText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("language");
        const auto row = [](const char* text, const char* language) {
            QTest::newRow(text) << text << language;
        };
        row("", "python");
        row("x = 1", "python");
        row("import os; os.rename('a', 'b')", "python");
        row("print('const x = () => { console.log(1) }')", "python");
        row("def half(n):\n    return n // 2  # let x = 1 && 2", "python");
        row("s = '''\nconst a = 1;\nconst b = 2;\nconsole.log(a)\n'''", "python");
        row("import os\nimport sys", "python");
        row("console.log('def f():')", "javascript");
        row("import fs from 'fs'", "javascript");
        row("/*\n>>> f(None)\nTrue\nFalse\n*/\nconst f = 1", "javascript");
        row("#!/usr/bin/env node\nx = 1", "javascript");
        row("function f() {}", "javascript");
    }

    void byText()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, language);
        QCOMPARE(languageOfText(text).id, language);
    }

    void byNameAndExtension()
    {
        QCOMPARE(languageNamed("JS").value(), &javascript());
        QVERIFY(!languageNamed("ruby"));
        QCOMPARE(languageOfFile("a.b/answer.MJS"), &javascript());
        QCOMPARE(languageOfFile("answer.txt"), nullptr);
    }

    void supermaxKnowsEveryLanguage()
    {
        for (const Language* language : runtimes())
            QVERIFY(Policy().banned.contains(language->id) && Policy().interpreters.contains(language->id));
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestLanguage)
#include "test_language.moc"
