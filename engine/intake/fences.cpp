#include "engine/intake/fences.h"

#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"
#include "engine/intake/other_languages.h"

#include <QRegularExpression>

namespace arifos {
namespace {

bool isStatement(const QString& text)
{
    return isSureStatement(text) || isCall(text);
}

/// Tells a tag from code in what follows the opening marks.
FenceOpening withInfo(FenceOpening opening, const QString& info)
{
    static const QRegularExpression word(R"(^\s*\{?\.?([\w+#-]*)\s*(.*))");
    const QRegularExpressionMatch match = word.match(info);
    const QString tag = match.captured(1).toLower();
    const bool isNamed = languageNamed(tag) || !languageTagged(tag).isEmpty();
    if (isStatement(info) || (opening.after && !isNamed)) {
        opening.code = info.trimmed();
        return opening;
    }
    opening.tag = tag;
    if (opening.after || isStatement(match.captured(2)))
        opening.code = match.captured(2).trimmed();
    return opening;
}

QString unquoted(const QString& line, const FenceOpening& opening)
{
    const qsizetype mark = indentOf(line).size();
    if (!opening.quoted || line.mid(mark, 1) != ">")
        return line;
    return line.mid(mark + (line.mid(mark + 1, 1) == " " ? 2 : 1));
}

} // namespace

std::optional<FenceOpening> fenceOpening(const QString& line)
{
    if (!line.contains("```") && !line.contains("~~~"))
        return std::nullopt;
    static const QRegularExpression within(R"((?<!`)(`{3,}+)(.+?)\1(?!`))");
    static const QRegularExpression alone(
        R"(^\s*+(>\s*+)?(?:(?:[-*+]|\d++[.)])\s++)?(`{3,}+|~{3,}+)((?:(?!```).)*+)$)");
    static const QRegularExpression afterText(R"(()(?:(?<!`)(?=`++\w)|(?<=:)\s*+)(`{3,}+)(\w*+)\s*+$)");
    if (const auto match = within.match(line); match.hasMatch())
        return withInfo({.marks = match.captured(1), .tag = {}, .after = line.sliced(match.capturedEnd())},
                        match.captured(2));
    for (const QRegularExpression* form : {&alone, &afterText}) {
        if (const auto match = form->match(line); match.hasMatch())
            return withInfo({.marks = match.captured(2), .tag = {}, .quoted = match.capturedLength(1) > 0},
                            match.captured(3));
    }
    return std::nullopt;
}

Draft FenceReader::read(Draft& text, qsizetype& at, const FenceOpening& opening)
{
    Draft block{{opening.code}, text.firstLine + static_cast<int>(at)};
    if (opening.after) {
        text.lines[at] = *opening.after;
        return block.trimmed();
    }
    const qsizetype start = ++at;
    auto lines = content(text, at, opening);
    if (!lines) {
        // The first fence in that string was the closing one after all.
        m_stringsClose = false;
        at = start;
        lines = content(text, at, opening);
    }
    block.lines += lines.value_or(QStringList());
    return block.trimmed();
}

std::optional<QStringList> FenceReader::content(Draft& text, qsizetype& at, const FenceOpening& opening) const
{
    static const QRegularExpression opensAnother(R"(^(?:\w| *\w+\s*$))");
    // A fence inside one of the program's own strings closes nothing.
    const Language* language =
        opening.tag.isEmpty() ? &python() : languageNamed(opening.tag).value_or(nullptr);
    const bool lexes = language != nullptr && m_stringsClose;
    Lexer lexer(lexes ? *language : python());
    QStringList lines;
    for (; at < text.lines.size(); ++at) {
        const QString line = unquoted(text.lines.at(at), opening);
        qsizetype marks = lexer.inCode() ? indentOf(line).size() : -1;
        if (lexes && (marks < 0 || !line.sliced(marks).startsWith(opening.marks))) {
            lexer.feed(line);
            marks = lexer.fenceAt();
        }
        if (marks < 0 || !line.sliced(marks).startsWith(opening.marks)) {
            lines += line;
            continue;
        }
        QString after = line.sliced(marks);
        while (after.startsWith(opening.marks[0]))
            after.remove(0, 1);
        text.lines[at] = after.contains(opensAnother) ? line.sliced(marks) : after;
        return lines << line.first(marks);
    }
    return lexer.inCode() ? std::optional(lines) : std::nullopt;
}

} // namespace arifos
