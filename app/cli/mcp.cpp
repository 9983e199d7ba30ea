#include "app/cli/line_reader.h"
#include "app/cli/recorder.h"
#include "app/cli/verbs.h"
#include "app/mcp/server.h"

#include <unistd.h>

namespace arifos::cli {
namespace {

constexpr int kUsualCallsAtOnce = 4;
/// Clients give up on a call after a minute.
constexpr Milliseconds kUsualBudget = std::chrono::seconds(50);
/// For a script that writes its requests and closes. A client that has gone waits longer for the exit.
constexpr Milliseconds kTimeToFinish = std::chrono::seconds(1);

Expected<int> serve(const Arguments& arguments, Terminal& terminal)
{
    const auto plan = arguments.plan();
    const auto jobs = plan.and_then([&](auto&&) { return arguments.jobs(kUsualCallsAtOnce); });
    const auto budget = jobs.and_then([&](int) { return arguments.budget(kUsualBudget); });
    if (!budget)
        return failure(budget.error());

    const StopEvent& stop = stopOnInterrupt();
    Recorder recorder(arguments);
    std::mutex recording;
    JailPool pool;
    const mcp::Tools tools(pool, *plan, [&](const RunRecord& record, const QString& source) {
        const std::scoped_lock lock(recording);
        recorder.record(record, source);
        recorder.warn(terminal);
    });
    recorder.warmUp();
    mcp::Server server(tools, arguments.value("source"), {*jobs, *budget}, [&](const QJsonDocument& message) {
        terminal.out.document(message);
        if (terminal.out.error() != 0)
            stop.trigger();
    });
    LineReader reader(STDIN_FILENO, stop, mcp::kLongestMessage);
    while (const auto line = reader.next())
        *line ? server.receive(**line) : server.refuseUnread(reader.endsOfLongLine(), line->error());
    if (stop)
        return 130;
    // This also frees a reply that nobody reads.
    if (!server.awaitCalls(kTimeToFinish))
        stop.trigger();
    return 0;
}

} // namespace

Verb mcpVerb()
{
    return {
        .name = "mcp",
        .operands = {},
        .summary = "Serve agents over the Model Context Protocol, on stdin and stdout.",
        .options = policyOptions() << jobsOption() << budgetOption() << historyOptions(),
        .details =
            "An agent can run, check and test code under this policy, and submit it to the workbench's "
            "Inbox.\n"
            "It cannot change the policy, or decide. Without --source, runs go under the client's name.\n\n"
            "Exit status: 0 at the end of stdin, 130 when stopped, 125 for bad usage.",
        .act = serve};
}

} // namespace arifos::cli
