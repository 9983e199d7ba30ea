#pragma once

#include "engine/base/stop_event.h"

#include <QObject>

#include <functional>
#include <thread>

namespace arifos {

/// Does blocking work on a thread of its own, one piece at a time, so that the window never waits.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    Q_DISABLE_COPY_MOVE(BackgroundJob)
    ~BackgroundJob() override { stop(); }

    /// Does nothing while busy.
    bool start(const std::function<void(const StopEvent&)>& work);
    /// From the work: has `act` run on the window's thread, unless this job is gone by then.
    void post(const std::function<void()>& act)
    {
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    }
    void stop() { m_stop.trigger(); }
    [[nodiscard]] bool isBusy() const { return m_busy; }
    /// Blocks until the work has returned.
    void wait() { m_thread = {}; }

signals:
    void busyChanged(bool busy);

private:
    bool m_busy = false;
    StopEvent m_stop;
    std::jthread m_thread;
};

} // namespace arifos
