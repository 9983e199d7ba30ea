#include "engine/intake/bare_code.h"

#include "engine/intake/lexer.h"
#include "engine/intake/line_kinds.h"

namespace arifos {
namespace {

constexpr qsizetype kLinesToGuessBy = 40;

const Language& guessAt(const Draft& text, qsizetype from, const BareCode::LineTest& isMark)
{
    QStringList sample{text.lines.value(from)};
    for (const QString& line : text.lines.mid(from + 1, kLinesToGuessBy)) {
        if (isMark(line) || isProse(line))
            break;
        sample += line.left(400);
    }
    return languageOfText(sample.join('\n'));
}

} // namespace

qsizetype BareCode::end(const Draft& text, qsizetype from, const Language* named, bool isVouchedFor,
                        const LineTest& isMark)
{
    Lexer lexer(named != nullptr ? *named : guessAt(text, from, isMark));
    const qsizetype margin = indentOf(text.lines.value(from)).size();
    bool isSure = isVouchedFor;
    for (qsizetype at = from; at < text.lines.size(); ++at) {
        const QString& line = text.lines[at];
        if (at > from && lexer.inCode() && !isBlank(line)) {
            const bool mayBeProse =
                indentOf(line).size() <= margin && (!isSure || isBlank(text.lines[at - 1]));
            if ((!isComment(line) && isMark(line)) || (mayBeProse && isProse(line)))
                return at;
        }
        isSure = isSure || isSureStatement(line);
        if (m_stringsClose)
            lexer.feed(line);
    }
    if (lexer.inCode())
        return text.lines.size();
    // A string that never ends must not swallow the closing mark and the prose after it.
    m_stringsClose = false;
    return end(text, from, named, isVouchedFor, isMark);
}

} // namespace arifos
