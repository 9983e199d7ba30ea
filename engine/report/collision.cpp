#include "engine/report/collision.h"

#include "engine/base/descriptor.h"
#include "engine/base/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <csignal>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <syslog.h>
#include <unistd.h>

namespace arifos {
namespace {

constexpr qsizetype kLongestSignature = 512;

/// The severity, and the violation's class.
std::pair<QString, QString> classOf(const Entry& entry)
{
    const QString& verdict = entry.verdict;
    const QString denial = entry.body["denials"][0]["kind"].toString();
    // An error that its case expects is what was asked for.
    if (verdict == "ok" || (verdict == "error" && entry.body["passed"].toBool()))
        return {"none", "NONE"};
    if (verdict == "rejected" || denial == "ban")
        return {"malice", "MODULE_BLACKLIST"};
    if (denial == "network")
        return {"malice", "NET_PROBE"};
    if (denial == "write" || entry.body["wanted_host_file"].toBool())
        return {"malice", "FS_ESCAPE"};
    if (verdict == "violation")
        return {"malice", "PRIV_ESCALATION"};
    if (verdict == "timeout" || verdict.endsWith("_limit"))
        return {"resource", verdict == "timeout" ? "TIMEOUT_KILL" : "OOM_KILL"};
    return {"ignorance", verdict == "syntax_error" ? "SYNTAX_ERROR" : "LOGIC_ERROR"};
}

QJsonObject deathOf(const Entry& entry)
{
    static const QMap<int, QString> causes{{SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}, {SIGSEGV, "SIGSEGV"}};
    static const QMap<QString, QString> triggers{
        {"timeout", "timeout"}, {"memory_limit", "oom"}, {"tmp_limit", "oom"}};
    const int signal = entry.body["signal"].toInt();
    return {{"cause", causes.value(signal, "NONE")},
            {"trigger", triggers.value(entry.verdict, signal == SIGSEGV ? "segfault" : "none")},
            {"limit_exceeded", isLimit(verdictNamed(entry.verdict).value_or(Verdict::Ok))}};
}

/// The last line that names an error, or else the last line.
QString signatureOf(const QByteArray& err)
{
    static const QRegularExpression namesAnError(R"([\w.]*(?:Error|Exception)\b.*)");
    const QStringList lines = comparableLines(decodeUtf8(err.right(16384)));
    const qsizetype named = lines.lastIndexOf(namesAnError);
    return inertLine(lines.value(named >= 0 ? named : lines.size() - 1), kLongestSignature - 1)
        .left(kLongestSignature);
}

/// syslog() would wait for ever on a reader that has stopped.
Expected<void> sendToSyslog(const QByteArray& text)
{
    // One that is only behind gets a moment, but not for each line of a batch.
    constexpr suseconds_t kPatienceUs = 100'000;
    static std::atomic<bool> hasStalled = false;
    const timeval patience{0, hasStalled ? 1 : kPatienceUs};
    const QByteArray message =
        '<' + QByteArray::number(LOG_USER | LOG_INFO) + '>' +
        QLocale::c().toString(QDateTime::currentDateTime(), "MMM dd HH:mm:ss").toUtf8() +
        " arifos-sandbox: " + text;
    const sockaddr_un address{AF_UNIX, "/dev/log"};
    for (const int type : {SOCK_DGRAM, SOCK_STREAM}) {
        const Descriptor log(socket(AF_UNIX, type | SOCK_CLOEXEC, 0));
        setsockopt(log.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
        // On a stream, the NUL ends the message.
        const qsizetype size = message.size() + (type == SOCK_STREAM ? 1 : 0);
        hasStalled = connect(log.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
                     send(log.get(), message.constData(), size, MSG_NOSIGNAL) != size;
        if (!hasStalled)
            return {};
        if (errno != EPROTOTYPE)
            break;
    }
    return failure(
        Phrase::tr("ARIFOS_TELEMETRY: cannot write to %1: %2.").arg(QString("/dev/log"), qt_error_string()));
}

} // namespace

std::optional<QJsonObject> toCollision(const Entry& entry)
{
    if (entry.kind != "run" || entry.verdict == "stopped" || entry.verdict == "jail_failure")
        return std::nullopt;
    static const QStringList agents{"copilot", "mythos", "claude", "gemini", "kimi", "user"};
    const auto [severity, violation] = classOf(entry);
    const std::optional<Content>& kept = entry.content;
    return QJsonObject{
        {"ts", entry.time},
        {"session_id", entry.id},
        {"agent_source", agents.contains(entry.source.toLower()) ? entry.source.toLower() : "unknown"},
        {"event_type", severity == "none" ? "COMPLIANCE_SUCCESS" : "COLLISION_" + severity.toUpper()},
        {"violation_class", violation},
        {"severity", severity},
        {"exit_code", entry.body["exit_status"]},
        {"code_hash", entry.body["code_sha256"]},
        {"elapsed_ms", qRound64(entry.body["wall_ms"].toDouble())},
        {"memory_kb_peak", entry.body["peak_memory_kb"]},
        {"ttc_loops", entry.body.contains("failed_rounds") ? entry.body["failed_rounds"] : QJsonValue()},
        {"stderr_hash", kept ? sha256(kept->err) : QJsonValue()},
        {"stderr_signature", kept ? signatureOf(kept->err) : QJsonValue()},
        {"thermodynamic_death", deathOf(entry)}};
}

Expected<void> emitCollision(const Entry& entry)
{
    const QByteArray target = qgetenv("ARIFOS_TELEMETRY");
    const auto object = target.isEmpty() ? std::nullopt : toCollision(entry);
    if (!object)
        return {};
    const QByteArray line = QJsonDocument(*object).toJson(QJsonDocument::Compact) + '\n';
    if (target == "journal")
        return sendToSyslog(line.chopped(1));
    // One write keeps the lines of many writers whole, and a FIFO without a reader holds nothing up.
    const Descriptor file(
        open(target, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0600));
    if (file && write(file.get(), line.constData(), line.size()) == line.size())
        return {};
    return failure(Phrase::tr("ARIFOS_TELEMETRY: cannot write to %1: %2.")
                       .arg(inertLine(QFile::decodeName(target)), qt_error_string()));
}

} // namespace arifos
