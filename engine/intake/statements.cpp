#include "engine/intake/statements.h"

#include "engine/intake/lexer.h"

#include <QRegularExpression>

namespace arifos {
namespace {

qsizetype depthOf(const QString& line)
{
    return std::find_if(line.begin(), line.end(), [](QChar each) { return !each.isSpace(); }) - line.begin();
}

/// Splits at the indentation of the first statement that is deeper than `outer`, and ends where that does.
QList<SourceStatement> splitStatements(const QList<SourceStatement::Line>& lines, int number, qsizetype outer,
                                       const Language& language)
{
    static const QRegularExpression goesOn(R"(^\s*(?:[)\]}.]|/\*|(?:else|elif|except|finally)\b))");
    QList<SourceStatement> statements;
    qsizetype level = -1;
    bool awaitsHead = false;
    for (const SourceStatement::Line& line : lines) {
        const qsizetype depth = depthOf(line.text);
        const bool isCode = !line.isInSpan && depth < line.text.size() &&
                            !QStringView(line.text).sliced(depth).startsWith(language.lineComment);
        if (isCode && depth <= outer && level >= 0)
            break;
        if (isCode && depth > outer && (level < 0 || depth <= level) && !line.text.contains(goesOn)) {
            level = depth;
            if (!awaitsHead)
                statements += {.lines = {}, .number = number};
            statements.last().head = statements.last().lines.size();
            awaitsHead = line.text[depth] == '@';
        }
        if (!statements.isEmpty())
            statements.last().lines += line;
        ++number;
    }
    return statements;
}

} // namespace

QString SourceStatement::text() const
{
    QString whole;
    for (const Line& line : lines)
        whole += line.text + '\n';
    return whole;
}

QList<SourceStatement> SourceStatement::body(const Language& language) const
{
    return splitStatements(lines.mid(head + 1), number + static_cast<int>(head) + 1,
                           depthOf(lines[head].text), language);
}

QSet<QString> namesIn(const QString& text)
{
    static const QRegularExpression word(R"([\w$]+)", QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> names;
    for (auto found = word.globalMatch(text); found.hasNext();)
        names += found.next().captured();
    return names;
}

QList<SourceStatement> statementsOf(const QString& text, const Language& language)
{
    Lexer lexer(language);
    QList<SourceStatement::Line> lines;
    for (const QString& line : QString(text).replace("\r\n", "\n").split('\n')) {
        lines += {line, !lexer.inCode()};
        lexer.feed(line);
    }
    return splitStatements(lines, 1, -1, language);
}

} // namespace arifos
