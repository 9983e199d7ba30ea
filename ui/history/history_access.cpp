#include "ui/history/history_access.h"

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

void HistoryAccess::recordRun(const RunRecord& record, const QString& source)
{
    append([=, keep = keepsContent()] { return runEntry(record, source, keep); });
}

void HistoryAccess::recordDecision(const Decision& decision)
{
    append([=] { return decisionEntry(decision); });
}

void HistoryAccess::append(const std::function<Entry()>& make)
{
    m_queue.start([this, make] {
        const Expected<void> written = HistoryWriter().append(make());
        const auto tell = [this, written] {
            if (written)
                emit recorded();
            else
                emit errorOccurred(
                    tr("Not recorded in the history. %1").arg(written.error().message.local()));
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    });
}

} // namespace arifos
