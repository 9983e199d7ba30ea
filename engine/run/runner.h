#pragma once

#include "engine/jail/jail.h"
#include "engine/run/request.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace arifos {

/// Runs one program at a time on a thread of its own. Its signals arrive on the thread that owns it.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(QObject* parent = nullptr);
    /// For a single run that `stop` ends, even if it was set before the start.
    explicit Runner(StopFlag& stop);
    Q_DISABLE_COPY_MOVE(Runner)
    /// Stops the run, and waits until its jail is gone.
    ~Runner() override;

    /// Does nothing while another run is under way. Otherwise `finished` follows, once.
    bool start(RunRequest request);
    void stop() { *m_stop = true; }
    [[nodiscard]] bool isBusy() const { return m_busy; }

    /// From now on, keeps a verified jail waiting between runs. `prepared` follows each attempt.
    void keepPrepared(const Policy& policy, const Language& language);
    /// Gives the waiting jail up.
    void stopPreparing();

signals:
    void prepared(const std::optional<arifos::HostProblem>& problem);
    void admitted(const arifos::Admission& admission);
    void output(arifos::Stream stream, const QByteArray& bytes);
    void sampled(const arifos::Sample& sample);
    void activityChanged(const arifos::Activity& activity);
    void finished(const arifos::Result& result);

private:
    class Relay;
    void work();

    bool m_busy = false;
    StopFlag m_ownStop = false;
    StopFlag* m_stop = &m_ownStop;
    StopFlag m_closing = false;

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<RunRequest> m_request;
    std::optional<std::pair<Policy, const Language*>> m_standby;
    bool m_needsPreparing = false;
    std::thread m_thread;
};

} // namespace arifos
