#include "app/mcp/server.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QJsonDocument>

namespace arifos::mcp {
namespace {

constexpr qsizetype kMaxOpenCalls = 64;
constexpr qsizetype kLongestName = 80;

constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kUnknownMethod = -32601;
constexpr int kInvalidParams = -32602;
constexpr int kBusy = -32000;
constexpr int kUnsupportedVersion = -32022;

/// In this revision each request says who asks. The others begin with `initialize`.
constexpr const char* kStateless = "2026-07-28";

/// Newest first.
QStringList versions()
{
    return {kStateless, "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
}

QString metaKey(const char* name)
{
    return QString("io.modelcontextprotocol/") + name;
}

QJsonObject serverInfo()
{
    return {{"name", "arifos-sandbox"}, {"title", "arifOS Sandbox"}, {"version", ARIFOS_VERSION}};
}

QByteArray keyOf(const QJsonValue& id)
{
    return QJsonDocument(QJsonArray{id}).toJson(QJsonDocument::Compact);
}

QJsonObject promptResult(const QString& text)
{
    const QJsonObject content{{"type", "text"}, {"text", text}};
    return {{"messages", QJsonArray{QJsonObject{{"role", "user"}, {"content", content}}}}};
}

} // namespace

struct Server::Request {
    QJsonValue id;
    QString method;
    QJsonValue params;

