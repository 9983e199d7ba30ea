#pragma once

#include "engine/pool/jail_pool.h"

#include <QObject>

namespace arifos {

/// One run at a time in the pool, heard of through signals on the thread that owns the runner.
class Runner : public QObject, private RunObserver {
    Q_OBJECT

public:
    explicit Runner(JailPool& pool);
    Q_DISABLE_COPY_MOVE(Runner)
    ~Runner() override { stopAndAwait(); }

    /// Does nothing while another run is under way. Otherwise `finished` follows, once.
    bool start(RunRequest request, int inputFd = -1, StopEvent stop = {});
    void stop();
    /// Blocks until the run has ended. `finished` is still to come.
    void stopAndAwait();
    /// Of the run that is under way, for another thread to wait on.
    [[nodiscard]] const std::optional<JailPool::Handle>& handle() const { return m_handle; }
    [[nodiscard]] bool isBusy() const { return m_handle.has_value(); }

signals:
    void admitted(const arifos::Admission& admission);
    void output(arifos::Stream stream, const QByteArray& bytes);
    void sampled(const arifos::Sample& sample);
    void activityChanged(const arifos::Activity& activity);
    void finished(const arifos::RunRecord& record);

private:
    void onAdmitted(const Admission& admission) override;
    void onOutput(Stream stream, const QByteArray& bytes) override;
    void onSample(const Sample& sample) override;
    void onActivity(const Activity& activity) override;
    void onFinished(const RunRecord& record) override;
    void post(const std::function<void()>& act);

    JailPool& m_pool;
    std::optional<JailPool::Handle> m_handle;
};

} // namespace arifos
