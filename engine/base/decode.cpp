#include "engine/base/decode.h"

#include "engine/base/text.h"

#include <QRegularExpression>

#include <array>

namespace arifos {
namespace {

std::optional<Phrase> documentFormat(const QByteArray& bytes)
{
    const std::array<std::pair<const char*, Phrase>, 5> signatures{{
        {"PK\x03\x04", Phrase::tr("a ZIP archive or an office document")},
        {"%PDF-", Phrase::tr("a PDF")},
        {"{\\rtf", Phrase::tr("a rich-text document")},
        {"\x7F"
         "ELF",
         Phrase::tr("a compiled program")},
        {"\x1F\x8B", Phrase::tr("a gzip archive")},
    }};
    for (const auto& [signature, name] : signatures) {
        if (bytes.startsWith(signature))
            return name;
    }
    return std::nullopt;
}

Expected<QString> decodeUtf8Strictly(const QByteArray& bytes)
{
    const QString text = decodeUtf8(bytes);
    const QByteArray again = text.contains(QChar::ReplacementCharacter) ? text.toUtf8() : bytes;
    if (again == bytes)
        return text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text;
    const auto at = std::min(std::mismatch(bytes.begin(), bytes.end(), again.begin(), again.end()).first,
                             bytes.end() - 1);
    return failure(
        Phrase::tr("line %1 has the byte 0x%2, which is not UTF-8. The file may be in an older encoding such "
                   "as Windows-1252: save it as UTF-8.")
            .arg(std::count(bytes.begin(), at, '\n') + 1, QString(QByteArray(1, *at).toHex().toUpper())));
}

Expected<QString> decodeWith(QStringDecoder decoder, const QByteArray& bytes, const QString& name)
{
    if (!decoder.isValid())
        return failure(Phrase::tr("the coding line names \"%1\", which is not a known encoding.").arg(name));
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || !text.isValidUtf16() || text.contains(QChar::ReplacementCharacter))
        return failure(
            Phrase::tr("the file looks like %1, but holds bytes that are not. Save it as UTF-8.").arg(name));
    return text;
}

} // namespace

QString declaredEncoding(const QByteArray& bytes)
{
    static const QRegularExpression declaration(R"(coding[:=][ \t]*+([-\w.]{1,60}))");
    const auto isLineEnd = [](char byte) { return byte == '\n' || byte == '\r'; };
    QByteArrayView rest = bytes;
    // It is a comment on the first line, or on the second after no code.
    for (int count = 0; count < 2; ++count) {
        const qsizetype length = std::find_if(rest.begin(), rest.end(), isLineEnd) - rest.begin();
        const QByteArrayView line = rest.first(length).trimmed();
        if (!line.isEmpty() && !line.startsWith('#'))
            break;
        if (const QString name =
                line.contains("coding")
                    ? declaration.match(QString::fromLatin1(line)).captured(1).toLower().replace('_', '-')
                    : QString();
            !name.isEmpty())
            return name.startsWith("utf-8") || name == "utf8" ? QString() : name;
        rest = rest.sliced(length);
        rest = rest.sliced(rest.startsWith("\r\n") ? 2 : std::min<qsizetype>(rest.size(), 1));
    }
    return {};
}

Expected<QString> decodeText(const QByteArray& bytes)
{
    if (const auto format = documentFormat(bytes))
        return failure(Phrase::tr("this is %1, not text. Save the program as plain text.").arg(*format));

    const auto marked = QStringConverter::encodingForData(bytes);
    if (!marked && bytes.left(2).contains('\0'))
        return failure(Phrase::tr(
            "it begins with a NUL byte, as UTF-16 without a byte order mark does. Save it as UTF-8."));
    if (marked && marked != QStringConverter::Utf8) {
        const QString name = QStringConverter::nameForEncoding(*marked);
        if (bytes.size() % 2 != 0)
            return failure(
                Phrase::tr("the file looks like %1, but ends in the middle of a character.").arg(name));
        return decodeWith(QStringDecoder(*marked), bytes, name);
    }
    const QString coding = marked ? QString() : declaredEncoding(bytes);
    if (coding.isEmpty())
        return decodeUtf8Strictly(bytes);
    return decodeWith(QStringDecoder(qPrintable(coding)), bytes, coding);
}

} // namespace arifos
