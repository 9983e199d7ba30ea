#pragma once

#include <QMap>
#include <QString>
#include <QStringDecoder>

namespace arifos {

/// Decodes UTF-8 and keeps a leading BOM. Bytes that are not UTF-8 become U+FFFD.
QString decodeUtf8(QByteArrayView bytes);

/// True for a character that draws nothing or reorders its neighbours.
bool isHidden(char32_t character);
bool isBidiControl(char32_t character);
/// "U+200B".
QString codePointName(char32_t character);

/// `text` with everything that could steer a terminal or reorder a line spelled out. Tabs and line feeds
/// stay.
QString inert(QStringView text);
/// The same on one line, cut to `limit` characters.
QString inertLine(QStringView text, qsizetype limit = 300);

/// `inert` for a stream, whose chunks may split a character or a CRLF.
class InertDecoder {
public:
    QString decode(QByteArrayView chunk);
    /// What was held back at the end of the stream.
    QString finish();

private:
    QStringDecoder m_decoder{QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom};
    bool m_heldReturn = false;
};

/// The lines of `text` without white space at their ends, or empty lines at the end.
QStringList comparableLines(const QString& text);

/// In lower-case hexadecimal, as sha256sum prints it.
QString sha256(QByteArrayView bytes);

/// True when `path` is `folder` or lies below it. Both are absolute and clean.
bool isWithin(QStringView path, QStringView folder);

/// The candidate that is the fewest edits away from `word`.
QString nearestWord(const QString& word, const QStringList& candidates);

/// The candidate that `word` is a slip of the hand for. Empty when it is none, or is a candidate itself.
QString misspelledWord(const QString& word, const QStringList& candidates);

/// Each line with four spaces in front, so that none can pass for a line of the product's own.
QString indented(QString text);

/// `pattern` with each {{name}} replaced by its value. What a value holds is not looked at again.
QString filledIn(const QString& pattern, const QMap<QString, QString>& values);

/// A file that was compiled into the program, by its path below resources/.
QByteArray resourceBytes(const QString& path);

/// As a literal of either language, with all that is hidden spelled out.
QString quotedText(const QString& text);

} // namespace arifos
