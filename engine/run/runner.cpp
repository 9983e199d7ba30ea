#include "engine/run/runner.h"

#include "engine/run/executor.h"

namespace arifos {

/// Carries what the worker sees over to the owner's thread.
class Runner::Relay : public RunObserver {
public:
    explicit Relay(Runner& runner) : m_runner(runner) {}

    template <class... Parameters, class... Values>
    void post(void (Runner::*signal)(Parameters...), Values... values)
    {
        QMetaObject::invokeMethod(
            &m_runner, [runner = &m_runner, signal, values...] { (runner->*signal)(values...); },
            Qt::QueuedConnection);
    }

    void onAdmitted(const Admission& admission) override { post(&Runner::admitted, admission); }
    void onOutput(Stream stream, const QByteArray& bytes) override { post(&Runner::output, stream, bytes); }
    void onSample(const Sample& sample) override { post(&Runner::sampled, sample); }
    void onActivity(const Activity& activity) override { post(&Runner::activityChanged, activity); }

private:
    Runner& m_runner;
};

Runner::Runner(QObject* parent) : QObject(parent)
{
    // Connected first, so that every other receiver may start the next run.
    connect(this, &Runner::finished, this, [this] { m_busy = false; });
    m_thread = std::thread([this] { work(); });
}

Runner::Runner(StopFlag& stop) : Runner()
{
    m_stop = &stop;
}

Runner::~Runner()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
        stop();
    }
    m_wake.notify_one();
    m_thread.join();
}

bool Runner::start(RunRequest request)
{
    if (std::exchange(m_busy, true))
        return false;
    const std::scoped_lock lock(m_mutex);
    m_ownStop = false;
    m_request = std::move(request);
    m_wake.notify_one();
    return true;
}

void Runner::keepPrepared(const Policy& policy, const Language& language)
{
    const std::scoped_lock lock(m_mutex);
    m_standby = {policy, &language};
    m_needsPreparing = true;
    m_wake.notify_one();
}

void Runner::stopPreparing()
{
    const std::scoped_lock lock(m_mutex);
    m_standby.reset();
    m_needsPreparing = true;
    m_wake.notify_one();
}

void Runner::work()
{
    Executor executor;
    Relay relay(*this);
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_closing || m_request || m_needsPreparing; });
        if (m_closing)
            return;
        const auto request = std::exchange(m_request, std::nullopt);
        const auto standby = m_standby;
        m_needsPreparing = request.has_value();
        lock.unlock();

        if (request) {
            relay.post(&Runner::finished, executor.execute(*request, *m_stop, relay));
            // The result gets the processor before the next jail does.
            lock.lock();
            m_wake.wait_for(lock, kTick, [this] { return m_closing || m_request; });
        } else if (standby) {
            relay.post(&Runner::prepared, executor.prepare(standby->first, *standby->second, m_closing));
        } else {
            executor = {};
        }
    }
}

} // namespace arifos
