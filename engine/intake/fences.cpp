#include "engine/intake/fences.h"

#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

namespace arifos {
namespace {

struct Opening {
    QString marks;
    QString tag;
    /// The > of a quotation, which every line of the block then has.
    bool quoted = false;
};

std::optional<Opening> openingOf(const QString& line)
{
    if (line.size() > 1000 || (!line.contains("```") && !line.contains("~~~")))
        return std::nullopt;
    static const QRegularExpression alone(
        R"(^\s*(>\s*)?(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}+|~{3,}+)\s*\{?\.?([\w+#-]*)[^`]*$)");
    static const QRegularExpression afterProse(R"(^[^`]*[:.]()\s*(`{3,}+)(\w+)\s*$)");
    for (const QRegularExpression* form : {&alone, &afterProse}) {
        if (const auto match = form->match(line); match.hasMatch())
            return Opening{match.captured(2), match.captured(3).toLower(), match.capturedLength(1) > 0};
    }
    return std::nullopt;
}

QString unquoted(const QString& line, const Opening& opening)
{
    const qsizetype mark = indentOf(line).size();
    if (!opening.quoted || line.mid(mark, 1) != ">")
        return line;
    return line.mid(mark + (line.mid(mark + 1, 1) == " " ? 2 : 1));
}

class FenceFinder {
public:
    explicit FenceFinder(const Draft& text) : m_text(text) {}

    QList<FencedBlock> all()
    {
        QList<FencedBlock> blocks;
        QString introduction;
        for (qsizetype at = 0; at < m_text.lines.size();) {
            const QString& line = m_text.lines[at++];
            const int number = m_text.firstLine + static_cast<int>(at);
            const QString trimmed = line.trimmed();
            if (const auto opening = openingOf(line))
                blocks += {opening->tag, {content(at, *opening), number}, std::exchange(introduction, {})};
            else if (trimmed.size() > 6 && trimmed.startsWith("```") && trimmed.endsWith("```"))
                blocks += {{}, {{trimmed.sliced(3).chopped(3)}, number - 1}, {}};
            else if (!trimmed.isEmpty())
                introduction = line;
        }
        return blocks;
    }

private:
    /// The lines from `at` to the closing fence, past which `at` is moved.
    QStringList content(qsizetype& at, const Opening& opening)
    {
        const qsizetype start = at;
        // A fence inside one of the program's own strings closes nothing.
        const Language* language =
            opening.tag.isEmpty() ? &python() : languageNamed(opening.tag).value_or(nullptr);
        const bool lexes = language != nullptr && m_stringsClose;
        Lexer lexer(lexes ? *language : python());
        QStringList lines;
        while (at < m_text.lines.size()) {
            const QString line = unquoted(m_text.lines[at++], opening);
            const QString trimmed = line.trimmed();
            if (lexer.inCode() && trimmed.endsWith(opening.marks)) {
                if (trimmed.count(opening.marks[0]) == trimmed.size())
                    return lines;
                // Glued to the last line of code
                if (lexes && QStringView(u")]};").contains(trimmed.chopped(opening.marks.size()).back()) &&
                    !isComment(line))
                    return lines << line.first(line.lastIndexOf(opening.marks));
            }
            if (lexer.inCode() && trimmed.startsWith(opening.marks) &&
                !openingOf(line).value_or(Opening()).tag.isEmpty()) {
                --at;
                return lines;
            }
            lines += line;
            if (lexes)
                lexer.feed(line);
        }
        if (lexer.inCode())
            return lines;
        // The string never ends, so the first fence was the closing one after all.
        m_stringsClose = false;
        at = start;
        return content(at, opening);
    }

    const Draft& m_text;
    bool m_stringsClose = true;
};

} // namespace

bool opensFence(const QString& line)
{
    return openingOf(line).has_value();
}

QList<FencedBlock> findFences(const Draft& text)
{
    return FenceFinder(text).all();
}

} // namespace arifos
