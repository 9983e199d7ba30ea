#include "engine/intake/test_outline.h"

#include "engine/base/text.h"
#include "engine/intake/statements.h"
#include "engine/intake/written_tests.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr int kDeepestSuite = 8;

class TestOutliner {
public:
    explicit TestOutliner(const Language& language)
        : m_language(language), m_test(language.testParts.test), m_suite(language.testParts.suite),
          m_wayOut(language.testParts.wayOut),
          m_comment(R"((?:^|\s))" + QRegularExpression::escape(language.lineComment) + R"([^"'`]*$)")
    {
    }

    /// `outer` has the names and the ways out of the suites around them.
    void search(const QList<SourceStatement>& statements, const WrittenTest& outer, int depth = 0)
    {
        for (const SourceStatement& statement : statements) {
            const QString& head = statement.lines[statement.head].text;
            WrittenTest found = outer;
            found.place.line = statement.number + static_cast<int>(statement.head);
            found.firstLine = statement.number;
            found.lastLine = statement.number + static_cast<int>(statement.lines.size()) - 1;
            if (const auto test = m_test.match(head); test.hasMatch()) {
                found.name += test.captured(1);
                addSteps(found, statement, test.capturedEnd());
                tests += found;
            } else if (const auto suite = m_suite.match(head); suite.hasMatch() && depth < kDeepestSuite) {
                found.name += suite.captured(1) + '.';
                for (const SourceStatement::Line& line : statement.lines.first(statement.head + 1))
                    found.waysOut += line.text.contains(m_wayOut) ? 1 : 0;
                search(statement.body(m_language), found, depth + 1);
            } else if (m_language.hasPythonLiterals) {
                addExamples(found, statement);
            }
        }
    }

    QList<WrittenTest> tests;

private:
    [[nodiscard]] QString stepOf(QString line) const
    {
        static const QRegularExpression layout(R"(\s+|[;,]\s*$)");
        return line.remove(m_comment).remove(layout).replace('\'', '"');
    }

    void addSteps(WrittenTest& test, const SourceStatement& statement, qsizetype nameEnd) const
    {
        static const QRegularExpression saysNothing(
            R"(^(?:\W*|""".*|(?:async)?(?:function)?\W*\w*\)(?:->\w+:|:|=>\{|\{)|,.*\{)$)");
        for (qsizetype at = 0; at < statement.lines.size(); ++at) {
            const auto& [text, isInSpan] = statement.lines[at];
            test.waysOut += !isInSpan && text.contains(m_wayOut) ? 1 : 0;
            // A whole test may stand on the line of its name.
            const QString step = stepOf(at == statement.head ? text.sliced(nameEnd) : text);
            if (!step.contains(saysNothing))
                test.steps += step;
        }
    }

    void addExamples(WrittenTest test, const SourceStatement& statement)
    {
        static const QRegularExpression name(R"(def (\w+))");
        static const QRegularExpression quotes(R"(r?"""|r?\'{3})");
        const QList<SourceStatement::Line>& lines = statement.lines;
        qsizetype end = 0;
        while (end < lines.size() && !lines[end].isInSpan)
            ++end;
        const qsizetype first = end - 1;
        // An example is its call together with what it is to give.
        QString example;
        for (end = std::max<qsizetype>(first, 0); end < lines.size() && (end == first || lines[end].isInSpan);
             ++end) {
            const QString step = stepOf(QString(lines[end].text).remove(quotes));
            if ((step.isEmpty() || step.startsWith(">>>")) && !example.isEmpty())
                test.steps += std::exchange(example, {});
            if (step.startsWith(">>>") || !example.isEmpty())
                example += step + '\n';
        }
        if (!example.isEmpty())
            test.steps += example;
        if (test.steps.isEmpty())
            return;
        const QString owner = name.match(lines[statement.head].text).captured(1);
        test.name += owner.isEmpty() ? "examples" : owner;
        test.firstLine = statement.number + static_cast<int>(first);
        test.lastLine = statement.number + static_cast<int>(end) - 1;
        test.isExamples = true;
        tests += test;
    }

    const Language& m_language;
    QRegularExpression m_test;
    QRegularExpression m_suite;
    QRegularExpression m_wayOut;
    QRegularExpression m_comment;
};

} // namespace

bool WrittenTest::covers(const WrittenTest& other) const
{
    return steps.contains(other.steps) && waysOut <= other.waysOut;
}

QString WrittenTest::digest() const
{
    QStringList sorted = steps.values();
    sorted.sort();
    return sha256(sorted.join('\n').toUtf8());
}

QList<WrittenTest> outlineTests(const Program& program)
{
    TestOutliner outliner(program.language());
    for (const QString& file : hasTests(program) ? program.sources() : QStringList())
        outliner.search(statementsOf(decodeUtf8(program.textOf(file)), program.language()),
                        {.name = {}, .place = {file}});
    return outliner.tests;
}

} // namespace arifos
