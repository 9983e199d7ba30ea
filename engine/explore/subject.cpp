#include "engine/explore/subject.h"

#include "engine/base/text.h"
#include "engine/intake/written_tests.h"

namespace arifos::explore {
namespace {

using namespace std::chrono_literals;
constexpr qsizetype kLongestOutput = 200;

/// Of what was under way when the run ended.
Result resultOfEnding(const RunRecord& record)
{
    const QString summary = record.summary.english();
    if (!isAboutTheProgram(record.verdict) || !record.ran)
        return {};
    if (record.verdict == Verdict::Timeout)
        return {Result::Kind::Hang, "Did not end within " + describe(record.policy().timeout) + '.'};
    if (record.verdict == Verdict::Violation)
        return {Result::Kind::Denied,
                record.activity.denials.value(record.activity.denials.size() - 1).detail.english()};
    return {isLimit(record.verdict) ? Result::Kind::Limit : Result::Kind::Exception,
            record.verdict == Verdict::Ok ? "It ended the program." : summary, record.errorPlace};
}

Result resultOfRun(const RunRecord& record)
{
    const QString out = comparableLines(decodeUtf8(record.out)).join(" ↵ ");
    const QString shown = inertLine(out, kLongestOutput) +
                          (out.size() > kLongestOutput ? " #" + sha256(out.toUtf8()).left(8) : "");
    Result result =
        record.verdict == Verdict::Ok ? Result{Result::Kind::Value, shown} : resultOfEnding(record);
    result.reached = {record.trace.coverage.executed.begin(), record.trace.coverage.executed.end()};
    return result;
}

Result resultOf(const Answer& answer)
{
    static const QMap<Answer::Kind, Result::Kind> kinds{{Answer::Kind::Value, Result::Kind::Value},
                                                        {Answer::Kind::Exception, Result::Kind::Exception},
                                                        {Answer::Kind::Memory, Result::Kind::Limit},
                                                        {Answer::Kind::Slow, Result::Kind::Hang}};
    if (answer.denial)
        return {Result::Kind::Denied, answer.denial->detail.english(), answer.place, answer.reached};
    const Result::Kind kind = kinds.value(answer.kind, Result::Kind::NotMade);
    return {kind == Result::Kind::Exception && answer.place.line == 0 ? Result::Kind::NotMade : kind,
            answer.text, answer.place, answer.reached};
}

bool hasLoaded(const RunRecord& record)
{
    return !record.trace.answers.isEmpty() && !record.trace.answers.first().denial;
}

/// For as many of `count` attempts as the run has dealt with. That is at least one.
QList<Result> resultsIn(const RunRecord& record, qsizetype count)
{
    if (record.request.task == Task::Trace)
        return {resultOfRun(record)};
    if (!hasLoaded(record))
        return QList<Result>(count);
    QList<Result> results;
    for (const Answer& answer : record.trace.answers.sliced(1))
        results += resultOf(answer);
    if (results.size() < count)
        results += resultOfEnding(record);
    return results;
}

} // namespace

Subject::Subject(JailPool& pool, RunRequest request, StopEvent endsAlone)
    : m_pool(pool), m_request(std::move(request)), m_endsAlone(std::move(endsAlone))
{
    const Case given = m_request.trial;
    m_request.hasTestLibrary = wantsTestLibrary(m_request.program);
    m_request.trial = {.input = given.input, .arguments = given.arguments, .files = given.files};
}

Case Subject::caseOf(const Attempt& attempt) const
{
    Case trial = m_request.trial;
    if (attempt.callee.isEmpty())
        trial.input = attempt.arguments.toUtf8();
    else
        trial.call = attempt.callee + '(' + attempt.arguments + ')';
    return trial;
}

RunRecord Subject::run(const QList<Attempt>& attempts, bool isPatient, const StopEvent& stop) const
{
    RunRequest request = m_request;
    request.policy.timeout = m_time.value_or(request.policy.timeout);
    if (attempts.first().callee.isEmpty()) {
        request.task = Task::Trace;
        request.trial = caseOf(attempts.first());
    } else {
        request.task = Task::Explore;
        // The program then ends as it does before a case's lines.
        request.trial.appended = "0\n";
        request.calls = isPatient ? "patient\n" : "hasty\n";
        for (const Attempt& attempt : attempts)
            request.calls += (attempt.callee + '\t' + attempt.arguments + '\n').toUtf8();
    }
    return m_pool.run(request, {.stop = stop});
}

QList<Result> Subject::attempt(const QList<Attempt>& attempts, Deadline deadline, const StopEvent& stop)
{
    QList<Result> results;
    while (results.size() < attempts.size() && !stop &&
           (results.isEmpty() || std::chrono::steady_clock::now() < deadline)) {
        const RunRecord record = run(attempts.sliced(results.size()), false, stop);
        for (Result result : resultsIn(record, attempts.size() - results.size())) {
            m_coverage.executed.insert(result.reached.cbegin(), result.reached.cend());
            std::set<Place>& known = m_reached[result.kind == Result::Kind::Value];
            result.reached.removeIf([&](const Place& place) { return !known.insert(place).second; });
            results += result;
        }
        m_coverage.join(record.trace.coverage);
        const bool hasStarted = record.request.task == Task::Trace ? record.ran : hasLoaded(record);
        if (!hasStarted && record.verdict != Verdict::Stopped && !m_failedStart)
            m_failedStart = record;
        if (!m_time && hasStarted && record.verdict != Verdict::Timeout)
            m_time = std::min<Milliseconds>(m_request.policy.timeout,
                                            1s + std::chrono::floor<std::chrono::seconds>(4 * record.wall));
    }
    results.resize(attempts.size());
    return results;
}

QList<Result> Subject::alone(const Attempt& attempt, qsizetype times) const
{
    return resultsIn(run(QList<Attempt>(times, attempt), true, m_endsAlone), times);
}

} // namespace arifos::explore
