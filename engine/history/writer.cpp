#include "engine/history/writer.h"

#include "engine/history/statements.h"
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

Expected<void> HistoryWriter::write(const std::function<Entry(const std::optional<Head>&)>& make)
{
    const auto written = open().and_then([&] { return m_history->appendAfter(make); });
    m_wasBusy = !written && written.error().code == ErrorCode::Busy;
    return m_wasBusy ? putAside(make({})) : written;
}

Expected<void> HistoryWriter::append(Entry entry)
{
    entry.time = entry.time.isEmpty() ? timeNow() : entry.time;
    return write([&](auto&) { return entry; });
}

Expected<QJsonObject> HistoryWriter::append(const Decision& decision, const RunRecord& grounds)
{
    // It is signed here and now. Whoever takes a waiting record in signs nothing, since anyone may have put
    // it there.
    const auto key = SigningKey::loadOrMake();
    QJsonObject receipt;
    const auto make = [&](const std::optional<Head>& before) {
        Entry entry = decisionEntry(decision);
        entry.time = timeNow();
        if (key) {
            receipt = signedReceipt(decisionStatement(decision, grounds, before), *key);
            entry.body.insert("receipt", receipt);
        }
        return entry;
    };
    if (const auto written = write(make); !written)
        return failure(Phrase::tr("Not recorded in the history. %1").arg(written.error().message));
    if (!key)
        return failure(Phrase::tr("The decision is recorded, but unsigned. %1").arg(key.error().message));
    return receipt;
}

} // namespace arifos
