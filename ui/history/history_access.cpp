#include "ui/history/history_access.h"

#include "engine/archive/filing.h"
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

void HistoryAccess::recordRun(const RunRecord& record, const Review& review, const QString& name)
{
    write([record, review, filing = Filing{keepsContent(), name}] {
        HistoryWriter history;
        return fileRun(history, runEntry(record, review, filing), record.policy())
            .map_error(
                [](const Error& error) { return Error{Phrase::tr("Warning: %1").arg(error.message)}; });
    });
}

void HistoryAccess::recordDecision(const Decision& decision, const Review& review, const QString& name)
{
    write([this, decision, review, filing = Filing{keepsContent(), name}] {
        return fileDecision(decision, review, filing).map([&](auto&&) {
            QMetaObject::invokeMethod(
                this, [this, decision] { emit decisionRecorded(decision); }, Qt::QueuedConnection);
        });
    });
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
