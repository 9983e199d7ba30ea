#include "engine/intake/lexer.h"

#include "engine/base/text.h"

#include <algorithm>

namespace arifos {
namespace {

QChar straightened(QChar character)
{
    if (character.unicode() < 0x2018)
        return character;
    if (QStringView(u"“”„‟").contains(character))
        return '"';
    return QStringView(u"‘’‚‛").contains(character) ? QChar('\'') : character;
}

/// Where the string that opens `text` ends; -1 when it does not. A quote of the opener's own style is
/// preferred.
qsizetype closingQuote(QStringView text)
{
    const QChar quote = straightened(text[0]);
    const bool typographic = quote != text[0];
    qsizetype otherStyle = -1;
    for (qsizetype i = 1; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (straightened(text[i]) != quote)
            continue;
        const bool isTypographic = text[i] != quote;
        const bool isApostrophe = text[i] == u'’' && i + 1 < text.size() && text[i + 1].isLetter();
        if (isTypographic == typographic && !isApostrophe)
            return i;
        if (otherStyle < 0 && !isApostrophe)
            otherStyle = i;
    }
    return otherStyle;
}

} // namespace

QString Lexer::feed(QStringView line)
{
    m_rest = line;
    m_lineSize = line.size();
    m_fenceAt = -1;
    m_mended.clear();
    while (!m_rest.isEmpty()) {
        if (inCode())
            readCode();
        else
            readLongSpan();
    }
    return m_mended;
}

void Lexer::readCode()
{
    const QChar next = m_rest[0];
    if (next.unicode() < 0x80 && (next.isLetterOrNumber() || next == ' '))
        return copy(1);
    if (ahead(m_language.lineComment, false))
        return copy(m_rest.size());
    if (ahead(u"```", false)) {
        m_fenceAt = m_lineSize - m_rest.size();
        return copy(m_rest.size());
    }
    for (const auto& [opener, closer] : m_language.longSpans) {
        if (ahead(opener, true)) {
            m_closer = closer;
            m_openedLoosely = !ahead(opener, false);
            return put(opener, opener.size());
        }
    }
    if (straightened(next) == '"' || straightened(next) == '\'')
        return readShortString();
    if (next == '/' && startsRegex())
        return readRegex();
    if (!m_holes.isEmpty() && (next == '{' || next == '}')) {
        m_holes.last() += next == '{' ? 1 : -1;
        if (m_holes.last() < 0) {
            m_holes.removeLast();
            m_closer = "`";
        }
    }
    if (next.category() == QChar::Separator_Space)
        return put(" ", 1);
    if (isHidden(next.unicode()) && next.category() == QChar::Other_Format)
        return put({}, 1);
    copy(1);
}

void Lexer::readLongSpan()
{
    if (m_rest[0] == '\\' && m_closer != "*/")
        return copy(2);
    if (m_closer == "`" && ahead(u"${", false)) {
        m_holes += 0;
        m_closer.clear();
        return copy(2);
    }
    if (!ahead(m_closer, m_openedLoosely))
        return copy(1);
    put(m_closer, m_closer.size());
    m_closer.clear();
}

void Lexer::readShortString()
{
    const QChar quote = straightened(m_rest[0]);
    const qsizetype end = closingQuote(m_rest);
    if (end < 0) {
        // A backslash carries the string on to the next line.
        if (m_rest.endsWith('\\') || m_rest.endsWith(u"\\\r")) {
            m_closer = quote;
            m_openedLoosely = false;
        }
        return copy(m_rest.size());
    }
    const bool typographic = quote != m_rest[0];
    put(quote, 1);
    for (qsizetype left = end - 1; left > 0;) {
        const qsizetype step = m_rest[0] == '\\' ? 2 : 1;
        if (typographic && m_rest[0] == quote)
            m_mended += '\\';
        copy(step);
        left -= step;
    }
    put(quote, 1);
}

bool Lexer::startsRegex() const
{
    const QStringView before = QStringView(m_mended).trimmed();
    return m_language.hasRegexLiterals &&
           (before.isEmpty() || QStringView(u"(,=:[!&|?{};>+-*").contains(before.back()) ||
            before.endsWith(u"return"));
}

void Lexer::readRegex()
{
    bool inClass = false;
    qsizetype end = 1;
    for (; end < m_rest.size() && (inClass || m_rest[end] != '/'); end += m_rest[end] == '\\' ? 2 : 1)
        inClass = m_rest[end] == '[' || (inClass && m_rest[end] != ']');
    copy(end + 1);
}

bool Lexer::ahead(QStringView mark, bool loosely) const
{
    return m_rest.size() >= mark.size() &&
           std::equal(mark.begin(), mark.end(), m_rest.begin(),
                      [&](QChar a, QChar b) { return a == (loosely ? straightened(b) : b); });
}

void Lexer::copy(qsizetype count)
{
    count = std::min(count, m_rest.size());
    m_mended += m_rest.first(count);
    m_rest = m_rest.sliced(count);
}

void Lexer::put(const QString& text, qsizetype inPlaceOf)
{
    m_mended += text;
    m_rest = m_rest.sliced(inPlaceOf);
}

} // namespace arifos
