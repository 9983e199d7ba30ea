#include "engine/running/batch.h"

#include "app/cli/line_reader.h"
#include "app/cli/recorder.h"
#include "app/cli/verbs.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/intake/written_tests.h"
#include "engine/model/case_file.h"
#include "engine/model/record_codec.h"
#include "engine/review/assessment.h"

#include <QFile>
#include <QThread>

namespace arifos::cli {
namespace {

constexpr Bytes kLongestLine = mebibytes(256);
constexpr qsizetype kMaxWarnings = 20;
constexpr qsizetype kMaxMismatchLines = 40;

/// Writes the output lines and keeps the count.
class Printer {
public:
    Printer(Terminal& terminal, const StopEvent& stop) : m_terminal(terminal), m_stop(stop) {}

    void add(QJsonObject record, bool passed)
    {
        ++(passed ? m_passed : m_failed);
        record.insert("passed", passed);
        m_terminal.showProgress({});
        m_terminal.out.json(record);
        if (m_terminal.out.error() != 0)
            m_stop.trigger();
        m_terminal.showProgress(count() + u'…');
    }

    /// Once for each wording, however many lines give cause for it.
    void warn(qint64 line, const QList<Phrase>& warnings)
    {
        for (const Phrase& warning : warnings) {
            if (m_warnings.size() < kMaxWarnings && !m_warnings.contains(warning)) {
                m_warnings += warning;
                m_terminal.showProgress({});
                m_terminal.say(Tr::tr("warning: line %1: %2").arg(QString::number(line), warning.local()));
            }
        }
    }

    void warn(Recorder& recorder) { recorder.warn(m_terminal); }

    int finish()
    {
        m_terminal.showProgress({});
        if (m_passed + m_failed == 0 && !m_stop)
            m_terminal.say(Tr::tr("warning: %1").arg(Phrase::tr("there are no cases in it.").local()));
        m_terminal.say(m_stop ? Tr::tr("stopped after %1").arg(count()) : count());
        return m_stop ? 130 : std::min(m_failed, 1);
    }

private:
    [[nodiscard]] QString count() const { return Tr::tr("%1 passed, %2 failed").arg(m_passed).arg(m_failed); }

    Terminal& m_terminal;
    const StopEvent& m_stop;
    int m_passed = 0;
    int m_failed = 0;
    QList<Phrase> m_warnings;
};

BatchJob jobFor(const Expected<BatchLine>& parsed, qint64 line, const Policy& policy, Printer& printer,
                Recorder& recorder)
{
    if (!parsed) {
        const QJsonObject object{{"line", line}, {"error", parsed.error().message.english()}};
        return {{}, [object, &printer](const RunRecord*) { printer.add(object, false); }};
    }
    RunRequest request = parsed->request;
    request.policy = policy;
    // A saved case runs as it did in its review.
    request.hasTestLibrary =
        (request.caseStart() || request.trial.expectsSomething()) && wantsTestLibrary(request.program);
    return {request, [id = parsed->id, warnings = parsed->warnings, line, &printer,
                      &recorder](const RunRecord* record) {
                printer.warn(line, warnings);
                printer.warn(recorder);
                QJsonObject object = toJson(*record);
                const auto shown = [](const DiffLine& each) { return inertLine(marked(each), 400); };
                addAll(object, {{"case", id},
                                {"mismatch", jsonArray(record->mismatch().mid(0, kMaxMismatchLines), shown)},
                                {"hint", record->hint().english()}});
                printer.add(object, !assess(Review::of(*record)).failed());
            }};
}

Expected<int> batch(const Arguments& arguments, Terminal& terminal)
{
    QFile file;
    const auto policy =
        arguments.operands(1, 1)
            .and_then([&](const QStringList& paths) { return openForReading(file, paths.first()); })
            .and_then([&] { return arguments.policy(); });
    const auto jobs =
        policy.and_then([](const Policy& given) { return planJail(given, python()); }).and_then([&](auto&&) {
            return arguments.jobs(QThread::idealThreadCount());
        });
    if (!jobs)
        return jobs;

    const StopEvent& stop = stopOnInterrupt();
    LineReader reader(file.handle(), stop, kLongestLine);
    Printer printer(terminal, stop);
    Recorder recorder(arguments);
    JailPool pool;
    const Language* language = &python();
    const auto next = [&]() -> std::optional<BatchJob> {
        // A caller who keeps the pipe open comes back, most likely in the same language.
        if (file.isSequential() && reader.wouldWait())
            pool.keepReady(*policy, *language);
        while (const auto line = reader.next()) {
            if (*line && (*line)->trimmed().isEmpty())
                continue;
            const auto parsed = line->and_then([](const QByteArray& text) { return parseBatchLine(text); });
            language = parsed ? &parsed->request.program.language() : language;
            return jobFor(parsed, reader.lineNumber(), *policy, printer, recorder);
        }
        return std::nullopt;
    };
    runBatch(pool, next, *jobs, stop, [&](const RunRecord& record) { recorder.record(record); });
    return printer.finish();
}

} // namespace

Verb batchVerb()
{
    return {
        .name = "batch",
        .operands = "FILE",
        .summary = "Run many cases in parallel. JSON Lines in and out.",
        .options = policyOptions() << jobsOption() << historyOptions(),
        .details =
            "FILE may be - for stdin. Each line is a JSON object with code, and optionally id, "
            "language, stdin,\n"
            "expected_stdout, compare (lines, exact, tokens, or a tolerance for numbers) and modules.\n"
            "expected_error (such as ValueError, or ValueError: text) and expected_exit expect a failure.\n"
            "args, files and expected_files need a policy with \"files\".\n"
            "Each gives one line, in the same order: the run's record, with case and passed.\n\n"
            "Exit status: 0 when all passed, 1 when not, 130 when stopped, 125 for bad usage.",
        .act = batch};
}

} // namespace arifos::cli
