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
          m_wayOut(language.testParts.wayOut), m_definition(language.definition),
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
            } else if (const auto inner = testInLoop(statement)) {
                found.place.line = inner->first;
                found.name += inner->second;
                addSteps(found, statement, 0);
                tests += found;
            } else if (m_language.hasPythonLiterals) {
                addExamples(found, statement);
            }
        }
    }

    /// Adds to the tests of a file the data that they use.
    void addData(const QList<SourceStatement>& statements, const QString& file)
    {
        const QRegularExpression constant(m_language.testParts.constant);
        QMap<QString, QString> data;
        QSet<QString> ofTheProgram;
        QHash<int, QSet<QString>> usedAt;
        for (const SourceStatement& statement : statements) {
            const QString name = constant.match(statement.lines.first().text).captured(1);
            const QSet<QString> used = namesIn(statement.text());
            bool holdsTest = false;
            for (const WrittenTest& test : std::as_const(tests)) {
                if (test.place.file == file && !test.isExamples && statement.holds(test.place.line)) {
                    usedAt[test.place.line] = used;
                    holdsTest = true;
                }
            }
            if (!holdsTest && !name.isEmpty() && !used.contains("require"))
                data.insert(name, joined(statement.lines));
            if (!holdsTest)
                ofTheProgram += used - QSet{name};
        }
        for (WrittenTest& test : tests) {
            for (const QString& name :
                 test.place.file == file ? usedAt.value(test.place.line) : QSet<QString>()) {
                if (data.contains(name) && !ofTheProgram.contains(name)) {
                    test.data += name;
                    test.rows += takeRows(data[name], test);
                }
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

    /// Gives `text` without the rows of its table.
    static QString takeRows(QString text, WrittenTest& test)
    {
        static const QRegularExpression table(R"(\[(?=[\[({]))");
        static const QRegularExpression row(R"(\G([\[({](?:[^\[\](){}]++|(?1))*[\])}]),?)");
        const qsizetype start = text.indexOf(table) + 1;
        qsizetype end = start;
        for (auto found = row.globalMatch(text, start); start > 0 && found.hasNext();) {
            const QRegularExpressionMatch match = found.next();
            test.rows += match.captured(1);
            end = match.capturedEnd();
        }
        return text.remove(start, end - start);
    }

    [[nodiscard]] QString joined(const QList<SourceStatement::Line>& lines) const
    {
        QString text;
        for (const SourceStatement::Line& line : lines)
            text += stepOf(line.text);
        return text;
    }

    /// `nameEnd` is where the name ends in the head.
    void addSteps(WrittenTest& test, const SourceStatement& statement, qsizetype nameEnd) const
    {
        static const QRegularExpression saysNothing(
            R"(^(?:\W*|""".*|(?:async)?(?:function)?\W*\w*\)(?:->\w+:|:|=>\{|\{)|,.*\{)$)");
        static const QRegularExpression loop(R"(^\s*for\b|\.forEach\()");
        if (statement.head > 0)
            test.rows += takeRows(joined(statement.lines.first(statement.head)), test);
        for (qsizetype at = 0; at < statement.lines.size(); ++at) {
            const auto& [text, isInSpan] = statement.lines[at];
            test.waysOut += !isInSpan && text.contains(m_wayOut) ? 1 : 0;
            // A whole test may stand on the line of its name.
            const QString step = stepOf(at == statement.head ? text.sliced(nameEnd) : text);
            if (at >= statement.head && !step.contains(saysNothing))
                test.steps += text.contains(loop) ? takeRows(step, test) : step;
        }
    }

    /// The line of the first test that a loop declares, and that test's name.
    [[nodiscard]] std::optional<std::pair<int, QString>> testInLoop(const SourceStatement& statement) const
    {
        for (int at = 1; !m_language.hasPythonLiterals && at < statement.lines.size(); ++at) {
            if (const auto test = m_test.match(statement.lines[at].text);
                test.hasMatch() && !statement.lines[at].isInSpan &&
                !statement.lines.first().text.contains(m_definition))
                return std::pair(statement.number + at, test.captured(1).trimmed());
        }
        return std::nullopt;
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
                test.rows += std::exchange(example, {});
            if (step.startsWith(">>>") || !example.isEmpty())
                example += step + '\n';
        }
        if (!example.isEmpty())
            test.rows += example;
        if (test.rows.isEmpty())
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
    QRegularExpression m_definition;
    QRegularExpression m_comment;
};

} // namespace

bool WrittenTest::covers(const WrittenTest& other) const
{
    const auto followsFrom = [&](qsizetype at) {
        qsizetype matched = 0;
        for (; at < steps.size() && matched < other.steps.size(); ++at) {
            if (steps[at] == other.steps[matched])
                ++matched;
            else if (matched == 0 || !(steps[at].contains("assert") || steps[at].contains("expect")))
                return false;
        }
        return matched == other.steps.size();
    };
    bool hasSteps = other.steps.isEmpty();
    for (qsizetype at = 0; at < steps.size() && !hasSteps; ++at)
        hasSteps = followsFrom(at);
    return hasSteps && rows.contains(other.rows) && waysOut <= other.waysOut;
}

QString WrittenTest::digest() const
{
    QStringList sorted = rows.values();
    sorted.sort();
    return sha256((steps + sorted).join('\n').toUtf8());
}

QList<WrittenTest> outlineTests(const Program& program)
{
    TestOutliner outliner(program.language());
    for (const QString& file : hasTests(program) ? program.sources() : QStringList()) {
        const auto statements = statementsOf(decodeUtf8(program.textOf(file)), program.language());
        outliner.search(statements, {.name = {}, .place = {file}});
        outliner.addData(statements, file);
    }
    return outliner.tests;
}

} // namespace arifos
