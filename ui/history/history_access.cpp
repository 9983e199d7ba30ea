#include "ui/history/history_access.h"

#include "engine/report/collision.h"
#include "engine/signing/decisions.h"
#include "ui/common/settings.h"

namespace arifos {

bool HistoryAccess::keepsContent()
{
    return Settings().value("keepContent", true).toBool();
}

void HistoryAccess::setKeepsContent(bool keep)
{
    Settings().setValue("keepContent", keep);
}

void HistoryAccess::recordRun(const RunRecord& record, const QString& source, qint64 failedRounds,
                              const QString& name)
{
    write([=, keep = keepsContent()] {
        Entry entry = runEntry(record, source, keep, failedRounds);
        if (entry.content && !name.isEmpty())
            entry.content->notes.insert("name", name);
        const auto emitted = emitCollision(entry);
        const auto written = HistoryWriter().append(entry);
        return written ? emitted
                       : failure(Phrase::tr("Not recorded in the history. %1").arg(written.error().message));
    });
}

void HistoryAccess::recordDecision(const Decision& decision, const RunRecord& evidence)
{
    write([=] { return arifos::recordDecision(decision, evidence).map([](auto&&) {}); });
    m_queue.start(
        [this] { QMetaObject::invokeMethod(this, &HistoryAccess::decisionRecorded, Qt::QueuedConnection); });
}

void HistoryAccess::write(const std::function<Expected<void>()>& work)
{
    m_queue.start([this, work] {
        const auto tell = [this, written = work()] {
            emit recorded();
            if (!written)
                emit errorOccurred(written.error().message.local());
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    });
}

} // namespace arifos
