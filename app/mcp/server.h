#pragma once

#include "app/mcp/tools.h"

#include <QThreadPool>

namespace arifos::mcp {

inline constexpr Bytes kLongestMessage = mebibytes(8);

/// The Model Context Protocol, in the revisions that begin with `initialize` and in the one that does not.
class Server {
public:
    /// Is called for one message at a time, on any thread.
    using Send = std::function<void(const QJsonObject&)>;

    /// Without a `source`, runs go under the client's name.
    Server(const Tools& tools, QString source, int callsAtOnce, Send send);
    Q_DISABLE_COPY_MOVE(Server)
    /// Stops the calls that are left, and waits for them.
    ~Server();

    /// One line from the client, or why it could not be read. It never waits for a jail.
    void receive(const Expected<QByteArray>& line);
    /// False when some are still under way.
    bool awaitCalls(Milliseconds patience);

private:
    struct Request;

    void answer(const Request& request);
    void startCall(const Request& request);
    void cancel(const QJsonValue& id);
    void reply(const Request& request, QJsonObject result, bool isCacheable = false);
    void refuse(const QJsonValue& id, int code, const QString& message,
                const QJsonValue& data = QJsonValue::Undefined);
    void send(QJsonObject message);

    const Tools& m_tools;
    QString m_source;
    QString m_clientName;
    Send m_send;
    std::mutex m_sending;

    std::mutex m_mutex;
    /// The calls that run or wait to, by their ids as JSON.
    QMap<QByteArray, StopEvent> m_open;
    QThreadPool m_calls;
    /// For the tools that need no jail, and so need not wait for one.
    QThreadPool m_quickCalls;
};

} // namespace arifos::mcp
