#include "app/mcp/server.h"

#include "app/mcp/results.h"
#include "engine/base/json.h"
#include "engine/base/json_text.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos::mcp {
namespace {

constexpr qsizetype kLargestBatch = 100;
constexpr qsizetype kLongestName = 80;

constexpr int kParseError = -32700;
constexpr int kInvalidRequest = -32600;
constexpr int kUnknownMethod = -32601;
constexpr int kInvalidParams = -32602;
constexpr int kUnsupportedVersion = -32022;

/// In this revision each request says who asks. The others begin with `initialize`.
constexpr const char* kStateless = "2026-07-28";

/// The one revision that has JSON-RPC's batches.
constexpr const char* kWithBatches = "2025-03-26";
/// Before this one, the error for a message without a known id has null in its place.
constexpr const char* kFirstWithoutNullIds = "2025-11-25";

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

/// The id of a message that cannot be parsed, so that its sender need not wait. Clients put it before the
/// parameters or after them. Null where it is in neither place.
QJsonValue idAtEitherEnd(const QByteArray& text)
{
    constexpr qsizetype kEnd = 1024;
    static const QString id = R"("id"\s*:\s*(-?\d+|"(?:[^"\\]|\\.)*")\s*)";
    static const QString other = R"(\s*"\w+"\s*:\s*"[^"\\]*"\s*)";
    static const QRegularExpression first(R"(\A\s*\{(?:)" + other + R"(,)*\s*)" + id + "[,}]");
    static const QRegularExpression last(R"(,\s*)" + id + "(?:," + other + R"()*\}\s*\z)");
    QString found = first.match(decodeUtf8(text.left(kEnd))).captured(1);
    if (found.isEmpty())
        found = last.match(decodeUtf8(text.right(kEnd))).captured(1);
    const QJsonArray parsed = parseJson('[' + found.toUtf8() + ']').value_or(QJsonDocument()).array();
    return parsed.isEmpty() ? QJsonValue() : parsed.first();
}

QJsonObject promptResult(const QString& text)
{
    const QJsonObject content{{"type", "text"}, {"text", text}};
    return {{"messages", QJsonArray{QJsonObject{{"role", "user"}, {"content", content}}}}};
}

} // namespace

/// Collects the responses to a batch, and sends them once no request holds it any more.
class Server::Batch {
public:
    explicit Batch(Server& server) : m_server(server) {}
    Q_DISABLE_COPY_MOVE(Batch)
    ~Batch()
    {
        if (!m_responses.isEmpty())
            m_server.send(QJsonDocument(m_responses));
    }

    void add(const QJsonObject& response)
    {
        const std::scoped_lock lock(m_mutex);
        m_responses += response;
    }

private:
    Server& m_server;
    std::mutex m_mutex;
    QJsonArray m_responses;
};

struct Server::Request {
    /// Null where it is not known.
    QJsonValue id = {};
    QString method = {};
    QJsonValue params = {};
    std::shared_ptr<Batch> batch = {};

    [[nodiscard]] QJsonValue meta(const char* name) const { return params["_meta"][metaKey(name)]; }
};

Server::Server(const Tools& tools, QString source, Limits limits, Send send)
    : m_tools(tools), m_source(std::move(source)), m_send(std::move(send)),
      m_open(limits.budget,
             [this](const QJsonValue& token, Milliseconds spent) { tellProgress(token, spent); })
{
    m_calls.setMaxThreadCount(limits.callsAtOnce);
}

Server::~Server()
{
    m_open.cancelAll();
    awaitCalls(Milliseconds(-1));
}

bool Server::awaitCalls(Milliseconds patience)
{
    const auto time = static_cast<int>(patience.count());
    return m_calls.waitForDone(time) && m_quickCalls.waitForDone(time);
}

void Server::refuseUnread(const QByteArray& ends, const Error& why)
{
    refuse({idAtEitherEnd(ends)}, kInvalidRequest, why.message.english());
}

void Server::receive(const QByteArray& line)
{
    if (line.trimmed().isEmpty())
        return;
    const auto document = parseJson(line);
    if (!document) {
        const JsonFault& fault = document.error();
        refuse({idAtEitherEnd(line)}, kParseError,
               QString("Not JSON: %1, at column %2.")
                   .arg(fault.reason.english(), QString::number(fault.column)));
    } else if (document->isArray() && m_revision == kWithBatches) {
        receiveBatch(document->array());
    } else {
        receiveOne(document->object(), nullptr);
    }
}

