#include "engine/explore/examples.h"
#include "engine/explore/guesses.h"
#include "engine/explore/literal.h"
#include "engine/explore/mutator.h"
#include "engine/explore/shrinking.h"
#include "tests/support/support.h"

using namespace arifos;
using namespace arifos::explore;

namespace {

Program programOf(const QString& text)
{
    return {text.toUtf8(), languageOfText(text)};
}

} // namespace

/// Where the arguments of a search come from, with no jail.
class TestArguments : public QObject {
    Q_OBJECT

private slots:
    void whatCanBeCalled_data()
    {
        QTest::addColumn<QString>("callees");
        QTest::newRow("def f(a, b=(1, 2), *rest): pass\ndef _g(a): pass\ndef test_f(a): pass\ndef h(): pass")
            << "f/2";
        QTest::newRow("class S:\n    def add(self, a: dict[str, int], b): pass") << "S().add/2";
        QTest::newRow("class S:\n    def __init__(self, a): pass\n    def add(self, a): pass") << "";
        QTest::newRow("def ask(text):\n    return input(text)\ndef f(a):\n    return a\nf(input())") << "f/1";
        QTest::newRow("def apply(func, a):\n    return func(a)") << "";
        QTest::newRow("const f = x => x;\nconst g = async ({a}, b) => {};\nfunction h(c) {}")
            << "f/1 g/2 h/1";
        QTest::newRow("class S {\n  static a(x) {\n    if (x) {}\n  }\n  b(x) {\n  }\n}")
            << "S.a/1 new S().b/1";
    }

    void whatCanBeCalled()
    {
        QStringList callees;
        for (const Function& function : functionsIn(programOf(QTest::currentDataTag())))
            callees += function.callee + '/' + QString::number(function.parameters.size());
        QTEST(callees.join(' '), "callees");
    }

    void examplesInAnyNotation_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* text :
             {">>> two_words([1, -2.5], 'a')", "twoWords([1, -2.5], `a`) ➞ true",
              "two_words(b='a', items=[1, -2.5])", "For items = [1,-2.5] and b = \"a\" it is 3.",
              "Input: items = [1, -2.5], b = 'a'",
              "Input:\n        items : [1, -2.5]\n        b : 'a'\n    Output: 7", "[1, -2.5], 'a' -> 3"})
            QTest::newRow(text) << R"([1, -2.5], "a")";
        QTest::newRow("two_words({a: null, 'b': (1,)}, {True})") << R"({"a": None, "b": (1,)}, {True})";
        for (const char* text : {"two_words(x, 'a')", "two_words([1], 'a' + b)", "two_words([1])",
                                 "two_words([[[[[[[1]]]]]]], 1)"})
            QTest::newRow(text) << "";
    }

    void examplesInAnyNotation()
    {
        const QString text =
            QString("def two_words(items, b):\n    '''\n    %1\n    '''\n").arg(QTest::currentDataTag());
        QTEST(sourceOf(examplesOf(functionsIn(text.toUtf8()).first(), text).value(0), python()), "arguments");
    }

    void theLikeliestGuess_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("def f(q: Optional[list[tuple[int, str]]]): pass")
            << R"([(3, "ab"), (1, "Hello world")])";
        QTest::newRow("def f(q, r=0.5): return q.split()") << R"("Hello world", 0.5)";
        QTest::newRow("def f(q): return sum(q) / len(q)") << "[3, 1, 2, 2]";
        QTest::newRow("def f(q): return [i for i in range(q)]") << "5";
        QTest::newRow("def f(q):\n    for w in q:\n        w.upper()") << R"(["apple", "Bob", "apple"])";
        QTest::newRow("def f(q):\n    for w in q:\n        w['price']") << R"([{"price": 3}, {"price": 3}])";
        QTest::newRow("function f(q) { return q[0][1] + q.length; }") << "[[1, 2], [3, 4]]";
        QTest::newRow("/**\n * @param {string[]} q\n */\nfunction f(q) {}") << R"(["Hello world", "ab"])";
    }

    void theLikeliestGuess()
    {
        const Program program = programOf(QTest::currentDataTag());
        QTEST(sourceOf(guessesFor(functionsIn(program).first()).first(), program.language()), "arguments");
    }

    void mutationKeepsShapesAndReachesEdges()
    {
        const Values example = valuesIn(R"([5, 7, 6], "abc", (1, "x"), {"k": 2.5})");
        Mutator mutator(19, constantsIn("if n == 4242"));
        QString all;
        for (int i = 0; i < 3000; ++i) {
            const Values made = mutator.mutated(example, {example});
            const QString source = sourceOf(made, python());
            const auto isOf = [](Value::Kind kind) {
                return [kind](const Value& each) { return each.kind == kind; };
            };
            QVERIFY2(std::ranges::equal(made, example, {}, &Value::kind, &Value::kind) &&
                         std::ranges::all_of(made[0].items, isOf(Value::Kind::Integer)) &&
                         std::ranges::equal(made[2].items, example[2].items, {}, &Value::kind, &Value::kind),
                     qPrintable(source));
            QVERIFY2(valuesIn(source) == made, qPrintable(source));
            for (const Values& lighter : i % 50 == 0 ? shrunk(made) : QList<Values>())
                QVERIFY2(weightOf(lighter) < weightOf(made), qPrintable(source));
            all += source + '\n';
        }
        for (const char* edge :
             {"\n[], ", "\n[5], ", "[0", "[-", "5, 5", "4242", "1000000", R"(], "", )", "é", "{}"})
            QVERIFY2(all.contains(edge), edge);
    }

    void textStaysOneLiteralOnOneLine()
    {
        const QString text = QString::fromUtf8("\"\\\n\t'`${a} é😀\u2028\u202e") + QChar::Null;
        for (const auto& [language, print] :
             {std::pair(&python(), "print(end=%1)"), {&javascript(), "process.stdout.write(%1)"}}) {
            const QString source = sourceOf({textValue(text)}, *language);
            QVERIFY(!source.contains('\n') && !source.contains('\t'));
            QCOMPARE(test::run(QString(print).arg(source).toUtf8(), {}, *language).out, text.toUtf8());
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestArguments)
#include "test_arguments.moc"
