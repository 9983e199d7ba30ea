#include "engine/running/runner.h"

namespace arifos {

Runner::Runner(JailPool& pool) : m_pool(pool) {}

void Runner::stopAndAwait()
{
    stop();
    if (m_handle)
        std::ignore = m_handle->await();
}

bool Runner::start(RunRequest request, int inputFd, StopEvent stop)
{
    if (isBusy())
        return false;
    m_handle =
        m_pool.submit(std::move(request), {.stop = std::move(stop), .observer = this, .inputFd = inputFd});
    return true;
}

void Runner::stop()
{
    if (m_handle)
        m_handle->stop();
}

void Runner::post(const std::function<void()>& act)
{
    QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
}

void Runner::onAdmitted(const Admission& admission)
{
    post([this, admission] { emit admitted(admission); });
}

void Runner::onOutput(Stream stream, const QByteArray& bytes)
{
    post([this, stream, bytes] { emit output(stream, bytes); });
}

void Runner::onSample(const Sample& sample)
{
    post([this, sample] { emit sampled(sample); });
}

void Runner::onActivity(const Activity& activity)
{
    post([this, activity] { emit activityChanged(activity); });
}

void Runner::onFinished(const RunRecord& /*record*/)
{
    post([this] {
        // Given up first, so that a receiver may start the next run.
        if (const auto handle = std::exchange(m_handle, std::nullopt))
            emit finished(handle->await());
    });
}

} // namespace arifos
