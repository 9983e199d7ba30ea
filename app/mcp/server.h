#pragma once

#include "app/mcp/open_calls.h"
#include "app/mcp/tools.h"

#include <QJsonDocument>
#include <QThreadPool>

namespace arifos::mcp {

inline constexpr Bytes kLongestMessage = mebibytes(8);

/// The Model Context Protocol, in the revisions that begin with `initialize` and in the one that does not.
class Server {
public:
    /// Is called for one message at a time, on any thread.
    using Send = std::function<void(const QJsonDocument&)>;
    struct Limits {
        int callsAtOnce;
        /// From the arrival of a call to its stop.
        Milliseconds budget;
    };

    /// Without a `source`, runs go under the client's name.
    Server(const Tools& tools, QString source, Limits limits, Send send);
    Q_DISABLE_COPY_MOVE(Server)
    /// Stops the calls that are left, and waits for them.
    ~Server();

    /// One line from the client. It never waits for a jail.
    void receive(const QByteArray& line);
    /// For a line that could not be read, of which `ends` has the first and the last bytes.
    void refuseUnread(const QByteArray& ends, const Error& why);
    /// False when some are still under way.
    bool awaitCalls(Milliseconds patience);

private:
    class Batch;
    struct Request;

    void receiveBatch(const QJsonArray& messages);
    void receiveOne(const QJsonObject& message, const std::shared_ptr<Batch>& batch);
    void answer(const Request& request);
    void startCall(const Request& request);
    void tellProgress(const QJsonValue& token, Milliseconds spent);
    void reply(const Request& request, QJsonObject result, bool isCacheable = false);
    void refuse(const Request& request, int code, const QString& message,
                const QJsonValue& data = QJsonValue::Undefined);
    void respond(const Request& request, QJsonObject message);
    void send(const QJsonDocument& document);

    const Tools& m_tools;
    QString m_source;
    QString m_clientName;
    /// As `initialize` agreed it. Empty without that.
    QString m_revision;
    Send m_send;
    std::mutex m_sending;

    OpenCalls m_open;
    QThreadPool m_calls;
    /// For the tools that need no jail, and so need not wait for one.
    QThreadPool m_quickCalls;
};

} // namespace arifos::mcp
