#include "app/cli/line_reader.h"

#include <array>

#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace arifos::cli {
namespace {

constexpr Bytes kLongestSkipped = mebibytes(512);
constexpr qsizetype kKeptOfEachEnd = 1024;

} // namespace

std::optional<Expected<QByteArray>> LineReader::next()
{
    qint64 skipped = 0;
    qsizetype searched = 0;
    qsizetype end = -1;
    while ((end = m_buffer.indexOf('\n', searched)) < 0 && !m_atEnd) {
        if (m_stop)
            return std::nullopt;
        if (skipped > 0 || m_buffer.size() > m_longest.count) {
            m_head = skipped > 0 ? m_head : m_buffer.left(kKeptOfEachEnd);
            m_tail = (m_tail + m_buffer.right(kKeptOfEachEnd)).right(kKeptOfEachEnd);
            skipped += std::exchange(m_buffer, {}).size();
        }
        if (skipped > kLongestSkipped.count) {
            m_atEnd = true;
            ++m_lineNumber;
            return failure(Phrase::tr("the line is longer than %1, and shows no end. Nothing more was read.")
                               .arg(describe(m_longest)));
        }
        searched = m_buffer.size();
        fill();
    }
    if (m_buffer.isEmpty() && skipped == 0 && !m_readError)
        return std::nullopt;

    ++m_lineNumber;
    const QByteArray line = m_buffer.left(end < 0 ? m_buffer.size() : end + 1);
    m_buffer.remove(0, line.size());
    if (m_readError)
        return failure(std::exchange(m_readError, std::nullopt)->message);
    if (skipped > 0) {
        m_tail = (m_tail + line).right(kKeptOfEachEnd);
        return failure(Phrase::tr("the line is longer than %1.").arg(describe(m_longest)));
    }
    return line;
}

bool LineReader::wouldWait() const
{
    pollfd watched{m_fd, POLLIN, 0};
    return m_buffer.isEmpty() && poll(&watched, 1, 0) == 0;
}

void LineReader::fill()
{
    std::array<pollfd, 2> watched{{{m_fd, POLLIN, 0}, {m_stop.fd(), POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), -1) <= 0 || watched[0].revents == 0)
        return;
    QByteArray chunk(65536, Qt::Uninitialized);
    const ssize_t size = read(m_fd, chunk.data(), chunk.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    if (size < 0)
        m_readError = systemFailure("read").value();
    m_atEnd = size <= 0;
    chunk.resize(std::max<ssize_t>(size, 0));
    if (std::exchange(m_atStart, false)) {
        if (const auto encoding = QStringConverter::encodingForData(chunk);
            encoding && encoding != QStringConverter::Utf8)
            m_decoder.emplace(*encoding);
        else if (encoding)
            chunk.remove(0, 3);
    }
    m_buffer += m_decoder ? QString(m_decoder->decode(chunk)).toUtf8() : chunk;
}

} // namespace arifos::cli
