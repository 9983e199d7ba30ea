#pragma once

#include "engine/history/writer.h"
#include "engine/review/review.h"

#include <QThreadPool>

namespace arifos {

/// The window's way to the history: one piece of work at a time, in order, off the window's thread.
class HistoryAccess : public QObject {
    Q_OBJECT

public:
    HistoryAccess() { m_queue.setMaxThreadCount(1); }

    /// Whether runs are recorded with their code, input and output.
    [[nodiscard]] static bool keepsContent();
    static void setKeepsContent(bool keep);

    /// Any thread may call it. `name` is what the program is called, where its text does not tell.
    void recordRun(const RunRecord& record, const Review& review, const QString& name);
    void recordDecision(const Decision& decision, const Review& review, const QString& name);

    /// Does `work` in the background, then gives what came of it to `done` on the window's thread.
    template <class Work, class Done>
    void ask(Work work, Done done)
    {
        m_queue.start([this, work, done] {
            const auto outcome =
                History::openToRead().and_then([&](History&& history) { return work(history); });
            QMetaObject::invokeMethod(
                this, [done, outcome] { done(outcome); }, Qt::QueuedConnection);
        });
    }

signals:
    void recorded();
    /// Not for one that could not be recorded or signed.
    void decisionRecorded(const arifos::Decision& decision);
    void errorOccurred(const QString& message);

private:
    void write(const std::function<Expected<void>()>& work);

    QThreadPool m_queue;
};

} // namespace arifos
