#pragma once

#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos::test {

/// A process that takes a line of JSON and gives one: `arifos-sandbox mcp`, unless other words are given.
class Agent {
public:
    explicit Agent(const QStringList& words = {"mcp"}) { process.start(commandLine(), words); }
    Q_DISABLE_COPY_MOVE(Agent)
    ~Agent() { leave(); }

    void write(const QByteArray& line)
    {
        process.write(line + '\n');
        while (process.bytesToWrite() > 0 && process.waitForBytesWritten()) {
        }
    }
    void send(const QString& method, const QJsonObject& params, const QJsonValue& id = QJsonValue::Undefined)
    {
        QJsonObject message{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
        message.insert("id", id);
        write(QJsonDocument(message).toJson(QJsonDocument::Compact));
    }
    void start(const QJsonValue& id, const QString& tool, const QJsonObject& arguments)
    {
        send("tools/call", {{"name", tool}, {"arguments", arguments}}, id);
    }
    /// Empty when no more comes.
    QJsonValue next()
    {
        while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
        }
        const QJsonDocument line = QJsonDocument::fromJson(process.readLine());
        return line.isArray() ? QJsonValue(line.array()) : line.object();
    }

    QJsonValue ask(const QString& method, const QJsonObject& params = {})
    {
        send(method, params, "asked");
        return next();
    }
    QJsonValue resultOf(const QString& tool, const QJsonObject& arguments)
    {
        return ask("tools/call", {{"name", tool}, {"arguments", arguments}})["result"];
    }
    QJsonValue call(const QString& tool, const QJsonObject& arguments)
    {
        return resultOf(tool, arguments)["structuredContent"];
    }
    /// Closes its stdin, and returns its exit status.
    int leave()
    {
        process.closeWriteChannel();
        process.waitForFinished();
        return process.state() == QProcess::NotRunning ? process.exitCode() : -1;
    }

    QProcess process;
};

} // namespace arifos::test
