#include "ui/console/output_fold.h"

#include "engine/base/tr.h"

namespace arifos {
namespace {

constexpr qsizetype kHeadCharacters = 400'000;
constexpr qsizetype kTailBytes = 8192;
constexpr qsizetype kTailLines = 100;
constexpr qsizetype kBytesAtOnce = 1024;

} // namespace

void OutputFold::Formatter::write(QList<OutputPiece>& pieces, Stream stream, const QString& text)
{
    const auto append = [&](std::optional<Stream> kind, QStringView part) {
        if (pieces.isEmpty() || pieces.constLast().stream != kind)
            pieces += {kind, {}};
        pieces.last().text += part;
        characters += part.size();
    };
    bool first = true;
    for (const QStringView part : QStringView(text).split('\n')) {
        if (!std::exchange(first, false)) {
            append(stream, u"\n");
            column = 0;
            ++lines;
        }
        if (column <= kLongestLine && !part.isEmpty())
            append(stream, part.left(kLongestLine - column));
        if (column <= kLongestLine && column + part.size() > kLongestLine) {
            append({}, QString(' ' + Tr::tr("… the rest of this line is folded")));
            cut = true;
        }
        column += part.size();
    }
}

void OutputFold::add(Stream stream, const QByteArray& bytes)
{
    m_waiting.push_back({stream, bytes});
    m_waitingBytes += bytes.size();
    m_tailChanged = true;
}

bool OutputFold::isHeadFull() const
{
    return m_head.lines >= kHeadLines || m_head.characters >= kHeadCharacters;
}

QList<OutputPiece> OutputFold::takeHead()
{
    QList<OutputPiece> pieces;
    const qsizetype lineBudget = m_head.lines + 500;
    const qsizetype characterBudget = m_head.characters + 40'000;
    while (!m_waiting.empty() && !isHeadFull() && m_head.lines < lineBudget &&
           m_head.characters < characterBudget) {
        auto& [stream, bytes] = m_waiting.front();
        // The rest of a folded line is passed over without decoding it.
        const qsizetype lineEnd = m_head.column > kLongestLine ? bytes.indexOf('\n') : 0;
        const qsizetype skipped = lineEnd < 0 ? bytes.size() : lineEnd;
        const qsizetype taken = std::min(bytes.size() - skipped, kBytesAtOnce);
        m_head.write(pieces, stream,
                     m_head.decoders.at(static_cast<size_t>(stream))
                         .decode(QByteArrayView(bytes).sliced(skipped, taken)));
        bytes.remove(0, skipped + taken);
        m_waitingBytes -= skipped + taken;
        if (bytes.isEmpty())
            m_waiting.pop_front();
    }
    if (m_waiting.empty() && !isHeadFull() && std::exchange(m_finished, false)) {
        for (const Stream stream : {Stream::Out, Stream::Err})
            m_head.write(pieces, stream, m_head.decoders.at(static_cast<size_t>(stream)).finish());
    }
    m_folded |= m_head.cut;
    return pieces;
}

std::optional<QList<OutputPiece>> OutputFold::takeTail()
{
    if (!isHeadFull() || m_waiting.empty() || !std::exchange(m_tailChanged, false))
        return std::nullopt;
    const auto skip = [this](qsizetype count) {
        m_skipped.count += count;
        m_waitingBytes -= count;
        if (count == m_waiting.front().bytes.size())
            m_waiting.pop_front();
        else
            m_waiting.front().bytes.remove(0, count);
    };
    while (m_waitingBytes > kTailBytes)
        skip(std::min(m_waiting.front().bytes.size(), m_waitingBytes - kTailBytes));
    qsizetype lines = 0;
    for (const Chunk& chunk : m_waiting)
        lines += chunk.bytes.count('\n');
    for (; lines > kTailLines; --lines) {
        while (!m_waiting.front().bytes.contains('\n'))
            skip(m_waiting.front().bytes.size());
        skip(m_waiting.front().bytes.indexOf('\n') + 1);
    }

    QList<OutputPiece> pieces;
    if (m_skipped.count > 0) {
        m_folded = true;
        pieces += {{}, '\n' + Tr::tr("… %1 folded …").arg(describe(m_skipped)) + '\n'};
    }
    Formatter tail;
    for (const auto& [stream, bytes] : m_waiting)
        tail.write(pieces, stream, tail.decoders.at(static_cast<size_t>(stream)).decode(bytes));
    m_folded |= tail.cut;
    return pieces;
}

} // namespace arifos