    [[nodiscard]] QJsonValue meta(const char* name) const { return params["_meta"][metaKey(name)]; }
};

Server::Server(const Tools& tools, QString source, int callsAtOnce, Send send)
    : m_tools(tools), m_source(std::move(source)), m_send(std::move(send))
{
    m_calls.setMaxThreadCount(callsAtOnce);
}

Server::~Server()
{
    {
        const std::scoped_lock lock(m_mutex);
        for (const StopEvent& stop : std::as_const(m_open))
            stop.trigger();
    }
    awaitCalls(Milliseconds(-1));
}

bool Server::awaitCalls(Milliseconds patience)
{
    const auto time = static_cast<int>(patience.count());
    return m_calls.waitForDone(time) && m_quickCalls.waitForDone(time);
}

void Server::receive(const Expected<QByteArray>& line)
{
    if (!line)
        return refuse({}, kInvalidRequest, line.error().message.english());
    if (line->trimmed().isEmpty())
        return;
    QJsonParseError error{};
    const QJsonObject message = QJsonDocument::fromJson(*line, &error).object();
    if (error.error != QJsonParseError::NoError)
        return refuse({}, kParseError, "Not JSON: " + error.errorString() + '.');
    // This server asks nothing, so no answer is awaited, and none is answered.
    if (!message.contains("method") && (message.contains("result") || message.contains("error")))
        return;

    const Request request{message["id"], message["method"].toString(), message["params"]};
    const bool hasId = request.id.isString() || request.id.isDouble();
    if (message["jsonrpc"] != "2.0" || request.method.isEmpty() || (!hasId && !request.id.isUndefined()) ||
        (!request.params.isObject() && !request.params.isUndefined()))
        return refuse(hasId ? request.id : QJsonValue(), kInvalidRequest,
                      "Expected one JSON-RPC 2.0 request or notification on each line.");
    if (hasId)
        answer(request);
    else if (request.method == "notifications/cancelled")
        cancel(request.params["requestId"]);
}

void Server::answer(const Request& request)
{
    const QJsonArray supported = QJsonArray::fromStringList(versions());
    if (const QJsonValue version = request.meta("protocolVersion");
        !version.isUndefined() && !supported.contains(version))
        return refuse(request.id, kUnsupportedVersion, "Unsupported protocol version.",
                      QJsonObject{{"supported", supported},
                                  {"requested", inertLine(version.toString(), kLongestName)}});

    const QString& method = request.method;
    QJsonObject about{{"capabilities", QJsonObject{{"tools", QJsonObject()}, {"prompts", QJsonObject()}}},
                      {"instructions", m_tools.instructions()}};
    if (method == "tools/call") {
        startCall(request);
    } else if (method == "initialize") {
        const QStringList older = versions().sliced(1);
        const QString wanted = request.params["protocolVersion"].toString();
        m_clientName = request.params["clientInfo"]["name"].toString();
        addAll(about, {{"protocolVersion", older.contains(wanted) ? wanted : older.first()},
                       {"serverInfo", serverInfo()}});
        reply(request, about);
    } else if (method == "server/discover") {
        about.insert("supportedVersions", supported);
        reply(request, about, true);
    } else if (method == "ping") {
        reply(request, {});
    } else if (method == "tools/list") {
        reply(request, {{"tools", m_tools.list()}}, true);
    } else if (method == "prompts/list") {
        reply(request, {{"prompts", QJsonArray{m_tools.promptDefinition()}}}, true);
    } else if (method != "prompts/get") {
        refuse(request.id, kUnknownMethod, "Unknown method: " + inertLine(method, kLongestName));
    } else if (request.params["name"] != m_tools.promptDefinition().value("name")) {
        refuse(request.id, kInvalidParams, "Unknown prompt.");
    } else if (const auto text = m_tools.prompt(request.params["arguments"]["language"].toString())) {
        reply(request, promptResult(*text));
    } else {
        refuse(request.id, kInvalidParams, text.error().message.english());
    }
}

void Server::startCall(const Request& request)
{
    const QString client = request.meta("clientInfo")["name"].toString(m_clientName);
    const QJsonValue arguments = request.params["arguments"];
    const Tools::Call call{request.params["name"].toString(),
                           arguments.isUndefined() ? QJsonObject() : arguments,
                           m_source.isEmpty() ? inertLine(client, kLongestName) : m_source};
    if (m_tools.definitionOf(call.tool).isEmpty())
        return refuse(request.id, kInvalidParams, "Unknown tool: " + inertLine(call.tool, kLongestName));

    const QByteArray key = keyOf(request.id);
    std::unique_lock lock(m_mutex);
    if (const bool isTaken = m_open.contains(key); isTaken || m_open.size() >= kMaxOpenCalls) {
        lock.unlock();
        return isTaken
                   ? refuse(request.id, kInvalidRequest, "A call with this id is still under way.")
                   : refuse(request.id, kBusy,
                            QString("Too many calls: %1 are under way. Try again later.").arg(kMaxOpenCalls));
    }
    m_open.insert(key, call.stop);
    lock.unlock();
    (Tools::needsAJail(call.tool) ? m_calls : m_quickCalls).start([this, request, call, key] {
        const QJsonObject result = call.stop ? QJsonObject() : m_tools.perform(call);
        std::unique_lock ending(m_mutex);
        m_open.remove(key);
        ending.unlock();
        if (!call.stop)
            reply(request, result);
    });
}

void Server::cancel(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto call = m_open.constFind(keyOf(id)); call != m_open.cend())
        call->trigger();
}

void Server::reply(const Request& request, QJsonObject result, bool isCacheable)
{
    if (request.meta("protocolVersion") == kStateless || request.method == "server/discover") {
        addAll(result,
               {{"resultType", "complete"}, {"_meta", QJsonObject{{metaKey("serverInfo"), serverInfo()}}}});
        // The next server of this name may have another policy.
        if (isCacheable)
            addAll(result, {{"ttlMs", 0}, {"cacheScope", "private"}});
    }
    send({{"id", request.id}, {"result", result}});
}

void Server::refuse(const QJsonValue& id, int code, const QString& message, const QJsonValue& data)
{
    QJsonObject error{{"code", code}, {"message", message}};
    error.insert("data", data);
    QJsonObject response{{"error", error}};
    if (!id.isNull())
        response.insert("id", id);
    send(response);
}

void Server::send(QJsonObject message)
{
    message.insert("jsonrpc", "2.0");
    const std::scoped_lock lock(m_sending);
    m_send(message);
}

} // namespace arifos::mcp