void Server::receiveBatch(const QJsonArray& messages)
{
    if (messages.isEmpty() || messages.size() > kLargestBatch)
        return refuse({}, kInvalidRequest, QString("A batch has 1 to %1 messages.").arg(kLargestBatch));
    const auto batch = std::make_shared<Batch>(*this);
    for (const auto& message : messages)
        receiveOne(message.toObject(), batch);
}

void Server::receiveOne(const QJsonObject& message, const std::shared_ptr<Batch>& batch)
{
    // This server asks nothing, so no answer is awaited, and none is answered.
    if (!message.contains("method") && (message.contains("result") || message.contains("error")))
        return;

    const bool hasId = message["id"].isString() || message["id"].isDouble();
    const Request request{hasId ? message["id"] : QJsonValue(), message["method"].toString(),
                          message["params"], batch};
    if (message["jsonrpc"] != "2.0" || request.method.isEmpty() || (!hasId && message.contains("id")) ||
        (!request.params.isObject() && !request.params.isUndefined()))
        return refuse(request, kInvalidRequest,
                      "Expected one JSON-RPC 2.0 request or notification on each line.");
    if (batch && request.method == "initialize")
        refuse(request, kInvalidRequest, "initialize cannot be part of a batch.");
    else if (hasId)
        answer(request);
    else if (request.method == "notifications/cancelled")
        m_open.cancel(request.params["requestId"]);
}

void Server::answer(const Request& request)
{
    const QJsonArray supported = QJsonArray::fromStringList(versions());
    if (const QJsonValue version = request.meta("protocolVersion");
        !version.isUndefined() && !supported.contains(version))
        return refuse(request, kUnsupportedVersion, "Unsupported protocol version.",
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
        m_revision = older.contains(wanted) ? wanted : older.first();
        addAll(about, {{"protocolVersion", m_revision}, {"serverInfo", serverInfo()}});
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
        refuse(request, kUnknownMethod, "Unknown method: " + inertLine(method, kLongestName));
    } else if (request.params["name"] != m_tools.promptDefinition().value("name")) {
        refuse(request, kInvalidParams, "Unknown prompt.");
    } else if (const auto text = m_tools.prompt(request.params["arguments"]["language"].toString())) {
        reply(request, promptResult(*text));
    } else {
        refuse(request, kInvalidParams, text.error().message.english());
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
        return refuse(request, kInvalidParams, "Unknown tool: " + inertLine(call.tool, kLongestName));

    const OpenCalls::Opening opening =
        m_open.open(request.id, request.params["_meta"]["progressToken"], call.stop);
    if (opening == OpenCalls::Opening::IdIsTaken)
        return refuse(request, kInvalidRequest, "A call with this id is still under way.");
    if (opening == OpenCalls::Opening::TooMany)
        return reply(
            request,
            toolError(QString("Too many calls: %1 are under way. Try again later.").arg(OpenCalls::kMost)));
    (Tools::needsAJail(call.tool) ? m_calls : m_quickCalls).start([this, request, call] {
        const QJsonObject result =
            call.stop ? toolError("Other calls took all of this one's time. Try again later.")
                      : m_tools.perform(call);
        if (m_open.close(request.id))
            reply(request, result);
    });
}

void Server::tellProgress(const QJsonValue& token, Milliseconds spent)
{
    const QJsonObject params{{"progressToken", token},
                             {"progress", std::chrono::duration<double>(spent).count()}};
    send(QJsonDocument(
        QJsonObject{{"jsonrpc", "2.0"}, {"method", "notifications/progress"}, {"params", params}}));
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
    respond(request, {{"result", result}});
}

void Server::refuse(const Request& request, int code, const QString& message, const QJsonValue& data)
{
    QJsonObject error{{"code", code}, {"message", message}};
    error.insert("data", data);
    respond(request, {{"error", error}});
}

void Server::respond(const Request& request, QJsonObject message)
{
    message.insert("jsonrpc", "2.0");
    if (!request.id.isNull() || (!m_revision.isEmpty() && m_revision < kFirstWithoutNullIds))
        message.insert("id", request.id);
    request.batch ? request.batch->add(message) : send(QJsonDocument(message));
}

void Server::send(const QJsonDocument& document)
{
    const std::scoped_lock lock(m_sending);
    m_send(document);
}

} // namespace arifos::mcp
