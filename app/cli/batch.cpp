#include "engine/run/batch.h"

#include "app/cli/line_reader.h"
#include "app/cli/recorder.h"
#include "app/cli/verbs.h"
#include "engine/base/files.h"
#include "engine/base/tr.h"
#include "engine/run/batch_case.h"
#include "engine/run/record.h"

#include <QFile>
#include <QThread>

namespace arifos::cli {
namespace {

constexpr int kMostJobs = 64;

Expected<int> jobCount(const Arguments& arguments)
{
    if (!arguments.has("jobs"))
        return std::min(QThread::idealThreadCount(), kMostJobs);
    const int jobs = arguments.value("jobs").toInt();
    if (jobs < 1 || jobs > kMostJobs) {
        return failure(Tr::tr("jobs: \"%1\" is not a whole number from 1 to %2.")
                           .arg(inertLine(arguments.value("jobs"), 40), QString::number(kMostJobs)));
    }
    return jobs;
}

/// Writes the output lines and keeps the count.
class Tally {
public:
    Tally(Terminal& terminal, StopFlag& stop) : m_terminal(terminal), m_stop(stop) {}

    void add(QJsonObject record, bool passed)
    {
        ++(passed ? m_passed : m_failed);
        record.insert("passed", passed);
        m_terminal.showProgress({});
        m_terminal.out.json(record);
        if (m_terminal.out.error() != 0)
            m_stop = true;
        m_terminal.showProgress(count() + u'…');
    }

    int finish()
    {
        m_terminal.showProgress({});
        m_terminal.say(m_stop ? Tr::tr("stopped after %1").arg(count()) : count());
        return m_stop ? 130 : std::min(m_failed, 1);
    }

private:
    [[nodiscard]] QString count() const { return Tr::tr("%1 passed, %2 failed").arg(m_passed).arg(m_failed); }

    Terminal& m_terminal;
    StopFlag& m_stop;
    int m_passed = 0;
    int m_failed = 0;
};

BatchJob jobFor(const Expected<BatchCase>& parsed, qint64 line, const Policy& policy, Tally& tally,
                Recorder& recorder)
{
    if (!parsed) {
        const QJsonObject record{{"line", line}, {"error", parsed.error().message.english()}};
        return {{}, [record, &tally](const Result*) { tally.add(record, false); }};
    }
    RunRequest request{parsed->code, parsed->language, policy, Task::Run, parsed->input};
    request.expected = parsed->expected;
    return {request, [request, id = parsed->id, &tally, &recorder](const Result* result) {
                recorder.record(request, *result);
                QJsonObject record = toJson(*result);
                record.insert("case", id);
                tally.add(record, passes(*result, request.expected));
            }};
}

} // namespace

Expected<int> batchVerb(const Arguments& arguments, Terminal& terminal)
{
    QFile file;
    Policy policy;
    const auto jobs =
        arguments.operands(1, 1)
            .and_then([&](const QStringList& paths) { return openForReading(file, paths.first()); })
            .and_then([&] { return arguments.policy(); })
            .and_then([&](const Policy& given) { return planJail(policy = given, python()); })
            .and_then([&](auto&&) { return jobCount(arguments); });
    if (!jobs)
        return jobs;

    StopFlag& stop = stopOnInterrupt();
    LineReader reader(file.handle(), stop);
    Tally tally(terminal, stop);
    Recorder recorder(arguments, terminal);
    const auto next = [&]() -> std::optional<BatchJob> {
        while (const auto line = reader.next()) {
            if (!*line || !(*line)->trimmed().isEmpty())
                return jobFor(line->and_then(parseCase), reader.lineNumber(), policy, tally, recorder);
        }
        return std::nullopt;
    };
    runBatch(next, *jobs, stop);
    return tally.finish();
}

} // namespace arifos::cli
