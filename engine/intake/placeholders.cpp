#include "engine/intake/placeholders.h"

#include "engine/base/text.h"
#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kMaxPlaceholders = 20;
constexpr qsizetype kLongestPlaceholder = 200;

/// Says that code is missing here, and does not merely speak of code.
bool standsForCode(const QString& comment)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression part(
        R"(\b(?:(?:rest|remainder) of (?:the |your )?(?:\w+ )?|(?:existing|previous|original|remaining|other|same) (?:\w+ )?))"
        R"((?:code|functions?|methods?|class(?:es)?|file|program|script|implementation|logic|body|imports)\b)",
        anyCase);
    static const QRegularExpression unchanged(
        R"(^(?:(?:goes|remains?|stays?|is|are|left|kept) )*(?:here|unchanged|the same|same|omitted|as (?:before|above|is))\b)",
        anyCase);
    static const QRegularExpression alone(
        R"(^(?:(?:the )?(?:rest|code|everything else) (?:(?:is|remains|stays) )?)?(?:unchanged|(?:the )?same as (?:before|above))$|)"
        R"(^(?:the )?(?:rest|everything else) (?:is|remains|stays) the same$|\b(?:omitted|truncated|elided) for brevity)",
        anyCase);
    static const QRegularExpression punctuation(R"([\s.…()\[\]:,*/-]+)");
    const bool hasDots = comment.contains("...") || comment.contains(u'…');
    const QString words = QString(comment).replace(punctuation, " ").trimmed();
    const QRegularExpressionMatch found = part.match(words);
    if (!found.hasMatch())
        return words.isEmpty() ? hasDots : words.contains(alone);
    const QString after = words.sliced(found.capturedEnd()).trimmed();
    return hasDots || after.contains(unchanged) ||
           (after.isEmpty() && words.startsWith("rest of", Qt::CaseInsensitive));
}

} // namespace

QList<Finding> findPlaceholders(const Program& program)
{
    static const QRegularExpression commentLine(
        R"((?|^\h*(?:(?:\.\.\.|pass)\h+)?(?:#|//|/\*)(.*)|^[^"'`]*\{\h*/\*(.*)\*/\h*\}))");
    const QString text = decodeUtf8(program.text());
    QList<Finding> findings;
    Lexer lexer(program.language());
    // Few programs have one, so the lexer only catches up when there is a line to ask it about.
    const QList<QStringView> lines = QStringView(text).split('\n');
    for (qsizetype at = 0, lexed = 0; at < lines.size() && findings.size() < kMaxPlaceholders; ++at) {
        const QStringView line = lines[at];
        if (line.size() > kLongestPlaceholder || !(line.contains('#') || line.contains('/')))
            continue;
        const QRegularExpressionMatch comment = commentLine.match(line.toString());
        if (!comment.hasMatch() || !standsForCode(comment.captured(1)))
            continue;
        while (lexed < at)
            lexer.feed(lines[lexed++]);
        if (lexer.inCode()) {
            findings += {Finding::Rule::Placeholder,
                         Finding::Severity::Warning,
                         static_cast<int>(at + 1),
                         static_cast<int>(indentOf(line).size() + 1),
                         static_cast<int>(line.trimmed().size()),
                         Phrase::tr("\"%1\" is a comment, not code: this may be only a part of a program")
                             .arg(inertLine(line.trimmed(), 80))};
        }
    }
    return findings;
}

} // namespace arifos
