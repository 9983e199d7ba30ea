#pragma once

#include "engine/base/stop_event.h"
#include "engine/policy/units.h"

#include <QElapsedTimer>
#include <QJsonValue>
#include <QMap>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace arifos::mcp {

/// The calls that run or wait to. It tells of their progress, and stops each when its time is up.
class OpenCalls {
public:
    static constexpr qsizetype kMost = 64;
    /// Is never called for a call that has been closed.
    using Progress = std::function<void(const QJsonValue& token, Milliseconds spent)>;
    enum class Opening { Opened, IdIsTaken, TooMany };

    OpenCalls(Milliseconds budget, Progress progress);
    Q_DISABLE_COPY_MOVE(OpenCalls)
    ~OpenCalls();

    /// Without a text or a number as its `token`, a call makes no progress.
    Opening open(const QJsonValue& id, const QJsonValue& token, const StopEvent& stop);
    /// False for one that was cancelled, and so gets no reply.
    bool close(const QJsonValue& id);
    void cancel(const QJsonValue& id);
    void cancelAll();

private:
    struct Call {
        StopEvent stop;
        QJsonValue token;
        QElapsedTimer clock = {};
        Milliseconds toldAt{};
        bool isCancelled = false;
    };

    void watch();

    Milliseconds m_budget;
    Progress m_progress;
    /// Held while progress is told, which a client that does not read can hold up. Taken before m_mutex.
    std::mutex m_telling;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    bool m_isClosing = false;
    /// By their ids as JSON.
    QMap<QByteArray, Call> m_calls;
    std::thread m_watch;
};

} // namespace arifos::mcp
