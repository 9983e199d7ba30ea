#include "engine/intake/test_transplant.h"

#include "engine/base/text.h"
#include "engine/intake/statements.h"
#include "engine/intake/written_tests.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos {
namespace {

class Transplant {
public:
    Transplant(const Program& from, const Program& onto)
        : m_from(from), m_onto(onto), m_language(from.language()), m_parts(m_language.testParts),
          m_all(outlineTests(from))
    {
        for (const SourceStatement& statement : statementsOf(decodeUtf8(onto.text()), m_language))
            m_taken += boundBy(statement);
    }

    QString linesFor(const QString& file, QList<WrittenTest> tests)
    {
        tests.removeIf([&](const WrittenTest& test) { return test.place.file != file; });
        if (tests.isEmpty())
            return {};
        const QList<SourceStatement> statements = statementsOf(decodeUtf8(m_from.textOf(file)), m_language);
        QMap<int, QString> pieces;
        for (const SourceStatement& statement : statements) {
            if (const QString text = testsIn(statement, file, tests); !text.isEmpty())
                pieces.insert(statement.number, text);
        }
        // Their data comes as it was, beside whatever now has its name.
        QStringList data;
        for (const WrittenTest& test : std::as_const(tests))
            data += test.data;
        data.removeDuplicates();
        for (const SourceStatement& statement : statements) {
            if (data.contains(m_constant.match(statement.lines.first().text).captured(1)))
                pieces.insert(statement.number, statement.text());
        }
        // What a helper uses mostly stands above it.
        QSet<QString> wanted = namesIn(pieces.values().join('\n'));
        for (qsizetype count = 0; count != pieces.size();) {
            count = pieces.size();
            for (auto each = statements.crbegin(); each != statements.crend(); ++each) {
                if (const QString text =
                        pieces.contains(each->number) ? QString() : support(*each, file, wanted);
                    !text.isEmpty()) {
                    pieces.insert(each->number, text);
                    wanted += namesIn(text);
                    m_taken += boundBy(*each);
                }
            }
        }
        QString lines = pieces.values().join(QString());
        for (const QString& name : std::as_const(data)) {
            if (m_taken.contains(name))
                lines.replace(QRegularExpression(R"((?<![\w$"'])(?<!(?<!\.)\.))" +
                                                 QRegularExpression::escape(name) + R"((?![\w$]))"),
                              name + kTransplantMark);
        }
        return lines;
    }

private:
    [[nodiscard]] QSet<QString> boundBy(const SourceStatement& statement) const
    {
        if (const auto import = m_import.match(statement.text().simplified()); import.hasMatch())
            return namesIn(import.captured("whole") + ' ' + import.captured("names"));
        const QString& head = statement.lines[statement.head].text;
        return namesIn(m_definition.match(head).capturedTexts().mid(1).join(' ') + ' ' +
                       m_constant.match(head).captured(1));
    }

    /// The statement with only those of its tests, marked. Empty when it holds none of them.
    [[nodiscard]] QString testsIn(const SourceStatement& statement, const QString& file,
                                  const QList<WrittenTest>& tests) const
    {
        const auto isInside = [&](const WrittenTest& test) {
            return test.place.file == file && statement.holds(test.place.line);
        };
        QString examples;
        QMap<int, QString> lines;
        for (const SourceStatement::Line& line : statement.lines)
            lines.insert(statement.number + static_cast<int>(lines.size()), line.text + '\n');
        const auto mark = [&](int number, const QRegularExpression& head) {
            if (const auto found = head.match(lines[number]); found.hasMatch())
                lines[number].insert(found.capturedEnd(1), kTransplantMark);
        };
        QSet<int> heads;
        for (const WrittenTest& test : tests) {
            if (isInside(test) && test.isExamples) {
                examples += "def " + test.name.section('.', -1) + kTransplantMark + "():\n ";
                for (int number = test.firstLine; number <= test.lastLine; ++number)
                    examples += lines.value(number);
            } else if (isInside(test)) {
                mark(test.place.line, m_test);
                heads += test.place.line;
            }
        }
        if (heads.isEmpty())
            return examples;
        mark(statement.number + static_cast<int>(statement.head), m_suite);
        for (const WrittenTest& other : m_all) {
            for (int number = other.firstLine; isInside(other) && !other.isExamples &&
                                               !heads.contains(other.place.line) && number <= other.lastLine;
                 ++number)
                lines.remove(number);
        }
        return examples + lines.values().join(QString());
    }

    /// Empty for a statement that the tests do not need, or that is a part of what they test.
    [[nodiscard]] QString support(const SourceStatement& statement, const QString& file,
                                  const QSet<QString>& wanted) const
    {
        static const QRegularExpression helper(
            R"(^_?(?:assert|check|expect|make|fake|mock|stub|dummy|sample|capture|helper|base_?test))",
            QRegularExpression::CaseInsensitiveOption);
        const QSet<QString> bound = boundBy(statement);
        if (const auto import = m_import.match(statement.text().simplified()); import.hasMatch()) {
            // Python may bind a name twice.
            const bool isTaken =
                m_language.hasPythonLiterals ? m_taken.contains(bound) : bound.intersects(m_taken);
            return isTaken && !bound.isEmpty() ? QString() : importFor(statement.text(), import);
        }
        if (bound.intersects(m_taken))
            return {};
        const bool isOfTests = isTestFile(file) || bound.values().value(0).contains(helper) ||
                               statement.lines[statement.head].text.contains(m_constant);
        return statement.lines.first().text.contains(m_hook) || (isOfTests && bound.intersects(wanted))
                   ? statement.text()
                   : QString();
    }

    /// The lines go into the entry, where what that defines needs no import.
    [[nodiscard]] QString importFor(QString text, const QRegularExpressionMatch& import) const
    {
        const QString path = import.captured("module");
        const QString module = path.contains('/') ? QFileInfo(path).baseName() : path.section('.', -1);
        const auto has = [&](const QStringList& files) {
            return std::any_of(files.begin(), files.end(),
                               [&](auto& file) { return QFileInfo(file).baseName() == module; });
        };
        if (!has(m_from.sources()) || has(m_onto.modules().keys()))
            return text.replace("../", "./");
        if (const QString whole = import.captured("whole"); !whole.isEmpty())
            return m_parts.ownModule.arg(whole) + '\n';
        static const QRegularExpression renamed(R"(([\w$]+)(?: as | ?: ?)([\w$]+))");
        QString aliases;
        for (auto found = renamed.globalMatch(import.captured("names")); found.hasNext();) {
            const QRegularExpressionMatch name = found.next();
            aliases += m_parts.alias.arg(name.captured(2), name.captured(1)) + '\n';
        }
        return aliases;
    }

    const Program& m_from;
    const Program& m_onto;
    const Language& m_language;
    const Language::TestParts& m_parts;
    QList<WrittenTest> m_all;
    /// The names that the entry binds, and the lines so far.
    QSet<QString> m_taken;
    QRegularExpression m_test{m_parts.test};
    QRegularExpression m_suite{m_parts.suite};
    QRegularExpression m_hook{m_parts.hook};
    QRegularExpression m_constant{m_parts.constant};
    QRegularExpression m_import{m_parts.import};
    QRegularExpression m_definition{m_language.definition};
};

} // namespace

QByteArray transplanted(const QList<WrittenTest>& tests, const Program& from, const Program& onto)
{
    Transplant transplant(from, onto);
    QString lines;
    for (const QString& file : from.sources())
        lines += transplant.linesFor(file, tests);
    return lines.toUtf8();
}

} // namespace arifos
