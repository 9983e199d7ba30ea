#include "engine/mutate/jury.h"

#include "engine/base/parallel.h"
#include "engine/review/tracing.h"

#include <QRegularExpression>

namespace arifos::mutate {
namespace {

using namespace std::chrono_literals;

/// For runs that took `judges` so long. A mutant that takes longer is endless, or as good as.
Milliseconds timeFor(const QList<std::shared_ptr<const RunRecord>>& judges, int times)
{
    Milliseconds longest{};
    for (const auto& judge : judges)
        longest = std::max(longest, std::chrono::ceil<Milliseconds>(judge->wall));
    return std::min<Milliseconds>(times * (500ms + 2 * longest), kMaxTimeout);
}

bool stillPasses(const RunRecord& mutated, const RunRecord& judge)
{
    if (judge.request.task != Task::Test)
        return mutated.passed();
    const auto passes = [](const RunRecord& record) {
        const QList<TestResult>& tests = record.trace.tests;
        return std::count_if(tests.begin(), tests.end(), std::mem_fn(&TestResult::passed));
    };
    return mutated.verdict == judge.verdict && passes(mutated) >= passes(judge) &&
           (mutated.passed() || !judge.passed());
}

/// The guest holds a mutant's run against the program's own. That is the case's verdict only where it
/// compares exactly, and looks at no file.
QByteArray modeOf(const RunRequest& request)
{
    const Case& trial = request.trial;
    if (request.task == Task::Test)
        return "tests";
    if (trial.compare != Comparison() || request.policy.files)
        return {};
    // The guest has no translator for such a call.
    if (request.program.language().translatedTo != nullptr &&
        trial.call.contains(QRegularExpression(R"(\b(?:as|satisfies)\b|[<!]|=>)")))
        return {};
    if (!trial.call.isEmpty())
        return trial.appended.isEmpty() && trial.expectsSomething() &&
                       !trial.call.contains(QRegularExpression("[\t\n#]|//"))
                   ? "cases"
                   : "";
    return trial.expected ? "output" : "run";
}

} // namespace

Jury::Jury(JailPool& pool, const MutationRequest& request, const StopEvent& stop)
    : m_pool(pool), m_request(request), m_stop(stop),
      m_deadline(std::chrono::steady_clock::now() + request.budget)
{
}

std::optional<RunRecord> Jury::run(RunRequest request)
{
    const auto left = std::chrono::ceil<Milliseconds>(m_deadline - std::chrono::steady_clock::now());
    if (left <= 0ms)
        m_ranOutOfTime = true;
    if (wasStopped() || m_ranOutOfTime)
        return std::nullopt;
    const bool isCutShort = left < request.policy.timeout;
    request.policy.timeout = std::min(request.policy.timeout, left);
    RunRecord record = m_pool.run(request, {.stop = m_stop});
    if (record.verdict == Verdict::JailFailure)
        m_hasFailed = true;
    // What the guest has answered stands, however its jail ended.
    const bool saysNothing = isCutShort && record.verdict == Verdict::Timeout;
    if (saysNothing)
        m_ranOutOfTime = true;
    if (saysNothing && request.task == Task::Mutate)
        record.verdict = Verdict::Stopped;
    else if (saysNothing || !isAboutTheProgram(record.verdict))
        return std::nullopt;
    return record;
}

QList<Jury::Hearing> Jury::hearings() const
{
    QList<Hearing> all;
    for (const auto& judge : newJudges()) {
        Hearing hearing{judge->request, modeOf(judge->request), {}, {}};
        // A stored record has no project's unchanged files.
        hearing.request.program = m_request.request.program;
        // A runner takes many mounts, so it is shown only where the tests had it.
        hearing.request.hasTestLibrary |=
            hearing.mode == "tests" &&
            (judge->language().testRunner.isEmpty() || judge->request.showsTestRunner());
        if (hearing.mode != "cases") {
            all += hearing;
            all.last().judges += judge;
            continue;
        }
        // Calls that start the program in the same way share their jails.
        const Case& trial = judge->request.trial;
        hearing.request.trial = {.input = trial.input, .appended = "0\n", .arguments = trial.arguments};
        auto same = std::find_if(all.begin(), all.end(), [&](const Hearing& each) {
            return each.mode == "cases" && each.request.trial == hearing.request.trial;
        });
        Hearing& shared = same != all.end() ? *same : all.emplaceBack(hearing);
        shared.calls += '\t' + trial.call;
        shared.judges += judge;
    }
    std::stable_partition(all.begin(), all.end(), [](auto& each) { return !each.mode.isEmpty(); });
    return all;
}

std::optional<RunRecord> Jury::ask(const Hearing& hearing, const QByteArray& numbers)
{
    RunRequest request = hearing.request;
    request.policy = withRoomForTrace(m_request.request.policy, request.program);
    request.policy.timeout = timeFor(hearing.judges, 6);
    request.task = Task::Mutate;
    request.calls = (hearing.mode.isEmpty() ? "run" : hearing.mode) + '\n' + numbers + '\n';
    for (const QString& call : hearing.calls)
        request.calls += call.toUtf8() + '\n';
    return run(request);
}

QList<Answer> Jury::hear(const Hearing& hearing, const QList<qsizetype>& numbers)
{
    return goOn(hearing, numbers, std::nullopt);
}

QList<Answer> Jury::goOn(const Hearing& hearing, const QList<qsizetype>& numbers,
                         std::optional<RunRecord> record)
{
    QList<Answer> answers;
    while (answers.size() < numbers.size()) {
        QByteArrayList rest;
        for (const qsizetype number : numbers.sliced(answers.size()))
            rest += QByteArray::number(number);
        if (!record && !hearing.mode.isEmpty() && !(record = ask(hearing, rest.join(' '))))
            break;
        const QList<Answer> given = record ? record->trace.answers.mid(0, 1 + rest.size()) : QList<Answer>();
        const bool isOver = record && record->verdict == Verdict::Stopped;
        if (given.value(0).kind != Answer::Kind::Value && !isOver)
            answers.resize(numbers.size());
        else if (given.size() == 1 && !isOver)
            // The first mutant in this jail has ended it.
            answers += {Answer::Kind::Slow};
        else
            answers += given.mid(1);
        record.reset();
    }
    return answers;
}

Jury::Fate Jury::fateOf(const Mutant& mutant, const QList<std::shared_ptr<const RunRecord>>& judges)
{
    for (const auto& judge : judges) {
        RunRequest request = judge->request;
        request.program = mutant.appliedTo(m_request.request.program);
        request.policy.timeout = std::min(request.policy.timeout, timeFor({judge}, 4));
        request.seed = judge->seed;
        const auto record = run(request);
        if (!record || !stillPasses(*record, *judge))
            return record ? Fate::Caught : Fate::Untried;
    }
    return Fate::Survived;
}

QList<Jury::Fate> Jury::screen(const std::function<bool(const Mutant&)>& wasCaught)
{
    QList<Fate> fates;
    for (bool isFirst = true; const Hearing& hearing : hearings()) {
        std::optional<RunRecord> record;
        if (std::exchange(isFirst, false)) {
            record = ask(hearing, hearing.mode.isEmpty() ? "" : "all");
            m_list = record ? record->trace.mutants : MutantList();
            fates.fill(Fate::Survived, m_list.kept.size());
        }
        QList<qsizetype> left;
        for (qsizetype number = 0; number < fates.size(); ++number) {
            if (fates.at(number) == Fate::Survived)
                left += number;
        }
        const QList<Answer> answers = goOn(hearing, left, record);
        Fate* const all = fates.data();
        inParallel(left.size(), [&](qsizetype at) {
            const qsizetype number = left.at(at);
            const Answer::Kind kind = at < answers.size() ? answers[at].kind : Answer::Kind::Value;
            if (wasCaught(m_list.kept.at(number)) ||
                (kind != Answer::Kind::Value && kind != Answer::Kind::Skipped))
                all[number] = Fate::Caught;
            else if (at >= answers.size())
                all[number] = Fate::Untried;
            else if (kind == Answer::Kind::Skipped)
                all[number] = fateOf(m_list.kept.at(number), hearing.judges);
        });
    }
    return fates;
}

} // namespace arifos::mutate
