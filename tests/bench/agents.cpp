#include "engine/base/files.h"
#include "tests/bench/measure.h"
#include "tests/support/agent.h"

#include <QDir>
#include <QThread>

#include <unistd.h>

namespace arifos::bench {
namespace {

using test::Agent;

void runOnce(Agent& agent, const QString& code, const Language& language)
{
    if (agent.call("run_code", {{"code", code}, {"language", language.id}})["stdout"] != "1\n")
        qFatal("run_code failed");
}

void comingBack(const Language& language, const QString& code, const QStringList& bare)
{
    const auto paused = [](const std::function<double()>& once) {
        return [once] { return QThread::msleep(150), once(); };
    };
    const Contender outside = process("bare " + bare.first().section('/', -1), bare + QStringList(code));
    Agent server;
    compare("run_code, request to reply, " + language.title, 51,
            {{{}, paused([&] { return millisecondsOf([&] { runOnce(server, code, language); }); })},
             {outside.name, paused(outside.once)}});
    Agent batch({"batch", "-"});
    const auto oneLine = [&] {
        batch.write(
            QJsonDocument({{"code", code}, {"language", language.id}}).toJson(QJsonDocument::Compact));
        if (batch.next()["passed"] != true)
            qFatal("batch failed");
    };
    compare("A line of batch -, " + language.title, 31,
            {{{}, paused([&] { return millisecondsOf(oneLine); })}, {outside.name, paused(outside.once)}});
}

} // namespace

void benchAgents(const QStringList& wanted)
{
    if (wanted.contains("mcp")) {
        comingBack(python(), "print(1)", {"/usr/bin/python3", "-I", "-S", "-c"});
        comingBack(javascript(), "console.log(1)", {"/usr/bin/node", "-e"});
    }
    if (!wanted.contains("serving"))
        return;
    Agent server;
    int calls = 0;
    for (const int target : {100, 1000, 5000, 10'000}) {
        for (; calls < target; ++calls)
            runOnce(server, "print(1)", python());
        QThread::sleep(1);
        const QString proc = QString("/proc/%1/").arg(server.process.processId());
        const qint64 pages = readFile(proc + "statm", 999)->split(' ').at(1).toLongLong();
        report(QString("The server after %1 calls").arg(calls),
               QString::asprintf("%9lld KiB, %lld descriptors", Bytes{pages * getpagesize()}.inKiB(),
                                 QDir(proc + "fdinfo").entryList(QDir::Files).size()));
    }
}

} // namespace arifos::bench
