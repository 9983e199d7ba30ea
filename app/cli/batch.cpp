#include "engine/running/batch.h"

#include "app/cli/line_reader.h"
#include "app/cli/recorder.h"
#include "app/cli/reviewing.h"
#include "app/cli/verbs.h"
#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/intake/written_tests.h"
#include "engine/model/case_file.h"
#include "engine/model/record_codec.h"
#include "engine/report/review_json.h"
#include "engine/review/assessment.h"
#include "engine/running/scheduler.h"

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
    Printer(Terminal& terminal, const StopEvent& stop, bool reviews)
        : m_terminal(terminal), m_stop(stop), m_reviews(reviews)
    {
    }

    /// A run that is not reviewed is green or red.
    void add(const QJsonObject& record, Colour colour)
    {
        ++m_counts[colour];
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
        if (m_counts.isEmpty() && !m_stop)
            m_terminal.say(Tr::tr("warning: %1").arg(Phrase::tr("there are no cases in it.").local()));
        m_terminal.say(m_stop ? Tr::tr("stopped after %1").arg(count()) : count());
        const auto has = [this](Colour colour) { return m_counts.contains(colour); };
        return m_stop ? 130
                      : statusOf(has(Colour::Red)     ? Colour::Red
                                 : has(Colour::Amber) ? Colour::Amber
                                                      : Colour::Green);
    }

private:
    [[nodiscard]] QString count() const
    {
        const auto of = [this](Colour colour) { return QString::number(m_counts.value(colour)); };
        return m_reviews ? Tr::tr("%1 green, %2 amber, %3 red")
                               .arg(of(Colour::Green), of(Colour::Amber), of(Colour::Red))
                         : Tr::tr("%1 passed, %2 failed").arg(of(Colour::Green), of(Colour::Red));
    }

    Terminal& m_terminal;
    const StopEvent& m_stop;
    bool m_reviews;
    QMap<Colour, int> m_counts;
    QList<Phrase> m_warnings;
};

/// Makes a job of each line.
struct Jobs {
    JailPool& pool;
    Printer& printer;
    Recorder& recorder;
    const Policy& policy;
    const StopEvent& stop;

    void print(const BatchLine& parsed, qint64 line, QJsonObject object, Colour colour) const
    {
        printer.warn(line, parsed.warnings);
        printer.warn(recorder);
        object.insert("case", parsed.id);
        printer.add(object, colour);
    }

    [[nodiscard]] BatchJob refusing(const Error& error, qint64 line) const
    {
        const QJsonObject object{{"line", line}, {"error", error.message.english()}, {"passed", false}};
        return [this, object] {
            return BatchResult{{}, [this, object] { printer.add(object, Colour::Red); }};
        };
    }

    [[nodiscard]] BatchJob running(const BatchLine& parsed, qint64 line) const
    {
        RunRequest request = parsed.request;
        request.policy = policy;
        // A saved case runs as it did in its review.
        request.hasTestLibrary =
            (request.caseStart() || request.trial.expectsSomething()) && wantsTestLibrary(request.program);
        return runJob(pool, request, stop, [this, parsed, line](const RunRecord& record) {
            QJsonObject object = toJson(record);
            const bool passed = !assess(Review::of(record)).failed();
            const auto shown = [](const DiffLine& each) { return inertLine(marked(each), 400); };
            addAll(object, {{"passed", passed},
                            {"mismatch", jsonArray(record.mismatch().mid(0, kMaxMismatchLines), shown)},
                            {"hint", record.hint().english()}});
            print(parsed, line, object, passed ? Colour::Green : Colour::Red);
        });
    }

    [[nodiscard]] BatchJob reviewing(const BatchLine& parsed, qint64 line, Milliseconds budget) const
    {
        auto cases = casesInList(parsed.cases);
        if (!cases)
            return refusing(cases.error(), line);
        // A line that gives nothing but input is no case, as with `review < input`.
        const Case& own = parsed.request.trial;
        if (!own.runsLike({.input = own.input}))
            cases->prepend(own);
        return [this, parsed, line, budget, cases = *cases] {
            Review review(parsed.request.program);
            review.policy = policy;
            for (const Case& trial : cases)
                review.addCase(trial);
            BatchResult result;
            runAllDue(pool, review,
                      {.stop = stop,
                       .input = parsed.request.trial.input,
                       .budget = budget,
                       .keep = [&](const RunRecord& record) { result.records += record; }});
            const Assessment assessment = assess(review);
            result.deliver = [this, parsed, line, object = reviewJson(review, assessment),
                              colour = assessment.colour()] { print(parsed, line, object, colour); };
            return result;
        };
    }
};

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
    const auto budget = jobs.and_then([&](int) { return budgetOfReview(arguments); });
    if (!budget)
        return failure(budget.error());
    const bool reviews = arguments.has("review");
    if (arguments.has("budget") && !reviews)
        return failure(Tr::tr("--budget goes with --review."));

    const StopEvent& stop = stopOnInterrupt();
    LineReader reader(file.handle(), stop, kLongestLine);
    Printer printer(terminal, stop, reviews);
    Recorder recorder(arguments);
    JailPool pool;
    const Language* language = &python();
    const Jobs make{pool, printer, recorder, *policy, stop};
    const auto next = [&] {
        // A caller who keeps the pipe open comes back, most likely in the same language.
        if (file.isSequential() && reader.wouldWait())
            pool.keepReady(*policy, *language);
        while (const auto line = reader.next()) {
            if (*line && (*line)->trimmed().isEmpty())
                continue;
            auto parsed = line->and_then([](const QByteArray& text) { return parseBatchLine(text); });
            if (!parsed)
                return make.refusing(parsed.error(), reader.lineNumber());
            language = &parsed->request.program.language();
            if (!reviews && parsed->cases.isArray())
                parsed->warnings += Phrase::tr("\"cases\" is passed over without --review.");
            return reviews ? make.reviewing(*parsed, reader.lineNumber(), *budget)
                           : make.running(*parsed, reader.lineNumber());
        }
        return BatchJob();
    };
    runBatch(next, *jobs, stop, [&](const RunRecord& record) { recorder.record(record); });
    return printer.finish();
}

} // namespace

Verb batchVerb()
{
    return {
        .name = "batch",
        .operands = "FILE",
        .summary = "Run or review many programs in parallel. JSON Lines in and out.",
        .options =
            policyOptions()
            << Option{"review", {}, "Assess each line as review does. A line may then have a list of cases."}
            << budgetOption() << jobsOption() << historyOptions(),
        .details =
            "FILE may be - for stdin. Each line is a JSON object with code, and optionally id, "
            "language, stdin,\n"
            "expected_stdout, compare (lines, exact, tokens, or a tolerance for numbers) and modules.\n"
            "expected_error (such as ValueError, or ValueError: text) and expected_exit expect a failure.\n"
            "args, files and expected_files need a policy with \"files\".\n"
            "Each gives one line, in the same order: the run's record, with case and passed.\n"
            "With --review, it is the JSON that review prints, with case.\n\n"
            "Exit status: 0 when all passed or are green, 1 when any failed or is red, else 2. 130 when "
            "stopped,\n125 for bad usage.",
        .act = batch};
}

} // namespace arifos::cli
