#include "engine/supervisor/output_pump.h"

namespace arifos {
namespace {

using namespace std::chrono_literals;

constexpr Microseconds kRest = 500us;
/// More short reads than this in one period are a flood.
constexpr int kMaxReads = 16;
constexpr Microseconds kPeriod = 33ms;
constexpr qsizetype kShortRead = 32768;
/// A full pipe, with the largest pages that Linux has.
constexpr int kReadsInAPipe = 16;

} // namespace

pollfd OutputPump::wanted(Stream stream) const
{
    return {m_restUntil ? -1 : (stream == Stream::Out ? m_jail.output : m_jail.errors).get(), POLLIN, 0};
}

bool OutputPump::collect(Microseconds now)
{
    const bool any = collectStdout(now);
    return take(Stream::Err, readSome(m_jail.errors), now) || any;
}

void OutputPump::catchUp(Microseconds now)
{
    for (int reads = 0; reads < kReadsInAPipe && collectStdout(now); ++reads) {
    }
    m_hasHeldAWrite = true;
}

bool OutputPump::collectStdout(Microseconds now)
{
    QByteArray bytes = readSome(m_jail.output);
    if (bytes.isEmpty())
        return false;
    for (int reads = 0;
         m_hasHeldAWrite && reads < kReadsInAPipe && take(Stream::Err, readSome(m_jail.errors), now);
         ++reads) {
    }
    return take(Stream::Out, std::move(bytes), now);
}

bool OutputPump::take(Stream stream, QByteArray bytes, Microseconds now)
{
    if (bytes.isEmpty())
        return false;
    if (now - m_countingSince >= kPeriod) {
        m_countingSince = now;
        m_reads = 0;
    }
    if (++m_reads > kMaxReads && bytes.size() < kShortRead)
        m_restUntil = now + kRest;

    const qint64 room = m_record.policy().output.count - m_record.out.size() - m_record.err.size();
    if (bytes.size() > room) {
        bytes.truncate(room);
        m_overLimit = true;
    }
    if (!bytes.isEmpty()) {
        m_record.addOutput(stream, bytes);
        m_observer.onOutput(stream, bytes);
    }
    return true;
}

Microseconds OutputPump::advance(Microseconds now)
{
    if (m_restUntil && now >= *m_restUntil)
        m_restUntil.reset();
    return m_restUntil.value_or(Microseconds::max());
}

} // namespace arifos
