#include "engine/base/text.h"

#include <QCryptographicHash>
#include <QResource>
#include <QStringList>

#include <QMap>
#include <algorithm>
#include <numeric>
#include <vector>

namespace arifos {
namespace {

constexpr char16_t kControlPictures = 0x2400;

qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString decodeUtf8(QByteArrayView bytes)
{
    // fromUtf8 drops a leading BOM. QStringDecoder would keep it, but drops an unfinished character at the
    // end.
    const QString text = QString::fromUtf8(bytes);
    return bytes.startsWith("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
}

bool isHidden(char32_t character)
{
    if (character < 0x80)
        return false;
    const QChar::Category category = QChar::category(character);
    const bool filler =
        character == 0x115F || character == 0x1160 || character == 0x3164 || character == 0xFFA0;
    return filler || category == QChar::Other_Format || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

bool isBidiControl(char32_t character)
{
    return (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

QString codePointName(char32_t character)
{
    return "U+" + QString::number(static_cast<uint>(character), 16).toUpper().rightJustified(4, '0');
}

QString inert(QStringView text)
{
    QString result;
    result.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char16_t unit = text[i].unicode();
        if (unit == '\r' && i + 1 < text.size() && text[i + 1] == '\n')
            continue;
        if (unit < 0x20 && unit != '\n' && unit != '\t')
            result += QChar(kControlPictures + unit);
        else if ((unit >= 0x7F && unit < 0xA0) || isBidiControl(unit) || unit == 0x2028 || unit == 0x2029)
            result += '<' + codePointName(unit) + '>';
        else
            result += text[i];
    }
    return result;
}

QString inertLine(QStringView text, qsizetype limit)
{
    const bool cut = text.size() > limit;
    if (cut)
        text = text.first(text[limit].isLowSurrogate() ? limit - 1 : limit);
    const QString line = inert(text).replace('\n', QChar(kControlPictures + '\n')).replace('\t', ' ');
    return cut ? line + u'…' : line;
}

QString InertDecoder::decode(QByteArrayView chunk)
{
    QString text = m_decoder.decode(chunk);
    if (m_heldReturn)
        text.prepend('\r');
    m_heldReturn = text.endsWith('\r');
    if (m_heldReturn)
        text.chop(1);
    return inert(text);
}

QString InertDecoder::finish()
{
    // A space flushes a held return or half a character, and is then taken off again.
    return decode(" ").chopped(1);
}

QStringList comparableLines(const QString& text)
{
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    while (!lines.isEmpty() && lines.constLast().isEmpty())
        lines.removeLast();
    return lines;
}

QString sha256(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

bool isWithin(QStringView path, QStringView folder)
{
    return path.startsWith(folder) &&
           (path.size() == folder.size() || folder.endsWith('/') || path[folder.size()] == '/');
}

QString nearestWord(const QString& word, const QStringList& candidates)
{
    const QString typed = word.left(64).toLower();
    // "memory_limit" is nearer to "memory" than the count of edits says.
    const auto distance = [&](const QString& candidate) {
        const bool contained = typed.contains(candidate) || (typed.size() > 2 && candidate.contains(typed));
        return editDistance(typed, candidate) - (contained ? 100 : 0);
    };
    const auto nearest = std::min_element(candidates.begin(), candidates.end(),
                                          [&](auto& a, auto& b) { return distance(a) < distance(b); });
    return nearest == candidates.end() ? QString() : *nearest;
}

QString misspelledWord(const QString& word, const QStringList& candidates)
{
    if (word.size() > 64 || candidates.contains(word))
        return {};
    const auto sorted = [](QString text) {
        std::sort(text.begin(), text.end());
        return text;
    };
    const QString typed = word.toLower();
    for (const QString& candidate : candidates) {
        // Two letters that changed places count as two edits.
        const qsizetype allowed = candidate.size() > 5 || sorted(typed) == sorted(candidate) ? 2 : 1;
        if (typed.size() > 2 && editDistance(typed, candidate) <= allowed)
            return candidate;
    }
    return {};
}

QString indented(QString text)
{
    if (text.endsWith('\n'))
        text.chop(1);
    return "    " + text.replace('\n', "\n    ");
}

QString filledIn(const QString& pattern, const QMap<QString, QString>& values)
{
    const QStringList parts = pattern.split("{{");
    QString text = parts.first();
    for (const QString& part : parts.mid(1))
        text += values.value(part.section("}}", 0, 0)) + part.section("}}", 1);
    return text;
}

QByteArray resourceBytes(const QString& path)
{
    return QResource(":/" + path).uncompressedData();
}

QString quotedText(const QString& text)
{
    static const QMap<char32_t, QString> escapes{{'\n', "\\n"}, {'\t', "\\t"}, {'"', "\\\""}, {'\\', "\\\\"}};
    QString source = "\"";
    for (const char32_t character : text.toStdU32String()) {
        if (escapes.contains(character))
            source += escapes[character];
        else if (character <= 0xFFFF && (!QChar::isPrint(character) || isHidden(character)))
            source += QString::asprintf("\\u%04x", character);
        else
            source += QString::fromUcs4(&character, 1);
    }
    return source + '"';
}

} // namespace arifos
