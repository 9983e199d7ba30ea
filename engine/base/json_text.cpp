#include "engine/base/json_text.h"

#include "engine/base/text.h"

#include <QSet>

namespace arifos {
namespace {

/// Walks through a text that Qt has parsed, so its strings end and its braces match.
class JsonScan {
public:
    explicit JsonScan(const QByteArray& text) : m_text(text) {}

    /// Empty when all is well. Otherwise at() is the place.
    Phrase firstFault()
    {
        QList<QSet<QByteArray>> open;
        QByteArrayView last;
        for (; m_at < m_text.size(); ++m_at) {
            const char byte = m_text[m_at];
            if (byte == '"') {
                const qsizetype start = m_at + 1;
                if (Phrase fault = passString(); !fault.isEmpty())
                    return fault;
                last = QByteArrayView(m_text).sliced(start, m_at - start);
            } else if (byte == '{') {
                open.emplace_back();
            } else if (byte == '}') {
                open.removeLast();
            } else if (byte == ':' && open.last().contains(last.toByteArray())) {
                return Phrase::tr("\"%1\" is given twice").arg(inertLine(decodeUtf8(last), 60));
            } else if (byte == ':') {
                open.last() += last.toByteArray();
            }
        }
        return {};
    }

    [[nodiscard]] qsizetype at() const { return m_at; }

private:
    /// 0 where no \u escape starts there.
    [[nodiscard]] char16_t unitAt(qsizetype at) const
    {
        return m_text.mid(at, 2) == "\\u" ? m_text.mid(at + 2, 4).toUShort(nullptr, 16) : 0;
    }

    Phrase passString()
    {
        for (++m_at; m_text[m_at] != '"'; ++m_at) {
            if (m_text[m_at] != '\\')
                continue;
            const char next = m_text[m_at + 1];
            if (!QByteArrayView(R"("\/bfnrtu)").contains(next)) {
                return Phrase::tr("\\%1 is no escape, and a backslash is written as two")
                    .arg(inertLine(decodeUtf8(m_text.mid(m_at + 1, 4)).left(1)));
            }
            const char16_t unit = next == 'u' ? unitAt(m_at) : u'\0';
            const bool isPair = QChar::isHighSurrogate(unit) && QChar::isLowSurrogate(unitAt(m_at + 6));
            if (QChar::isSurrogate(unit) && !isPair)
                return Phrase::tr("%1 is only half of a character").arg(QString(m_text.mid(m_at, 6)));
            m_at += isPair ? 7 : 1;
        }
        return {};
    }

    const QByteArray& m_text;
    qsizetype m_at = 0;
};

} // namespace

tl::expected<QJsonDocument, JsonFault> parseJson(const QByteArray& text)
{
    const auto fault = [&](const Phrase& reason, QByteArrayView before, bool isOfSyntax) {
        const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
        return tl::unexpected(
            JsonFault{reason, before.count('\n') + 1, decodeUtf8(line).size() + 1, isOfSyntax});
    };
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        // Qt has passed the white space after the fault.
        QByteArray before = text.left(error.offset);
        while (!before.isEmpty() && QChar::isSpace(static_cast<uchar>(before.back())))
            before.chop(1);
        return fault(error.errorString(), before, true);
    }
    JsonScan scan(text);
    if (const Phrase reason = scan.firstFault(); !reason.isEmpty())
        return fault(reason, text.left(scan.at()), false);
    return document;
}

} // namespace arifos
