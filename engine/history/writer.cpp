#include "engine/history/writer.h"

#include "engine/history/waiting.h"

namespace arifos {
namespace {

/// Longer than a running writer holds the history, unless its record is huge.
constexpr Milliseconds kPatience{250};

} // namespace

Expected<void> HistoryWriter::open()
{
    // A batch does not wait anew for each of its records.
    const Milliseconds patience = m_wasBusy ? Milliseconds() : kPatience;
    if (!m_history)
        return History::open(patience).map([this](History&& history) { m_history = std::move(history); });
    m_history->setPatience(patience);
    return {};
}

void HistoryWriter::warmUp()
{
    // A failure shows when a record is appended.
    if (open()) {
        m_history->setPatience({});
        m_history->startLog();
    }
}

Expected<void> HistoryWriter::appendAfter(const std::function<Entry(const std::optional<Head>&)>& make)
{
    const auto written =
        open()
            .and_then([&] { return m_isDurable ? m_history->syncEachWrite() : Expected<void>(); })
            .and_then([&] { return m_history->appendAfter(make); });
    m_wasBusy = !written && written.error().code == ErrorCode::Busy;
    return m_wasBusy ? putAside(make({})) : written;
}

Expected<void> HistoryWriter::append(Entry entry)
{
    entry.time = entry.time.isEmpty() ? timeNow() : entry.time;
    return appendAfter([&](auto&) { return entry; });
}

} // namespace arifos
