#include "app/mcp/open_calls.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos::mcp {
namespace {

constexpr Milliseconds kBetweenLooks{100};
constexpr Milliseconds kBetweenReports{1000};

QByteArray keyOf(const QJsonValue& id)
{
    return QJsonDocument(QJsonArray{id}).toJson(QJsonDocument::Compact);
}

} // namespace

OpenCalls::OpenCalls(Milliseconds budget, Progress progress)
    : m_budget(budget), m_progress(std::move(progress)), m_watch([this] { watch(); })
{
}

OpenCalls::~OpenCalls()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_wake.notify_one();
    m_watch.join();
}

OpenCalls::Opening OpenCalls::open(const QJsonValue& id, const QJsonValue& token, const StopEvent& stop)
{
    const std::scoped_lock lock(m_mutex);
    if (m_calls.contains(keyOf(id)))
        return Opening::IdIsTaken;
    if (m_calls.size() >= kMost)
        return Opening::TooMany;
    m_calls.insert(keyOf(id), {stop, token})->clock.start();
    m_wake.notify_one();
    return Opening::Opened;
}

bool OpenCalls::close(const QJsonValue& id)
{
    const std::scoped_lock telling(m_telling);
    const std::scoped_lock lock(m_mutex);
    const auto call = m_calls.constFind(keyOf(id));
    const bool isWanted = !call->isCancelled;
    m_calls.erase(call);
    return isWanted;
}

void OpenCalls::cancel(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto call = m_calls.find(keyOf(id)); call != m_calls.end()) {
        call->isCancelled = true;
        call->stop.trigger();
    }
}

void OpenCalls::cancelAll()
{
    const std::scoped_lock lock(m_mutex);
    for (Call& call : m_calls) {
        call.isCancelled = true;
        call.stop.trigger();
    }
}

void OpenCalls::watch()
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_isClosing || !m_calls.isEmpty(); });
        if (m_wake.wait_for(lock, kBetweenLooks, [this] { return m_isClosing; }))
            return;
        lock.unlock();
        const std::scoped_lock telling(m_telling);
        lock.lock();
        QList<std::pair<QJsonValue, Milliseconds>> due;
        for (Call& call : m_calls) {
            const Milliseconds spent(call.clock.elapsed());
            if (spent >= m_budget)
                call.stop.trigger();
            else if (!call.isCancelled && (call.token.isString() || call.token.isDouble()) &&
                     spent - call.toldAt >= (call.toldAt.count() == 0 ? kBetweenLooks : kBetweenReports))
                due.emplaceBack(call.token, call.toldAt = spent);
        }
        lock.unlock();
        for (const auto& [token, spent] : std::as_const(due))
            m_progress(token, spent);
    }
}

} // namespace arifos::mcp
